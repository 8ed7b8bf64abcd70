/// A type that declares a custom guide.
///
/// ```swift
/// enum Title: AlignmentID {
///   static func defaultValue(in d: ViewDimensions) -> CGFloat { d[.bottom] }
/// }
/// extension VerticalAlignment { static let title = Self(Title.self) }
/// ```
public protocol AlignmentID: SendableMetatype {
  /// The guide's value in a view that has no explicit one.
  static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// A guide measured from a view's leading edge, on which a column of views can line up.
public struct HorizontalAlignment: Hashable, Sendable {
  package let guide: Guide

  package init(guide: Guide) { self.guide = guide }

  /// Creates the horizontal guide that `id` declares.
  public init(_ id: any AlignmentID.Type) { guide = Guide(id, axis: .horizontal) }

  /// The edge where reading starts.
  public static let leading = Self(guide: .leading)
  /// Half the width.
  public static let center = Self(guide: .horizontalCenter)
  /// The edge where reading ends.
  public static let trailing = Self(guide: .trailing)
}

/// A guide measured from a view's top, on which a row of views can line up.
public struct VerticalAlignment: Hashable, Sendable {
  package let guide: Guide

  package init(guide: Guide) { self.guide = guide }

  /// Creates the vertical guide that `id` declares.
  public init(_ id: any AlignmentID.Type) { guide = Guide(id, axis: .vertical) }

  /// The top edge.
  public static let top = Self(guide: .top)
  /// Half the height.
  public static let center = Self(guide: .verticalCenter)
  /// The bottom edge.
  public static let bottom = Self(guide: .bottom)
  /// The highest baseline in a view, or its bottom edge if it has no text.
  public static let firstTextBaseline = Self(guide: .firstTextBaseline)
  /// The lowest baseline in a view, or its bottom edge if it has no text.
  public static let lastTextBaseline = Self(guide: .lastTextBaseline)
  /// The top of the capitals in a view's highest line, or its top edge if it has no text.
  public static let firstTextCapHeight = Self(guide: .firstTextCapHeight)
  /// The top of the small letters in a view's highest line, or its top edge if it has no text.
  public static let firstTextXHeight = Self(guide: .firstTextXHeight)
}
