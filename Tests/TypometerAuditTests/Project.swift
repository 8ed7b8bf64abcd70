import CommandHarness
import Foundation
import Typometer

@testable import TypometerAudit
@testable import TypometerCatalogs
@testable import TypometerIO
@testable import TypometerScenes

/// A temporary folder of catalogs and configuration.
struct Project {
  let folder: Folder
  var root: String { folder.path }

  /// Only the bundled Inter, so that results do not depend on the machine.
  static let fonts = Result { try FontLibrary(directories: [], includesSystemFonts: false) }

  init(_ files: [String: String] = [:]) throws { folder = try Folder(files) }

  /// A project with one string catalog, in English, of values by key and language.
  init(strings: [String: [String: String]], configuration: String? = nil) throws {
    try self.init(["Localizable.xcstrings": Self.catalog(strings)])
    if let configuration { try write(Data(configuration.utf8), to: "typometer.json") }
  }

  static func catalog(_ strings: [String: [String: String]]) throws -> String {
    let entries = strings.mapValues { values in
      ["localizations": values.mapValues { ["stringUnit": ["state": "translated", "value": $0]] }]
    }
    let catalog: [String: Any] = ["sourceLanguage": "en", "strings": entries, "version": "1.0"]
    return String(
      decoding: try JSONSerialization.data(
        withJSONObject: catalog, options: [.prettyPrinted, .sortedKeys]), as: UTF8.self)
  }

  func path(_ name: String) -> String { "\(root)/\(name)" }

  func write(_ data: Data, to name: String) throws { try folder.write(data, to: name) }

  func catalogs() throws -> Catalogs { Catalogs(paths: [root], jobs: 1) }

  /// `flags` is a JSON object of measure keys.
  func audit(_ flags: String = "{}", _ adjust: (inout AuditOptions) -> Void = { _ in }) throws
    -> AuditReport
  {
    var options = AuditOptions()
    options.howToAddFonts = "with --font-dir"
    adjust(&options)
    let file = path("typometer.json")
    let configuration =
      FileManager.default.fileExists(atPath: file)
      ? try AuditConfiguration(path: file) : AuditConfiguration()
    return try Audit(
      configuration: configuration, overrides: MeasureLayer(JSONValue(parsing: flags)),
      options: options, fonts: Self.fonts.get()
    )
    .run(on: catalogs())
  }

  /// The error's text, less this folder's name; nil if there is no error.
  func failure(_ body: () throws -> some Any) -> String? {
    do {
      _ = try body()
      return nil
    } catch {
      return relative(error)
    }
  }

  func relative(_ error: any Error) -> String { "\(error)".replacing(root + "/", with: "") }
}

extension AuditReport {
  /// Each finding as `key language kind from`.
  var outline: [String] {
    findings.map { finding in
      [
        finding.key, finding.subject.language, finding.kind.rawValue,
        finding.fitFailure?.from.rawValue,
      ]
      .compactMap { $0 }.joined(separator: " ")
    }
  }
}
