import Typometer
import TypometerIO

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
        try Self.check(slot, in: path, setter: setter)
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

  private static func check(_ slot: StringBox.Slot, in path: String, setter: Typesetter) throws {
    let (scene, node) = slot
    guard scene.textIDs.contains(node) else {
      throw TypometerError.unknown("text id", node, among: scene.textIDs).within("node")
    }
    let result = try withErrors(inFile: path) { try scene.layout(with: setter) }
    // Every string would pass. A frame in the scene may limit the text, though its root is free.
    if scene.request.width == nil, let room = result.textProposals[node], room.width == nil {
      throw TypometerError(
        message: "the scene offers \(quoted(node)) no width; give one here, or in its proposal")
    }
  }

  private var inUse: [StringBox] { [standard] + entries.filter { !$0.entry.isIgnored }.map(\.box) }

  /// Every size that some box is tried at.
  var typeSizes: [TypeSize] { Set(inUse.flatMap(\.typeSizes)).sorted() }

  /// Nil if the key is ignored.
  func box(for key: String) -> StringBox? {
    guard let match = entries.last(where: { $0.entry.matches(key) }) else { return standard }
    return match.entry.isIgnored ? nil : match.box
  }

  /// The globs that decide no key's box: likely mistakes, though their entries do match something.
  func idleGlobs(among keys: [String]) -> [TypometerError] {
    var unclaimed = keys
    var warnings: [TypometerError] = []
    for (index, (entry, _)) in entries.enumerated().reversed() {
      for glob in entry.keys.reversed() where !unclaimed.contains(where: glob.matches) {
        let hidden = "\(quoted(glob.pattern)) has no effect, as later entries take all its keys"
        let warning =
          keys.contains(where: glob.matches)
          ? TypometerError(message: hidden) : glob.matchesNothing(among: keys)
        warnings.append(locating(warning, atKeysOf: index))
      }
      unclaimed.removeAll(where: entry.matches)
    }
    return warnings.reversed()
  }

  /// An entry left behind by a renamed key would otherwise let that key go unchecked for ever.
  func checkEveryEntryMatches(_ keys: [String]) throws {
    guard let index = entries.firstIndex(where: { !keys.contains(where: $0.entry.matches) }) else {
      return
    }
    let error =
      entries[index].entry.keys.first?.matchesNothing(among: keys)
      ?? TypometerError(message: "is empty")
    throw locating(error, atKeysOf: index)
  }

  private func locating(_ error: TypometerError, atKeysOf index: Int) -> TypometerError {
    error.within("boxes[\(index)].keys").inFile(configurationPath)
  }
}
