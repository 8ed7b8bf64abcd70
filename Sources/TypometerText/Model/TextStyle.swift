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
