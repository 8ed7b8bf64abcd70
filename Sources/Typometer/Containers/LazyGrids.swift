/// A column of a `LazyVGrid`, or a row of a `LazyHGrid`.
public struct GridItem: Sendable {
  /// How long a track is across its grid.
  @nonexhaustive public enum Size: Sendable {
    /// One track of this length.
    case fixed(CGFloat)
    /// One track that takes an equal share of the room, within bounds.
    case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
    /// As many tracks as fit in an equal share of the room.
    case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
  }

  /// How long the track is.
  public var size: Size
  /// The gap after the track; 8 if nil.
  public var spacing: CGFloat?
  /// Where a view sits in its cell; in the centre if nil.
  public var alignment: Alignment?

  /// Creates an item.
  public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
    self.size = size
    self.spacing = spacing
    self.alignment = alignment
  }
}

/// Views that fill given columns, row by row.
public struct LazyVGrid: View, BuiltInView {
  /// The grid.
  public let body: AnyView

  /// Creates a grid whose rows are `spacing` apart, or else 8.
  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> some View
  ) {
    body = LazyGridLayout(items: columns, guide: alignment.guide, lineSpacing: spacing?.native)
      .view(of: AnyView(content()), kind: "lazyVGrid")
  }
}

/// Views that fill given rows, column by column.
public struct LazyHGrid: View, BuiltInView {
  /// The grid.
  public let body: AnyView

  /// Creates a grid whose columns are `spacing` apart, or else 8.
  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> some View
  ) {
    body = LazyGridLayout(items: rows, guide: alignment.guide, lineSpacing: spacing?.native)
      .view(of: AnyView(content()), kind: "lazyHGrid")
  }
}

/// Divides its breadth into tracks, and fills them one line at a time. The rules are recorded.
private struct LazyGridLayout: OpaqueLayout {
  private struct Track {
    var start = 0.0
    let length: Double
    let alignment: Alignment
  }

  private typealias Cell = (subview: LayoutSubview, track: Track)

  let items: [GridItem]
  /// Where the tracks sit in the breadth. Its axis is the one that they divide.
  let guide: Guide
  let lineSpacing: Double?

  private var across: Axis { guide.axis }
  private var lineGap: Double { lineSpacing ?? IOS.gap.native }

  func view(of content: AnyView, kind: String) -> AnyView {
    let expansion: AnyView.Expansion = { lowering, scope throws(TypometerError) in
      do throws(TypometerError) {
        try validate()
        return AnyView(layout: self, children: [content]).noting { $0.kind = kind }
      } catch {
        let oneTrack = LazyGridLayout(items: [GridItem()], guide: guide, lineSpacing: nil)
        return try oneTrack.view(of: content, kind: kind).doubting(
          lowering.tolerate(error, in: scope))
      }
    }
    return AnyView(content: .expanding(expansion), capturing: [content])
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let breadth = Proposal(proposal)[across] ?? 10
    guard breadth.isFinite else { return .zero }
    let (lines, used) = lines(of: subviews, in: breadth)
    let length =
      lines.reduce(0) { $0 + thickness(of: $1) } + lineGap * Double(max(lines.count - 1, 0))
    return CGSize(Size { $0 == across ? max(breadth, used) : length })
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    let breadth = Proposal(proposal)[across] ?? 10
    guard breadth.isFinite else { return }
    let (lines, used) = lines(of: subviews, in: breadth)
    let margin = max(breadth - used, 0) * (guide.fraction ?? 0.5)
    var lineStart = 0.0
    for line in lines {
      let thickness = thickness(of: line)
      for (subview, track) in line {
        let anchor = Point { track.alignment[$0].fraction ?? 0.5 }
        let point = Point {
          $0 == across
            ? margin + track.start + track.length * anchor[$0] : lineStart + thickness * anchor[$0]
        }
        subview.place(
          at: CGPoint(x: bounds.minX + point.x, y: bounds.minY + point.y),
          anchor: UnitPoint(x: anchor.x, y: anchor.y), proposal: offer(in: track))
      }
      lineStart += thickness + lineGap
    }
  }

  /// A section starts a new line, and its header and footer span the whole breadth.
  private func lines(of subviews: Subviews, in breadth: Double) -> (lines: [[Cell]], used: Double) {
    let tracks = tracks(in: breadth)
    let used = tracks.last.map { $0.start + $0.length } ?? 0
    var lines: [[Cell]] = []
    var previous: SectionPart?
    for subview in subviews where !tracks.isEmpty {
      let part = subview[SectionPart.self]
      let spans = part?.role ?? .row != .row
      let isNewPart = part?.section !== previous?.section || part?.role != previous?.role
      if spans || isNewPart || lines.last?.count ?? tracks.count == tracks.count {
        lines.append([])
      }
      let track =
        spans ? Track(length: used, alignment: .center) : tracks[lines[lines.count - 1].count]
      lines[lines.count - 1].append((subview, track))
      previous = part
    }
    return (lines, used)
  }

  private func tracks(in breadth: Double) -> [Track] {
    var room = breadth - items.dropLast().reduce(0) { $0 + $1.gap }
    var sharers = 0.0
    for item in items {
      if case .fixed(let length) = item.size { room -= length.native } else { sharers += 1 }
    }
    var tracks: [Track] = []
    var start = 0.0
    for item in items {
      let (count, length) = item.tracks(share: room / max(sharers, 1))
      for _ in 0..<count {
        tracks.append(Track(start: start, length: length, alignment: item.alignment ?? .center))
        start += length + item.gap
      }
    }
    return tracks
  }

  private func offer(in track: Track) -> ProposedViewSize {
    ProposedViewSize(Proposal { $0 == across ? track.length : nil })
  }

  private func thickness(of line: [Cell]) -> Double {
    line.reduce(0) { max($0, Size($1.subview.sizeThatFits(offer(in: $1.track)))[across.other]) }
  }

  private func validate() throws(TypometerError) {
    try Limits.signedLength.check(lineSpacing, at: "spacing")
    for (index, item) in items.enumerated() {
      let name = "\(across == .horizontal ? "columns" : "rows")[\(index)]"
      try Limits.signedLength.check(item.gap, at: "\(name).spacing")
      switch item.size {
      case .fixed(let length): try Limits.length.check(length.native, at: name)
      case .flexible(let minimum, let maximum), .adaptive(let minimum, let maximum):
        try Limits.length.check(minimum.native, at: "\(name).min")
        try Limits.proposal.check(maximum.native, at: "\(name).max")
      }
    }
  }
}

extension GridItem {
  fileprivate var gap: Double { (spacing ?? IOS.gap).native }

  /// How many tracks this item makes of its share of the room, and how long each is.
  fileprivate func tracks(share: Double) -> (count: Int, length: Double) {
    switch size {
    case .fixed(let length): return (1, length.native)
    case .flexible(let minimum, let maximum):
      return (1, max(min(share, maximum.native), minimum.native))
    case .adaptive(let minimum, let maximum):
      let fitting = Int(saturating: (share + gap) / (minimum.native + gap) + fitTolerance)
      let count = min(max(fitting, 1), Limits.adaptiveTracks)
      return (count, max(min((share + gap) / Double(count) - gap, maximum.native), 0))
    }
  }
}

extension Limits {
  fileprivate static let adaptiveTracks = 1000
}
