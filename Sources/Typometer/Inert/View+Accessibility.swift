/// How VoiceOver treats the views in a container.
@nonexhaustive public enum AccessibilityChildBehavior: Sendable {
  /// It skips them, reads each, or reads them as one.
  case ignore, contain, combine
}

/// What VoiceOver says that a view is.
public struct AccessibilityTraits: OptionSet, Sendable {
  /// The bits that stand for the traits.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// A button.
  public static let isButton = Self(rawValue: 1)
  /// A heading.
  public static let isHeader = Self(rawValue: 2)
  /// An image.
  public static let isImage = Self(rawValue: 4)
  /// A link.
  public static let isLink = Self(rawValue: 8)
  /// Something that is selected.
  public static let isSelected = Self(rawValue: 16)
  /// Text that does not change.
  public static let isStaticText = Self(rawValue: 32)
}

extension View {
  /// Changes nothing.
  public func accessibilityLabel(_ label: Text) -> some View { self }

  /// Changes nothing.
  public func accessibilityLabel(_ label: LocalizedStringKey) -> some View { self }

  /// Changes nothing.
  @_disfavoredOverload public func accessibilityLabel(_ label: some StringProtocol) -> some View {
    self
  }

  /// Changes nothing.
  public func accessibilityHint(_ hint: Text) -> some View { self }

  /// Changes nothing.
  public func accessibilityHint(_ hint: LocalizedStringKey) -> some View { self }

  /// Changes nothing.
  @_disfavoredOverload public func accessibilityHint(_ hint: some StringProtocol) -> some View {
    self
  }

  /// Changes nothing.
  public func accessibilityValue(_ value: Text) -> some View { self }

  /// Changes nothing.
  public func accessibilityValue(_ value: LocalizedStringKey) -> some View { self }

  /// Changes nothing.
  @_disfavoredOverload public func accessibilityValue(_ value: some StringProtocol) -> some View {
    self
  }

  /// Changes nothing.
  public func help(_ text: LocalizedStringKey) -> some View { self }

  /// Changes nothing.
  public func accessibilityIdentifier(_ identifier: String) -> some View { self }

  /// Changes nothing.
  public func accessibilityHidden(_ hidden: Bool) -> some View { self }

  /// Changes nothing.
  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }

  /// Changes nothing.
  public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View { self }

  /// Changes nothing.
  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
    self
  }

  /// Changes nothing.
  public func accessibilitySortPriority(_ priority: Double) -> some View { self }

  /// Changes nothing.
  public func accessibilityAction(_ handler: @escaping () -> Void) -> some View { self }

  /// Changes nothing.
  public func accessibilityAction(named name: LocalizedStringKey, _ handler: @escaping () -> Void)
    -> some View
  { self }

  /// Changes nothing.
  public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View { self }
}
