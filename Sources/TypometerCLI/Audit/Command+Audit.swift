import Foundation
import Typometer
import TypometerAudit
import TypometerCatalogs
import TypometerIO

extension Command {
  static let audit = Command(
    name: "audit", operands: "[PATH ...]",
    summary: "Find the translations that stop fitting, and from which type size",
    details: """
      A path is a .xcstrings, .strings or .stringsdict file, or a folder to search for them. The \
      font and box flags set the default box, and typometer.json sets the boxes of particular \
      keys. Unless told otherwise, text is body in the system font under the ios rules.
      """,
    sections: [
      Section(
        "What to check",
        [.config, .exclude, .languages, .keys, .device, .typeSizes, .includeStale, .jobs]),
      Section(
        "Font",
        Flag.measureKeys(in: [.span], except: AuditConfiguration.excludedKeys) + Flag.fontSources),
      Section("Box", Flag.measureKeys(in: [.text, .proposal])),
      Section("What fails", [.onlyRegressions, .margin, .failOn, .baseline, .writeBaseline]),
      Section("Output", [.format, .json, .html]),
    ],
    examples: [
      "typometer audit App --width 343 --line-limit 1 --only-regressions",
      "typometer audit --write-baseline typometer-baseline.json",
      "typometer audit --baseline typometer-baseline.json --format github --html audit.html",
    ]
  ) { arguments in
    try arguments.forbid([.baseline], with: .writeBaseline)
    let format = try arguments.auditFormat()
    let fails = try arguments.failureTest()
    let baseline = try arguments.text(.baseline).map(Baseline.init(path:))

    let configuration = try AuditConfiguration(path: arguments.text(.config))
    let pagePath = try arguments.outputPath(.html, kind: "html", sparing: configuration.files)
    let newBaselinePath = try arguments.outputPath(
      .writeBaseline, kind: "json", sparing: configuration.files)
    guard ![pagePath, newBaselinePath].contains(InputFile.standardInputPath) else {
      throw TypometerError(
        message: "--html and --write-baseline need a file, as the findings go to standard output")
    }
    let fonts = try arguments.fontLibrary(adding: configuration.fontDirectories)

    var report: AuditReport
    do {
      report = try runAudit(arguments, configuration: configuration, fonts: fonts)
    } catch let error as TypometerError {
      throw wordedForFlags(error)
    }
    report = baseline?.subtracted(from: report) ?? report
    for warning in report.warnings { Program.warn(warning) }
    report.errors.map(wordedForFlags).forEach(Program.report)
    guard report.errors.isEmpty || report.keys > 0 else { return .refused }

    switch format {
    case .table: try Console.write(FindingsTable.rendering(report))
    case .json: try Console.write(report.jsonLines)
    case .github: try Console.write(report.gitHubAnnotations(root: repositoryRoot, isError: fails))
    }
    if let pagePath {
      try OutputFile.write(AuditPage.html(for: report, fonts: fonts).utf8, to: pagePath)
    }

    if let newBaselinePath { return try record(report, in: newBaselinePath) }
    guard report.errors.isEmpty else { return .refused }
    return report.findings.contains(where: fails) ? .found : .done
  }

  private static func runAudit(
    _ arguments: Arguments, configuration: AuditConfiguration, fonts: FontLibrary
  ) throws -> AuditReport {
    let overrides = try arguments.measureLayer()
    let options = try arguments.auditOptions()
    let paths = arguments.operands.isEmpty ? configuration.paths : arguments.operands
    guard !paths.isEmpty else {
      throw TypometerError(
        message:
          "name a catalog or a folder, or list \"paths\" in \(AuditConfiguration.standardName)")
    }
    let audit = try arguments.blamingFlags {
      try Audit(configuration: configuration, overrides: overrides, options: options, fonts: fonts)
    }
    let catalogs = Catalogs(
      paths: paths, excluding: arguments.exclusions(after: configuration.exclusions),
      jobs: options.jobs)

    guard Console.showsProgress else { return try audit.run(on: catalogs) }
    let clearLine = "\r\u{1B}[K"
    defer { Console.writeDiagnostic(clearLine) }
    return try audit.run(on: catalogs) { done, total in
      Console.writeDiagnostic("\(clearLine)Checked \(done) of \(counted(total, "key"))")
    }
  }

  /// The audit knows nothing of flags.
  private static func wordedForFlags(_ error: TypometerError) -> TypometerError {
    if error == Audit.noBox {
      return TypometerError(
        message: """
          no box to put the strings in; give a width, as in --width 343 --line-limit 1, or write \
          {"defaults": {"width": 343}} in \(AuditConfiguration.standardName)
          """)
    }
    var error = error
    if error.kind != .file,
      let flag = [Flag.keys, .languages].first(where: { $0.name == error.path })
    {
      error.path = flag.spelling
    }
    return error
  }

  /// The nearest folder, from the working directory up, that holds `.git`; else that directory.
  private static var repositoryRoot: String {
    let names = absoluteComponents(of: "")
    let folders = names.indices.reversed().map { "/" + names[...$0].joined(separator: "/") }
    return folders.first { FileManager.default.fileExists(atPath: $0 + "/.git") } ?? ""
  }

  private static func record(_ report: AuditReport, in path: String) throws -> ExitStatus {
    guard report.errors.isEmpty else {
      throw TypometerError(
        path: InputFile.name(of: path), message: "not written, as some strings were not checked")
    }
    try Baseline(recording: report, at: path).write()
    Console.writeDiagnostic(
      "Recorded \(counted(report.findings.count, "finding")) in \(printable(path))\n")
    return .done
  }
}
