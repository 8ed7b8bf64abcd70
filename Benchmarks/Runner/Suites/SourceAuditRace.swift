internal import Foundation
internal import TypometerIO
internal import TypometerSource

/// Audits an app from its Swift, against `swift format lint` on the same files.
///
/// Each takes so long that a machine's speed may change between them. So the two share one core,
/// and the linter starts again until the audit is done. Its time is the mean of its runs.
func raceSourceAudit(of app: String, command: String, in scratch: Scratch) throws -> ProcessCost {
  let job = "audit of \(URL(fileURLWithPath: app).lastPathComponent)"
  progress(job)
  let files = AppFiles(paths: [app], excluding: PathExclusions()).swift
  guard !files.isEmpty else { throw BenchmarkError("there is no Swift in \(app)") }
  let audit = try PinnedProcess([command, "audit", app, "--json"], in: scratch)
  var lintSeconds: [Double] = []
  repeat {
    let lint = try PinnedProcess(["swift", "format", "lint"] + files, in: scratch)
    lintSeconds.append(try lint.cpuSeconds())
  } while audit.isRunning
  return ProcessCost(
    job, try audit.cpuSeconds(), against: "swift format lint",
    lintSeconds.reduce(0, +) / Double(lintSeconds.count), unit: "s", limit: 3)
}

/// A program that runs on the first core, under GNU `time`, with its output thrown away.
private struct PinnedProcess {
  private let process = Process()
  private let name: String
  private let report: URL

  init(_ arguments: [String], in scratch: Scratch) throws {
    name = arguments.prefix(3).joined(separator: " ")
    report = scratch.folder.appendingPathComponent(UUID().uuidString)
    process.executableURL = URL(fileURLWithPath: "/usr/bin/time")
    process.arguments =
      ["--quiet", "--format=%U %S", "--output=\(report.path)", "taskset", "1"] + arguments
    (process.standardOutput, process.standardError) = (FileHandle.nullDevice, FileHandle.nullDevice)
    try process.run()
  }

  var isRunning: Bool { process.isRunning }

  /// Waits for its end. Status 1 is a finding, for an audit and for the linter.
  func cpuSeconds() throws -> Double {
    process.waitUntilExit()
    let times = try String(contentsOf: report, encoding: .utf8).split(
      whereSeparator: \.isWhitespace)
    guard process.terminationStatus <= 1, times.count == 2, let user = Double(times[0]),
      let system = Double(times[1]), user > 0
    else { throw BenchmarkError("\(name) ended with status \(process.terminationStatus)") }
    return user + system
  }
}
