import Typometer

// The examples of docs/alignment.md, as they are printed there.

struct Tides: View {
  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      HStack(alignment: .firstTextBaseline) {
        Text("06:40").font(.largeTitle).id("high")
        Text("High water at the outer harbour wall").font(.footnote).id("highNote")
      }
      HStack(alignment: .lastTextBaseline) {
        Text("12:55").font(.largeTitle).id("low")
        Text("Low water at the outer harbour wall").font(.footnote).id("lowNote")
      }
    }
  }
}

struct Moorings: View {
  let icon = Image(size: CGSize(width: 30, height: 30))

  var body: some View {
    HStack(alignment: .firstTextBaseline) {
      icon.id("standing")
      Text("Moorings").font(.title).id("label")
      icon.id("lowered").alignmentGuide(.firstTextBaseline) { $0.height * 0.8 }
    }
  }
}

enum TitleMiddle: AlignmentID {
  static func defaultValue(in d: ViewDimensions) -> CGFloat { d[VerticalAlignment.center] }
}

extension VerticalAlignment { static let titleMiddle = Self(TitleMiddle.self) }

struct Departure: View {
  var body: some View {
    HStack(alignment: .titleMiddle) {
      Circle().fill(.blue).frame(width: 10, height: 10).id("dot")
      VStack(alignment: .leading) {
        Text("PIER 4").font(.caption)
        HStack {
          Text("Evening ferry").font(.headline).id("title")
            .alignmentGuide(.titleMiddle) { $0[VerticalAlignment.center] }
          Text("18:15").foregroundStyle(.secondary)
        }
        Text("Calls at Eastholm\nand the lighthouse").font(.footnote)
      }
    }
  }
}

enum ValueStart: AlignmentID {
  static func defaultValue(in d: ViewDimensions) -> CGFloat { d[.leading] }
}

extension HorizontalAlignment { static let value = Self(ValueStart.self) }

struct Particulars: View {
  var body: some View {
    VStack(alignment: .leading, spacing: 24) {
      VStack(alignment: .value, spacing: 4) {
        HStack {
          Text("Berth").foregroundStyle(.secondary)
          Text("C 12").id("berth").alignmentGuide(.value) { $0[.leading] }
        }
        HStack {
          Text("Length overall").foregroundStyle(.secondary)
          Text("11.4 m").id("length").alignmentGuide(.value) { $0[.leading] }
        }
      }
      Grid(alignment: .leading, verticalSpacing: 4) {
        GridRow {
          Text("Berth").foregroundStyle(.secondary).gridColumnAlignment(.trailing)
          Text("C 12").id("gridBerth")
        }
        GridRow {
          Text("Length overall").foregroundStyle(.secondary)
          Text("11.4 m").id("gridLength")
        }
      }
    }
  }
}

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

struct Raised: View {
  let square: some View = Rectangle().frame(width: 40, height: 40)

  var body: some View {
    HStack(alignment: .top, spacing: 40) {
      HStack(alignment: .top) {
        square.foregroundStyle(.orange).id("offset").offset(y: -12)
        square.foregroundStyle(.teal).id("unmoved")
      }
      .id("offsetRow")
      HStack(alignment: .top) {
        square.foregroundStyle(.orange).id("guided").alignmentGuide(.top) { $0[.top] + 12 }
        square.foregroundStyle(.teal).id("pushed")
      }
      .id("guideRow")
    }
  }
}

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

struct Flow: Layout {
  var gap: CGFloat = 8

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    frames(of: subviews, width: proposal.width).reduce(CGRect.zero) { $0.union($1) }.size
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
  ) {
    for (subview, frame) in zip(subviews, frames(of: subviews, width: proposal.width)) {
      let origin = CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY)
      subview.place(at: origin, proposal: .unspecified)
    }
  }

  private func frames(of subviews: Subviews, width: CGFloat?) -> [CGRect] {
    var next = CGPoint.zero
    var bottom: CGFloat = 0
    return subviews.map { subview in
      let size = subview.sizeThatFits(.unspecified)
      if next.x > 0, next.x + size.width > width ?? .infinity {
        next = CGPoint(x: 0, y: bottom + gap)
      }
      let frame = CGRect(origin: next, size: size)
      next.x = frame.maxX + gap
      bottom = max(bottom, frame.maxY)
      return frame
    }
  }
}

struct Services: View {
  var body: some View {
    Flow {
      ForEach(["Fuel", "Showers", "Laundry", "Slipway", "Wi-Fi"], id: \.self) { name in
        Text(name).id(name).padding(6).background(.mint, in: RoundedRectangle(cornerRadius: 8))
      }
    }
  }
}
