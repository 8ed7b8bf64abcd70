import Typometer

enum CornerX: AlignmentID {
  static func defaultValue(in d: ViewDimensions) -> CGFloat { d[.trailing] }
}

enum CornerY: AlignmentID {
  static func defaultValue(in d: ViewDimensions) -> CGFloat { d[.top] }
}

extension Alignment {
  static let corner = Self(horizontal: .init(CornerX.self), vertical: .init(CornerY.self))
}

struct Badges: View {
  let tile: some View = RoundedRectangle(cornerRadius: 14).fill(.teal).frame(width: 60, height: 60)
  let badge: some View = Circle().fill(.red).frame(width: 20, height: 20)
    .alignmentGuide(Alignment.corner.horizontal) { $0.width / 2 }
    .alignmentGuide(Alignment.corner.vertical) { $0.height / 2 }

  var body: some View {
    HStack(alignment: .bottom, spacing: 40) {
      ZStack(alignment: .corner) {
        tile
        badge.id("stackedBadge")
      }
      .id("stacked")
      tile.overlay(alignment: .corner) { badge.id("overlaidBadge") }.id("overlaid")
    }
  }
}
