/// Every view and modifier that scenes and Swift source can name.
///
/// To add one, write it as ordinary Swift, and give it an entry in the file for its subject.
package enum Table {
  /// In the order in which errors list them.
  package static let allViews = stacks + basicViews + paintedViews + controls + containers
  package static let allModifiers =
    layoutModifiers + paintModifiers + textLayoutModifiers + textStyles.map(\.viewModifier)
    + controlModifiers + containerModifiers + presentingModifiers + inertEntries

  // By their names in Swift.
  package static let views = bySwiftName(allViews)
  package static let modifiers = bySwiftName(allModifiers)
  /// The modifiers that give a `Text` when they are applied to one.
  package static let textModifiers = bySwiftName(textStyles.map(\.textModifier))
  package static let imageModifiers = bySwiftName(imageEntries)
  /// The static functions of `Font`.
  package static let fonts = bySwiftName(fontEntries)
  package static let fontModifiers = bySwiftName(fontModifierEntries)

  private static let textStyles = fontStyles + paintTextStyles + decorationStyles

  private static func bySwiftName<Input, Output>(_ entries: [Entry<Input, Output>])
    -> [String: Entry<Input, Output>]
  {
    Dictionary(entries.compactMap { entry in entry.swiftName.map { ($0, entry) } }) { $1 }
  }
}
