import Typometer
import TypometerCatalogs
import TypometerIO
import TypometerScenes

/// The rules for which box each key gets. The last entry that matches a key wins.
struct Boxes: Sendable {
  struct Entry: Sendable {
    /// Nil for every key that its scene names.
    let keys: [String]?
    let box: StringBox
    var isIgnored = false
  }

  /// For keys that no entry matches.
  let standard: StringBox
  let entries: [Entry]
  /// The configuration that errors point into.
  private let file: String?

  init(_ boxes: [Audit.Box], typeSizes: [TypeSize]?, typesetter: Typesetter) throws {
    file = nil
    standard = StringBox(Audit.Box(width: nil), typeSizes: typeSizes)
    entries = try boxes.enumerated().map { index, box in
      try withErrors(within: "boxes[\(index)]") {
        try Limits.proposal.check(box.width, at: "width")
        try Limits.proposal.check(box.height, at: "height")
        _ = try typesetter.prepare("", attributes: box.attributes, options: box.options)
        return Entry(keys: box.keys, box: StringBox(box, typeSizes: typeSizes))
      }
    }
  }

  /// Tries every font and scene now, so that a mistake is one error and not one for each string.
  init(
    _ configuration: AuditConfiguration, overrides: MeasureLayer, typeSizes: [TypeSize]?,
    typesetter: Typesetter
  ) throws {
    func box(for entry: AuditConfiguration.Entry?) throws -> StringBox {
      let box = try StringBox(
        defaults: [configuration.defaults, overrides], entry: entry,
        arguments: entry?.arguments ?? configuration.arguments, typeSizes: typeSizes)
      if let scene = box.scene {
        try scene.validate(with: typesetter)
      } else {
        _ = try typesetter.prepare("", attributes: box.request.attributes)
      }
      return box
    }

    // First, so that the configuration is not blamed for an override.
    _ = try typesetter.prepare("", attributes: overrides.values.attributes)
    file = configuration.path
    (standard, entries) = try withErrors(inFile: configuration.path) {
      let standard = try withErrors(within: "defaults") { try box(for: nil) }
      let entries = try configuration.entries.enumerated().map { index, entry in
        let box = try withErrors(within: "boxes[\(index)]") { try box(for: entry) }
        return Entry(keys: entry.keys, box: box, isIgnored: entry.isIgnored)
      }
      return (standard, entries)
    }
  }

  var inUse: [StringBox] { [standard] + entries.filter { !$0.isIgnored }.map(\.box) }

  /// `error`, placed at a key of the entry at `index`.
  func locating(_ error: TypometerError, at key: String, of index: Int) -> TypometerError {
    let located = error.within("boxes[\(index)].\(key)")
    return file.map(located.inFile) ?? located
  }
}
