import Typometer

/// Which box each key gets, from the flags and the configuration.
struct Boxes: Sendable {
  private let configurationPath: String
  private let standard: StringBox
  private let entries: [(entry: AuditConfiguration.Entry, box: StringBox)]

  static let noBox = TypometerError(
    message: """
      no box to put the strings in; give a width, as in --width 343 --line-limit 1, or write \
      {"defaults": {"width": 343}} in \(AuditConfiguration.standardName)
      """)

  /// Tries every font and scene now, so that a mistake is one error and not one for each string.
  init(_ configuration: AuditConfiguration, options: AuditOptions, setter: Typesetter) throws {
    func box(for entry: AuditConfiguration.Entry?) throws -> StringBox {
      let box = try StringBox(
        defaults: [configuration.defaults, options.box], entry: entry,
        arguments: entry?.arguments ?? configuration.arguments, typeSizes: options.typeSizes)
      if let slot = box.slot, let path = entry?.scene?.path {
        guard slot.scene.textIDs.contains(slot.node) else {
          throw TypometerError.unknown("text id", slot.node, among: slot.scene.textIDs).within(
            "node")
        }
        _ = try withErrors(inFile: path) { try slot.scene.layout(with: setter) }
      } else {
        _ = try setter.prepare("", attributes: box.request.attributes)
      }
      return box
    }

    // First, so that the configuration is not blamed for a flag.
    _ = try setter.prepare("", attributes: options.box.values.attributes)
    configurationPath = configuration.path
    (standard, entries) = try withErrors(inFile: configuration.path) {
      let standard = try withErrors(within: "defaults") { try box(for: nil) }
      let entries = try configuration.entries.enumerated().map { index, entry in
        (entry, try withErrors(within: "boxes[\(index)]") { try box(for: entry) })
      }
      return (standard, entries)
    }
    guard inUse.contains(where: \.hasRoom) else { throw Self.noBox }
  }

  private var inUse: [StringBox] { [standard] + entries.filter { !$0.entry.isIgnored }.map(\.box) }

  /// Every size that some box is tried at.
  var typeSizes: [TypeSize] { Set(inUse.flatMap(\.typeSizes)).sorted() }

  /// Nil if the key is ignored.
  func box(for key: String) -> StringBox? {
    guard let match = entries.last(where: { $0.entry.matches(key) }) else { return standard }
    return match.entry.isIgnored ? nil : match.box
  }

  /// An entry left behind by a renamed key would otherwise let that key go unchecked for ever.
  func checkEveryEntryMatches(_ keys: [String]) throws {
    guard let index = entries.firstIndex(where: { !keys.contains(where: $0.entry.matches) }) else {
      return
    }
    let error =
      entries[index].entry.keys.first?.matchesNothing(among: keys)
      ?? TypometerError(message: "is empty")
    try withErrors(inFile: configurationPath) { throw error.within("boxes[\(index)].keys") }
  }
}
