import Foundation
import Typometer
package import TypometerCatalogs
package import TypometerIO
package import TypometerScenes

/// What `typometer.json` holds. Its paths are resolved against its folder.
package struct AuditConfiguration: Sendable {
  /// One of `boxes`.
  struct Entry: Sendable {
    /// Nil for the keys of the scene's texts.
    let keys: [String]?
    let layer: MeasureLayer
    let arguments: SampleArguments
    let scene: (path: String, node: String?)?
    let isIgnored: Bool
  }

  package static let standardName = "typometer.json"
  /// The scopes of the measure keys that describe a box.
  package static let boxScopes: [MeasureKey.Scope] = [.span, .text, .proposal]
  /// Each string brings its own.
  package static let excludedKeys = ["language"]
  private static let boxKeys = MeasureKey.names(in: boxScopes, except: excludedKeys)

  package private(set) var path = standardName
  package private(set) var paths: [String] = []
  /// The folders of Swift to read beside any boxes that are given.
  package private(set) var sources: [String] = []
  /// Lines of Swift that say what names from other repositories mean.
  package private(set) var declarations: [String] = []
  package private(set) var fontDirectories: [String] = []
  private(set) var defaults = MeasureLayer()
  package private(set) var exclusions = PathExclusions()
  package private(set) var arguments = SampleArguments()
  private(set) var entries: [Entry] = []

  /// Its own file, and its scenes.
  package var files: [String] { [path] + entries.compactMap(\.scene?.path) }

  /// Whether a width or a scene is given, here or in `overrides`. If none is, Swift is read instead.
  package func givesBoxes(with overrides: MeasureLayer) -> Bool {
    ([overrides, defaults] + entries.map(\.layer)).contains { $0.values.width != nil }
      || entries.contains { $0.scene != nil }
  }

  package init() {}

  /// Reads the file at `path`; if that is nil, the one in the working directory, if there is one.
  package init(path given: String?) throws {
    let path = given ?? Self.standardName
    guard given != nil || FileManager.default.fileExists(atPath: path) else { return }
    self = try JSONValue.read(file: path) { try AuditConfiguration($0, path: path) }
  }

  private init(_ value: JSONValue, path: String) throws {
    try value.checkVersion()
    let object = try value.asObject(keys: [
      "version", "paths", "sources", "declarations", "exclude", "fontDirs", "defaults", "arguments",
      "boxes",
    ])
    let folder = folder(holding: path)
    func paths(_ key: String) throws -> [String] {
      try object.optional(key) { list in
        try list.asArray { resolve(path: try $0.asString(), from: folder) }
      } ?? []
    }
    let arguments = try Self.arguments(in: object, over: SampleArguments())

    (self.path, self.arguments) = (path, arguments)
    self.paths = try paths("paths")
    exclusions = exclusions.adding(
      try object.optional("exclude") { try $0.asArray { try $0.asString() } } ?? [], in: folder)
    sources = try paths("sources")
    declarations =
      try object.optional("declarations") { try $0.asArray { try $0.asString() } } ?? []
    fontDirectories = try paths("fontDirs")
    defaults =
      try object.optional("defaults") { try MeasureLayer($0, keys: Self.boxKeys, folder: folder) }
      ?? MeasureLayer()
    entries =
      try object.optional("boxes") { boxes in
        try boxes.asArray { try Self.entry($0, arguments: arguments, folder: folder) }
      } ?? []
  }

  private static func entry(_ value: JSONValue, arguments: SampleArguments, folder: String) throws
    -> Entry
  {
    let object = try value.asObject(
      keys: ["keys", "scene", "node", "arguments", "ignore"] + boxKeys)
    let hasScene = [object.members["scene"], object.members["node"]].contains {
      $0 ?? .null != .null
    }
    let node = try object.optional("node") { try $0.asString() }
    func patterns(_ value: JSONValue) throws -> [String] { try value.asArray { try $0.asString() } }
    return Entry(
      keys: hasScene && node == nil
        ? try object.optional("keys", patterns) : try object.required("keys", patterns),
      layer: try MeasureLayer(object, folder: folder),
      arguments: try Self.arguments(in: object, over: arguments),
      scene: hasScene
        ? (
          resolve(path: try object.required("scene") { try $0.asString() }, from: folder),
          node
        ) : nil,
      isIgnored: try object.optional("ignore") { try $0.asBoolean() } ?? false)
  }

  private static func arguments(in parent: JSONObject, over base: SampleArguments) throws
    -> SampleArguments
  {
    try parent.optional("arguments") { value in
      let object = try value.asObject(keys: ["string", "integer", "number"])
      let integer = try object.optional("integer") { try $0.asInteger(in: Limits.sampleNumber) }
      let number = try object.optional("number") { try $0.asNumber(in: Limits.sampleNumber) }
      return SampleArguments(
        string: try object.optional("string") { try $0.asString() } ?? base.string,
        integer: integer.map(Double.init) ?? base.integer, number: number ?? base.number)
    } ?? base
  }
}
