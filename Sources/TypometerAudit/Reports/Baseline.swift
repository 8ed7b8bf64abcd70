import Typometer
import TypometerCatalogs
import TypometerIO

/// The findings that a team has accepted for now.
package struct Baseline: Sendable {
  /// What makes two findings the same one, but for the folder of their file.
  private struct Identity: Hashable {
    /// Nil for a literal in Swift, which may move to any file.
    let fileName: String?
    let key: ExactKey
    let language: String
    let variant: Variant
    let kind: Finding.Kind
  }

  private struct Record {
    /// From the baseline's folder, so that it holds in any checkout and from any directory.
    let file: String
    let identity: Identity
    let from: TypeSize?
    let isUncertain: Bool

    init(
      file: String, key: String, language: String, variant: Variant, kind: Finding.Kind,
      from: TypeSize?, isUncertain: Bool
    ) {
      let name =
        file.lowercased().hasSuffix(".swift")
        ? nil : String(file.dropFirst(folder(holding: file).count))
      identity = Identity(
        fileName: name, key: ExactKey(key), language: language, variant: variant, kind: kind)
      (self.file, self.from, self.isUncertain) = (file, from, isUncertain)
    }

    /// An uncertain finding never failed, so to accept it is not to accept a certain one.
    func isWorse(than old: Record) -> Bool {
      from ?? .xSmall < old.from ?? .xSmall || (old.isUncertain && !isUncertain)
    }

    var order: [String] {
      [
        file, identity.key.text, identity.language, identity.variant.summary,
        identity.kind.rawValue,
      ]
    }
  }

  private let path: String
  private let records: [Record]

  /// The baseline, to be kept at `path`, that accepts all of `report`.
  package init(recording report: AuditReport, at path: String) {
    self.path = path
    let files = Self.paths(of: report.files + report.findings.map(\.subject.file), from: path)
    records = report.findings.map { Self.record($0, files: files) }
  }

  package init(path: String) throws {
    self.path = path
    records = try JSONValue.read(file: path) { value in
      try value.checkVersion()
      return try value.asObject(keys: ["version", "findings"]).required("findings") {
        try $0.asArray(of: Self.record)
      }
    }
  }

  /// Sorted, with one finding to a line, so that changes make small diffs.
  package func write() throws {
    let sorted = records.map { (order: $0.order, record: $0) }
      .sorted { $0.order.lexicographicallyPrecedes($1.order) }
    let lines = sorted.map { _, record in
      var writer = JSONWriter()
      writer.object {
        $0.field("file", record.file)
        $0.field("key", record.identity.key.text)
        $0.field("language", record.identity.language)
        $0.field("variant", record.identity.variant)
        $0.field("kind", record.identity.kind.rawValue)
        $0.field("from", record.from?.rawValue)
        if record.isUncertain { $0.field("uncertain", true) }
      }
      return "\n  " + writer.text
    }
    let text = "{\"version\": 1, \"findings\": [\(lines.joined(separator: ","))\n]}\n"
    try OutputFile.write(text.utf8, to: path)
  }

  /// `report` with only the findings that are new, or worse than when they were recorded.
  package func subtracted(from report: AuditReport) -> AuditReport {
    let files = Self.paths(of: report.files + report.findings.map(\.subject.file), from: path)
    let (audited, recorded) = (Set(files.values), Set(records.map(\.file)))
    let recordsByIdentity = Dictionary(grouping: records, by: \.identity)

    var rest = report
    rest.findings.removeAll { finding in
      let now = Self.record(finding, files: files)
      return recordsByIdentity[now.identity, default: []].contains { old in
        // Moving a catalog to another folder makes none of its findings new.
        let hasMoved = !audited.contains(old.file) && !recorded.contains(now.file)
        let isSame = old.file == now.file || hasMoved || now.identity.fileName == nil
        return isSame && !now.isWorse(than: old)
      }
    }
    rest.baselined = report.findings.count - rest.findings.count
    return rest
  }

  private static func record(_ finding: Finding, files: [String: String]) -> Record {
    Record(
      file: files[finding.subject.file] ?? finding.subject.file, key: finding.key,
      language: finding.subject.language,
      variant: finding.variant, kind: finding.kind, from: finding.fitFailure?.from,
      isUncertain: finding.isUncertain)
  }

  private static func record(_ value: JSONValue) throws -> Record {
    let object = try value.asObject(keys: [
      "file", "key", "language", "variant", "kind", "from", "uncertain",
    ])
    return Record(
      file: try object.required("file") { try $0.asString() },
      key: try object.required("key") { try $0.asString() },
      language: try object.required("language") { try $0.asString() },
      variant: try object.optional("variant") { try $0.asDictionary { try $0.asString() } } ?? [:],
      kind: try object.required("kind") { try $0.asNamed("kind") },
      from: try object.optional("from") { try $0.asNamed("type size", TypeSize.self) },
      isUncertain: try object.flag("uncertain") ?? false)
  }

  /// Each of `files`, as seen from the folder that holds `baseline`.
  private static func paths(of files: [String], from baseline: String) -> [String: String] {
    Dictionary(
      uniqueKeysWithValues: Set(files).map {
        ($0, relativePath(of: $0, from: folder(holding: baseline)))
      })
  }
}
