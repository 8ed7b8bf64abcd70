/// Whose line metrics and rounding to follow.
@nonexhaustive public enum TextRules: String, CaseIterable, Sendable {
  /// The font's own numbers, with nothing rounded.
  case exact
  /// SwiftUI on iOS.
  case ios
  /// SwiftUI on macOS.
  case macos
  /// Chromium, with `line-height: normal`.
  case css

  /// The pixels per point that apply unless a scale is given.
  var defaultScale: Double {
    switch self {
    case .ios: 3
    case .macos: 2
    case .exact, .css: 1
    }
  }
}
