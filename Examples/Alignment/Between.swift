import Typometer

enum Mark: AlignmentID {
  static func defaultValue(in d: ViewDimensions) -> CGFloat { d[.top] }
}

extension VerticalAlignment { static let mark = Self(Mark.self) }

struct Between: View {
  var body: some View {
    HStack(alignment: .mark) {
      Circle().fill(.red).frame(width: 10, height: 10).id("pointer")
        .alignmentGuide(.mark) { $0[VerticalAlignment.center] }
      VStack(spacing: 20) {
        Color.teal.frame(width: 120, height: 20).id("upper").alignmentGuide(.mark) { $0[.bottom] }
        Color.teal.frame(width: 120, height: 60).id("lower").alignmentGuide(.mark) { $0[.top] }
      }
      .alignmentGuide(.mark) { d in d[explicit: .mark] ?? d[VerticalAlignment.center] }
    }
  }
}
