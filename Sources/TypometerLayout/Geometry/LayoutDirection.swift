/// Which side of a layout is the leading one.
public enum LayoutDirection: CaseIterable, Sendable {
  /// The left side leads.
  case leftToRight
  /// The right side leads, so every container mirrors its children.
  case rightToLeft
}
