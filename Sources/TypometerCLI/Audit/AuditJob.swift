import Typometer
import TypometerAudit
import TypometerCatalogs
import TypometerIO
import TypometerParsing
import TypometerSource

/// An audit as its arguments ask for it: with boxes that are given, found in Swift, or both.
struct AuditJob {
  let fonts: FontLibrary
  private let boxes: Audit
  private let catalogs: Catalogs
  private var source: SourceAudit?

  init(_ arguments: Arguments, configuration: AuditConfiguration) throws {
    var options = try arguments.auditOptions()
    let sourcePaths = arguments.texts(.sources) + configuration.sources
    var paths = arguments.operands.isEmpty ? configuration.paths : arguments.operands
    if paths.isEmpty { paths = sourcePaths }
    guard !paths.isEmpty else {
      throw TypometerError(
        message:
          "name a catalog or a folder, or list \"paths\" in \(AuditConfiguration.standardName)")
    }
    let (overrides, exclusions) = (
      try arguments.measureLayer(), arguments.exclusions(after: configuration.exclusions)
    )
    let searched =
      sourcePaths.isEmpty && !configuration.givesBoxes(with: overrides) ? paths : sourcePaths
    let files = AppFiles(paths: searched, excluding: exclusions)
    let readsSwift = !files.swift.isEmpty
    guard readsSwift || sourcePaths.isEmpty else {
      throw TypometerError(
        path: "sources",
        message: "there is no .swift file in \(sourcePaths.map(quoted).joined(separator: ", "))")
    }
    if !readsSwift, let flag = [Flag.screen, .coverage].first(where: arguments.has) {
      throw TypometerError(
        path: flag.spelling, message: "needs Swift to read; with given boxes, add --sources")
    }

    options.hasOtherBoxes = readsSwift
    let fonts = try arguments.fontLibrary(
      adding: configuration.fontDirectories, for: readsSwift ? files.fontFolders : [])
    self.fonts = fonts
    boxes = try arguments.blamingFlags {
      try Audit(configuration: configuration, overrides: overrides, options: options, fonts: fonts)
    }
    catalogs = Catalogs(
      paths: paths, excluding: exclusions, requiresCatalogs: !readsSwift, jobs: options.jobs)
    guard readsSwift else { return }

    Self.show("Reading \(counted(files.swift.count, "Swift file"))")
    defer { Self.show("") }
    if overrides.sets("typeSize") { options.typeSizes = [overrides.values.options.typeSize] }
    let parser = SwiftParser()
    let declarations = try configuration.declarations.enumerated().map { index, text in
      try parser.parse(text, path: "\(configuration.path): declarations[\(index)]")
    }
    source = SourceAudit(
      of: try SourceApp(
        files, adding: declarations, catalogs: catalogs, parser: parser, jobs: options.jobs),
      catalogs: catalogs, options: options, screens: try arguments.screens(),
      samples: configuration.arguments, fonts: fonts)
  }

  func run() throws -> AuditReport {
    defer { Self.show("") }
    guard let source else {
      return try boxes.run(on: catalogs) { Self.show("Checked \($0) of \(counted($1, "key"))") }
    }
    return try source.run(with: boxes) { Self.show("Laid out \($0) of \(counted($1, "view"))") }
  }

  /// Replaces the line of progress, on a terminal.
  private static func show(_ progress: String) {
    if Console.showsProgress { Console.writeDiagnostic("\r\u{1B}[K" + progress) }
  }
}
