/// A line that views can align on. It is a value, not a type, as scenes define theirs at run time.
package final class Guide: Hashable, Sendable {
  /// How a container combines the explicit values of its children.
  enum Merge {
    case never, least, greatest, mean
  }

  package let axis: Axis
  let merge: Merge
  let mask: GuideMask
  /// The default of a built-in guide, as a fraction of a view's length.
  package let fraction: Double?
  /// The default of a custom guide.
  let defaultValue: @Sendable (ViewDimensions) -> CGFloat
  private let givenName: String
  /// The type that declares this guide, if one does. Guides made from one type are the same guide.
  private let declaration: (any AlignmentID.Type)?

  private init(_ name: String, _ axis: Axis, at fraction: Double, merge: Merge = .never) {
    (givenName, self.axis, self.fraction, self.merge) = (name, axis, fraction, merge)
    mask = merge == .never ? .edges : .text
    (declaration, defaultValue) = (nil, { _ in 0 })
  }

  /// Creates a custom guide that equals no other.
  package init(
    name: String, axis: Axis, defaultValue: @escaping @Sendable (ViewDimensions) -> CGFloat
  ) {
    (givenName, self.axis, fraction, merge) = (name, axis, nil, .mean)
    mask = GuideMask(custom: name.utf8.reduce(0) { $0 &* 31 &+ UInt($1) })
    (declaration, self.defaultValue) = (nil, defaultValue)
  }

  init(_ id: any AlignmentID.Type, axis: Axis) {
    (givenName, self.axis, fraction, merge) = ("", axis, nil, .mean)
    mask = GuideMask(custom: UInt(bitPattern: ObjectIdentifier(id)) / 8)
    (declaration, defaultValue) = (id, { id.defaultValue(in: $0) })
  }

  package var name: String { declaration.map { String(describing: $0) } ?? givenName }

  var identity: ObjectIdentifier {
    declaration.map { ObjectIdentifier($0) } ?? ObjectIdentifier(self)
  }

  package static func == (lhs: Guide, rhs: Guide) -> Bool {
    lhs.identity == rhs.identity && lhs.axis == rhs.axis
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(identity) }
}

extension Guide {
  static let leading = Guide("leading", .horizontal, at: 0)
  static let horizontalCenter = Guide("horizontalCenter", .horizontal, at: 0.5)
  static let trailing = Guide("trailing", .horizontal, at: 1)
  static let top = Guide("top", .vertical, at: 0)
  static let verticalCenter = Guide("verticalCenter", .vertical, at: 0.5)
  static let bottom = Guide("bottom", .vertical, at: 1)
  static let firstTextBaseline = Guide("firstTextBaseline", .vertical, at: 1, merge: .least)
  static let lastTextBaseline = Guide("lastTextBaseline", .vertical, at: 1, merge: .greatest)
  static let firstTextCapHeight = Guide("firstTextCapHeight", .vertical, at: 0, merge: .least)
  static let firstTextXHeight = Guide("firstTextXHeight", .vertical, at: 0, merge: .least)

  package static let builtIn = [
    leading, horizontalCenter, trailing, top, verticalCenter, bottom, firstTextBaseline,
    lastTextBaseline, firstTextCapHeight, firstTextXHeight,
  ]

  package static func center(_ axis: Axis) -> Guide {
    axis == .horizontal ? horizontalCenter : verticalCenter
  }

  /// The value that a container takes from its placed children, of which some may have none.
  func merged(from placements: ArraySlice<Placement>, in engine: LayoutEngine) -> Double? {
    var (merged, count) = (0.0, 0.0)
    for placement in placements {
      guard let value = placement.explicitValue(of: self, in: engine) else { continue }
      merged =
        switch merge {
        case .least where count > 0: min(merged, value)
        case .greatest where count > 0: max(merged, value)
        default: merged + value
        }
      count += 1
    }
    guard count > 0, merge != .never else { return nil }
    return merge == .mean ? merged / count : merged
  }
}

/// A superset of the guides that can be explicit in a view. Guides may share a bit.
struct GuideMask: OptionSet {
  let rawValue: UInt64

  /// The edges and the centres.
  static let edges = GuideMask(rawValue: 1)
  /// The baselines, the cap height and the x-height.
  static let text = GuideMask(rawValue: 2)
  static let custom = GuideMask(rawValue: ~3)
  static let all = GuideMask(rawValue: .max)
}

extension GuideMask {
  fileprivate init(custom hash: UInt) { rawValue = 4 << UInt64(hash % 61) }
}
