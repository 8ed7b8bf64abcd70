import Typometer
import TypometerAudit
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
        [.config, .languages, .keys, .device, .typeSizes, .includeStale, .jobs]),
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
    let failingKinds = try arguments.failingKinds()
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

    var report = try runAudit(arguments, configuration: configuration, fonts: fonts)
    report = baseline?.subtracted(from: report) ?? report
    for warning in report.warnings { Program.warn(warning) }
    report.errors.forEach(Program.report)
    guard report.errors.isEmpty || report.keys > 0 else { return .refused }

    func fails(_ finding: Finding) -> Bool {
      failingKinds.contains(finding.kind) && !finding.isUncertain
    }
    switch format {
    case .table: try Console.write(FindingsTable.rendering(report))
    case .json: try Console.write(report.jsonLines)
    case .github: try Console.write(report.gitHubAnnotations(isError: fails))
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
    let options = try arguments.auditOptions()
    let paths = arguments.operands.isEmpty ? configuration.paths : arguments.operands
    guard !paths.isEmpty else {
      throw TypometerError(
        message:
          "name a catalog or a folder, or list \"paths\" in \(AuditConfiguration.standardName)")
    }
    let audit = try arguments.blamingFlags {
      try Audit(configuration: configuration, options: options, fonts: fonts)
    }

    guard Console.showsProgress else { return try audit.run(paths: paths) }
    let clearLine = "\r\u{1B}[K"
    defer { Console.writeDiagnostic(clearLine) }
    return try audit.run(paths: paths) { done, total in
      Console.writeDiagnostic("\(clearLine)Checked \(done) of \(counted(total, "key"))")
    }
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
