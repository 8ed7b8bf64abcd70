/// A Dynamic Type style: a role that gives text its size and weight, and scales it.
@nonexhaustive public enum TextStyle: String, CaseIterable, Sendable {
  /// 34 points at the default type size.
  case largeTitle
  /// 28 points.
  case title
  /// 22 points.
  case title2
  /// 20 points.
  case title3
  /// 17 points, semibold.
  case headline
  /// 17 points.
  case body
  /// 16 points.
  case callout
  /// 15 points.
  case subheadline
  /// 13 points.
  case footnote
  /// 12 points.
  case caption
  /// 11 points.
  case caption2
}

/// The reader's choice of text size: one of Dynamic Type's twelve.
@nonexhaustive public enum TypeSize: String, CaseIterable, Comparable, Sendable {
  /// The smallest size.
  case xSmall
  /// Two steps below the default.
  case small
  /// One step below the default.
  case medium
  /// The default size.
  case large
  /// One step above the default.
  case xLarge
  /// Two steps above the default.
  case xxLarge
  /// The largest size outside the accessibility settings.
  case xxxLarge
  /// The first accessibility size.
  case accessibility1
  /// The second accessibility size.
  case accessibility2
  /// The third accessibility size.
  case accessibility3
  /// The fourth accessibility size.
  case accessibility4
  /// The largest size.
  case accessibility5

  /// Whether this is one of the five sizes that the accessibility settings offer.
  public var isAccessibilitySize: Bool { self >= .accessibility1 }

  /// Orders sizes from the smallest to the largest.
  public static func < (lhs: TypeSize, rhs: TypeSize) -> Bool { lhs.rank < rhs.rank }

  /// The position in `allCases`.
  var rank: Int { Self.allCases.prefix { $0 != self }.count }
}
