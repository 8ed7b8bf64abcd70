/// A line that views can align on. It is a value, not a type, as scenes define theirs at run time.
package final class Guide: Hashable, Sendable {
  /// How a container combines the explicit values of its children.
  enum Merge {
    case never, least, greatest, mean
  }

  package let axis: Axis
  let merge: Merge
  let defaultValue: @Sendable (ViewDimensions) -> CGFloat
  private let givenName: String
  /// The type that declares this guide, if one does. Guides made from one type are the same guide.
  private let declaration: (any AlignmentID.Type)?

  private init(
    _ name: String, _ axis: Axis, merge: Merge, declaration: (any AlignmentID.Type)? = nil,
    defaultValue: @escaping @Sendable (ViewDimensions) -> CGFloat
  ) {
    self.givenName = name
    self.axis = axis
    self.merge = merge
    self.declaration = declaration
    self.defaultValue = defaultValue
  }

  /// Creates a custom guide that equals no other.
  package convenience init(
    name: String, axis: Axis, defaultValue: @escaping @Sendable (ViewDimensions) -> CGFloat
  ) {
    self.init(name, axis, merge: .mean, defaultValue: defaultValue)
  }

  convenience init(_ id: any AlignmentID.Type, axis: Axis) {
    self.init("", axis, merge: .mean, declaration: id) { id.defaultValue(in: $0) }
  }

  package var name: String { declaration.map { String(describing: $0) } ?? givenName }

  /// Whether a view can have an explicit value for this guide without anyone setting one.
  var isSuppliedByText: Bool { merge == .least || merge == .greatest }

  private var identity: ObjectIdentifier {
    declaration.map { ObjectIdentifier($0) } ?? ObjectIdentifier(self)
  }

  package static func == (lhs: Guide, rhs: Guide) -> Bool {
    lhs.identity == rhs.identity && lhs.axis == rhs.axis
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(identity) }
}

extension Guide {
  static let leading = Guide("leading", .horizontal, merge: .never) { _ in 0 }
  static let horizontalCenter = Guide("horizontalCenter", .horizontal, merge: .never) {
    $0.width / 2
  }
  static let trailing = Guide("trailing", .horizontal, merge: .never) { $0.width }
  static let top = Guide("top", .vertical, merge: .never) { _ in 0 }
  static let verticalCenter = Guide("verticalCenter", .vertical, merge: .never) { $0.height / 2 }
  static let bottom = Guide("bottom", .vertical, merge: .never) { $0.height }
  static let firstTextBaseline = Guide("firstTextBaseline", .vertical, merge: .least) { $0.height }
  static let lastTextBaseline = Guide("lastTextBaseline", .vertical, merge: .greatest) { $0.height }
  static let firstTextCapHeight = Guide("firstTextCapHeight", .vertical, merge: .least) { _ in 0 }
  static let firstTextXHeight = Guide("firstTextXHeight", .vertical, merge: .least) { _ in 0 }

  package static let builtIn = [
    leading, horizontalCenter, trailing, top, verticalCenter, bottom, firstTextBaseline,
    lastTextBaseline, firstTextCapHeight, firstTextXHeight,
  ]

  package static func center(_ axis: Axis) -> Guide {
    axis == .horizontal ? horizontalCenter : verticalCenter
  }

  /// The value that a container takes from its placed children, of which some may have none.
  func merged(from placements: [Placement]) -> Double? {
    var values: [Double] = []
    for placement in placements {
      if let value = placement.explicitValue(of: self) { values.append(value) }
    }
    switch merge {
    case .never: return nil
    case .least: return values.min()
    case .greatest: return values.max()
    case .mean: return values.isEmpty ? nil : values.reduce(0, +) / Double(values.count)
    }
  }
}
