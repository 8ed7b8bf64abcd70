import Typometer
import TypometerAudit
import TypometerCatalogs
import TypometerIO

enum AuditFormat: String, CaseIterable {
  case table, json, github
}

extension Flag {
  static let config = Flag(
    "config", .path("FILE"), "The configuration; by default, typometer.json if it is here")
  static let languages = Flag(
    "languages", .list("TAGS"), "These languages only; an audit adds the source's")
  static let keys = Flag("keys", .word("GLOB"), "Only the keys that match; may be repeated")
  static let exclude = Flag(
    "exclude", .word("GLOB"), "Leave out paths, matched as in .gitignore; may be repeated")
  static let device = Flag(
    "device", .choice(AuditOptions.Device.allCases.map(\.rawValue)), "Whose variations to check")
  static let typeSizes = Flag(
    "type-sizes", .list("SIZES"), "A list, or a range such as large...accessibility3")
  static let includeStale = Flag("include-stale", .toggle, "Check stale strings too")

  static let onlyRegressions = Flag(
    "only-regressions", .toggle, "Leave out what the source string suffers as soon")
  static let margin = Flag(
    "margin", .word("PERCENT"),
    "Do not fail on an estimate that is this close; 3% or more by default, by script")
  static let failOn = Flag(
    "fail-on", .list("KINDS"),
    "none, or any of \(Finding.Kind.allCases.map(\.rawValue).joined(separator: ", ")); "
      + "by default all except shrunk, with overflow only in Swift")
  static let baseline = Flag("baseline", .path("FILE"), "Report only what is new or worse")
  static let writeBaseline = Flag("write-baseline", .path("FILE"), "Record the findings, and pass")

  static let all = Flag("all", .toggle, "List every finding from Swift, not the ten worst places")
  static let coverage = Flag(
    "coverage", .toggle, "List how each key is used, and what could not be read")
  static let format = Flag("format", .choice(AuditFormat.allCases.map(\.rawValue)), "What to print")
  static let html = Flag("html", .path("FILE"), "Write a page that draws each finding")
}

extension Arguments {
  func auditOptions() throws -> AuditOptions {
    var options = AuditOptions()
    options.howToAddFonts = "with \(Flag.fontDirectory.spelling)"
    options.languages = try languages()
    options.keys = texts(.keys)
    options.device = try value(.device) { try $0.asNamed("device") } ?? options.device
    options.typeSizes = try typeSizes()
    options.onlyRegressions = try isOn(.onlyRegressions)
    options.margin = try value(.margin) { try $0.asPercentage() / 100 }
    options.includesStale = try isOn(.includeStale)
    options.keepsFits = has(.html)
    options.jobs = try jobs()
    try forbid(flags.filter { $0.key == "typeSize" }, with: .typeSizes)
    return options
  }

  func languages() throws -> [String] {
    try value(.languages) { try $0.asWords().map { try $0.asString() } } ?? []
  }

  func typeSizes() throws -> [TypeSize]? { try value(.typeSizes) { try $0.asTypeSizes() } }

  /// `base`, and then what `--exclude` leaves out.
  func exclusions(after base: PathExclusions = PathExclusions()) -> PathExclusions {
    base.adding(texts(.exclude))
  }

  /// The catalogs at and under `paths`, for a layout. Throws if one cannot be read.
  func catalogs(at paths: [String], requiresCatalogs: Bool = true) throws -> Catalogs {
    let catalogs = Catalogs(
      paths: paths, excluding: exclusions(), requiresCatalogs: requiresCatalogs, jobs: try jobs())
    catalogs.warnings.forEach(Program.warn)
    if let error = catalogs.errors.first { throw error }
    return catalogs
  }

  func auditFormat() throws -> AuditFormat {
    let format = try value(.format) { try $0.asNamed("format", AuditFormat.self) }
    guard try isOn(.json) else { return format ?? .table }
    if format != .json { try forbid([.format], with: .json) }
    return .json
  }

  /// Whether a finding gives exit status 1.
  func failureTest() throws -> (Finding) -> Bool {
    let choices: [(key: String, value: [Finding.Kind])] =
      Finding.Kind.allCases.map { ($0.rawValue, [$0]) } + [("none", [])]
    let kinds = try value(.failOn) {
      try $0.asWords().flatMap { try $0.asNamed("kind", among: choices) }
    }
    return { finding in
      kinds.map { $0.contains(finding.kind) && !finding.isUncertain } ?? finding.isFailure
    }
  }
}

extension JSONValue {
  /// A flag's list. An empty one is most likely a shell variable that was never set.
  fileprivate func asWords() throws -> [JSONValue] {
    let words = try asArray { $0 }
    guard !words.isEmpty else { throw TypometerError(message: "needs a value") }
    return words
  }

  /// Sizes and ranges of them, such as `large...accessibility3`, `...xxxLarge` or `xLarge...`.
  fileprivate func asTypeSizes() throws -> [TypeSize] {
    let sizes = try asWords().flatMap { word in
      let text = try word.asString()
      guard text.contains("...") || !text.contains(where: ".…-".contains) else {
        throw word.mismatch("a size, or a range with three dots")
      }
      let ends = try text.split(separator: "...", maxSplits: 1, omittingEmptySubsequences: false)
        .map { end -> TypeSize? in
          end.isEmpty ? nil : try JSONValue.string(String(end)).asNamed("type size", TypeSize.self)
        }
      let (first, last) = (ends.first ?? nil, ends.last ?? nil)
      let range = TypeSize.allCases.filter { $0 >= first ?? $0 && $0 <= last ?? $0 }
      guard !range.isEmpty else { throw word.mismatch("a range from a smaller size to a larger") }
      return range
    }
    return Set(sizes).sorted()
  }

  /// `3%` or `3`. Without its sign `0.03` could mean either, so that is refused.
  fileprivate func asPercentage() throws -> Double {
    let text = try asString()
    let hasSign = text.hasSuffix("%")
    guard let percent = Double(text.dropLast(hasSign ? 1 : 0)),
      hasSign || !(percent > 0 && percent < 1)
    else { throw mismatch("a percentage such as 3%") }
    try Limits.marginPercent.check(percent, at: "")
    return percent
  }
}
