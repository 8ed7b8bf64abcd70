/// The size that a parent offers a child. Nil asks for the ideal length.
public struct ProposedViewSize: Hashable, Sendable {
  /// The width on offer.
  public var width: CGFloat?
  /// The height on offer.
  public var height: CGFloat?

  /// Creates a proposal from its two lengths.
  public init(width: CGFloat?, height: CGFloat?) {
    self.width = width
    self.height = height
  }

  /// Creates a proposal of exactly `size`.
  public init(_ size: CGSize) { self.init(width: size.width, height: size.height) }

  /// Asks for a view's least size.
  public static let zero = ProposedViewSize(width: 0, height: 0)
  /// Asks for a view's ideal size.
  public static let unspecified = ProposedViewSize(width: nil, height: nil)
  /// Asks for a view's greatest size.
  public static let infinity = ProposedViewSize(width: .infinity, height: .infinity)

  /// The proposed size, with `size` supplying any length that is nil.
  public func replacingUnspecifiedDimensions(
    by size: CGSize = CGSize(width: 10, height: 10)
  ) -> CGSize {
    CGSize(width: width ?? size.width, height: height ?? size.height)
  }
}

/// A `ProposedViewSize` as the engine works with it: in `Double`, and by axis.
package struct Proposal: Hashable, Sendable {
  /// A NaN that arithmetic never gives. As bit patterns, proposals are small and quick to compare.
  private static var unspecified: UInt64 { .max }

  private var widthBits = unspecified
  private var heightBits = unspecified

  package var width: Double? {
    get { widthBits == Self.unspecified ? nil : Double(bitPattern: widthBits) }
    // Adding zero turns -0 into 0.
    set { widthBits = newValue.map { ($0 + 0).bitPattern } ?? Self.unspecified }
  }

  package var height: Double? {
    get { heightBits == Self.unspecified ? nil : Double(bitPattern: heightBits) }
    set { heightBits = newValue.map { ($0 + 0).bitPattern } ?? Self.unspecified }
  }

  package init(width: Double? = nil, height: Double? = nil) {
    self.width = width
    self.height = height
  }

  init(_ size: Size) { self.init(width: size.width, height: size.height) }

  package init(_ proposal: ProposedViewSize) {
    self.init(width: proposal.width?.native, height: proposal.height?.native)
  }

  package init(_ length: (Axis) -> Double?) {
    self.init(width: length(.horizontal), height: length(.vertical))
  }

  package subscript(axis: Axis) -> Double? { axis == .horizontal ? width : height }

  func setting(_ axis: Axis, to length: Double?) -> Proposal {
    axis == .horizontal
      ? Proposal(width: length, height: height) : Proposal(width: width, height: length)
  }

  var hasNaN: Bool { width?.isNaN == true || height?.isNaN == true }
}

extension ProposedViewSize {
  package init(_ proposal: Proposal) {
    self.init(
      width: proposal.width.map { CGFloat($0) }, height: proposal.height.map { CGFloat($0) })
  }
}
