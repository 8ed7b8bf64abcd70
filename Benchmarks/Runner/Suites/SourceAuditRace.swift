internal import Foundation
internal import TypometerIO
internal import TypometerSource

/// Audits an app from its Swift, against `swift format lint` on the same files.
func raceSourceAudit(of app: String, command: String, in scratch: Scratch) throws -> ProcessCost {
  let job = "audit of \(URL(fileURLWithPath: app).lastPathComponent)"
  progress(job)
  let files = AppFiles(paths: [app], excluding: PathExclusions()).swift
  guard !files.isEmpty else { throw BenchmarkError("there is no Swift in \(app)") }
  // Status 1 is a finding, for both. The linter's many warnings are of no interest.
  let audit = try ChildProcess([command, "audit", app, "--json"], in: scratch, allowing: [0, 1])
  let lint = try ChildProcess(
    ["/bin/sh", "-c", #"swift format lint "$@" 2>&1"#, "lint"] + files, in: scratch,
    allowing: [0, 1])
  return ProcessCost(
    job, audit.cpuSeconds, against: "swift format lint", lint.cpuSeconds, unit: "s", limit: 3)
}
