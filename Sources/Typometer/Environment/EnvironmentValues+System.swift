public import Foundation

/// A light or a dark appearance. It changes no frame.
public enum ColorScheme: Sendable {
  /// Dark on light.
  case light
  /// Light on dark.
  case dark
}

/// How much room a screen has along one axis.
public enum UserInterfaceSizeClass: Sendable {
  /// As across an iPhone.
  case compact
  /// As across an iPad.
  case regular
}

/// Whether an app is in use.
public enum ScenePhase: Sendable {
  /// Out of sight, shown but taking no input, or in use.
  case background, inactive, active
}

private struct SystemSettings: EnvironmentKey {
  static let defaultValue = SystemSettings()

  var isEnabled = true
  var colorScheme = ColorScheme.light
  var horizontalSizeClass: UserInterfaceSizeClass? = .compact
}

extension EnvironmentValues {
  /// False inside `disabled(true)`.
  public var isEnabled: Bool {
    get { self[SystemSettings.self].isEnabled }
    set { self[SystemSettings.self].isEnabled = newValue }
  }

  /// Light, unless it is set.
  public var colorScheme: ColorScheme {
    get { self[SystemSettings.self].colorScheme }
    set { self[SystemSettings.self].colorScheme = newValue }
  }

  /// Compact, unless it is set or the layout is on an iPad's screen.
  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { self[SystemSettings.self].horizontalSizeClass }
    set { self[SystemSettings.self].horizontalSizeClass = newValue }
  }

  /// Regular, as in portrait.
  public var verticalSizeClass: UserInterfaceSizeClass? { .regular }

  /// Active.
  public var scenePhase: ScenePhase { .active }

  /// False.
  public var accessibilityReduceMotion: Bool { false }

  /// An action that does nothing.
  public var openURL: (URL) -> Void { { _ in } }

  /// An action that does nothing.
  public var dismiss: () -> Void { {} }
}
