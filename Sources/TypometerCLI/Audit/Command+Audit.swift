import Foundation
import Typometer
import TypometerAudit
import TypometerCatalogs
import TypometerIO
import TypometerSource

extension Command {
  static let audit = Command(
    name: "audit", operands: "[PATH ...]",
    summary: "Find the texts that stop fitting, in which language and from which type size",
    details: """
      A path is an app's folder, or a .xcstrings, .strings or .stringsdict file. Each string's font \
      and room come from the SwiftUI views that show it. A width, in the flags or in typometer.json, \
      gives every string that box instead: body in the system font under the ios rules, unless told \
      otherwise.
      """,
    sections: [
      Section(
        "What to check",
        [
          .config, .sources, .exclude, .languages, .keys, .screen, .device, .typeSizes,
          .includeStale, .jobs,
        ]),
      Section(
        "Font",
        Flag.measureKeys(in: [.span], except: AuditConfiguration.excludedKeys) + Flag.fontSources),
      Section("Box", Flag.measureKeys(in: [.text, .proposal])),
      Section("What fails", [.onlyRegressions, .margin, .failOn, .baseline, .writeBaseline]),
      Section("Output", [.format, .json, .html, .all, .coverage]),
    ],
    examples: [
      "typometer audit . --type-sizes ...accessibility1 --html audit.html",
      "typometer audit App --width 343 --line-limit 1 --only-regressions",
      "typometer audit --write-baseline typometer-baseline.json",
      "typometer audit --baseline typometer-baseline.json --format github --html audit.html",
    ]
  ) { arguments in try onDeepStack { try audit(arguments) } }

  private static func audit(_ arguments: Arguments) throws -> ExitStatus {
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

    var report: AuditReport
    let job: AuditJob
    do {
      job = try AuditJob(arguments, configuration: configuration)
      report = try job.run()
    } catch let error as TypometerError {
      throw wordedForFlags(error)
    }
    report = baseline?.subtracted(from: report) ?? report
    for warning in report.warnings { Program.warn(warning) }
    report.errors.map(wordedForFlags).forEach(Program.report)
    guard report.errors.isEmpty || report.keys > 0 || report.coverage != nil else {
      return .refused
    }

    switch format {
    case .table:
      if try arguments.isOn(.coverage), let coverage = report.coverage {
        try Console.write(PlacesTable.rendering(coverage))
      }
      let listsAll = try report.coverage == nil || arguments.isOn(.all)
      try Console.write(
        listsAll ? FindingsTable.rendering(report) : PlacesTable.rendering(report, fails: fails))
    case .json: try Console.write(report.jsonLines(withCoverage: arguments.isOn(.coverage)))
    case .github: try Console.write(report.gitHubAnnotations(root: repositoryRoot, isError: fails))
    }
    if let pagePath {
      try OutputFile.write(AuditPage.html(for: report, fonts: job.fonts).utf8, to: pagePath)
    }

    if let newBaselinePath { return try record(report, in: newBaselinePath) }
    guard report.errors.isEmpty else { return .refused }
    return report.findings.contains(where: fails) ? .found : .done
  }

  /// The audit knows nothing of flags.
  private static func wordedForFlags(_ error: TypometerError) -> TypometerError {
    if error == Audit.noBox {
      return TypometerError(
        message: """
          no box to put the strings in, and no SwiftUI view to find one in; name the app's folder, or give a width, as in --width 343 --line-limit 1, or write \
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
