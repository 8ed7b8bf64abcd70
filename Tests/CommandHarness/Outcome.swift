import Foundation

/// What a process did.
package struct Outcome: Equatable, Sendable {
  /// 128 and its number for a signal; 124 if the process had to be stopped.
  package let status: Int32
  package let output: String
  package let errors: String

  package init(status: Int32 = 0, output: String = "", errors: String = "") {
    (self.status, self.output, self.errors) = (status, output, errors)
  }

  /// Runs `command` to its end, with the built `typometer` on the path.
  package init(running command: [String], in directory: String, input: String = "") throws {
    // Files, unlike pipes, cannot fill up while we wait.
    let streams = try Folder(["input": input])
    let launcher = """
      cd "$1" && PATH=$2:$PATH && exec <"$3/input" >"$3/output" 2>"$3/errors" || exit 125
      timeout --kill-after=5 120 "${@:4}"
      """
    let products = URL(filePath: CommandLine.arguments[0]).deletingLastPathComponent().path
    let process = Process()
    process.executableURL = URL(filePath: "/bin/bash")
    process.arguments =
      ["-c", launcher + "; exit", "-", directory, products, streams.path] + command
    // `waitUntilExit` polls, and adds 50 ms to every run.
    let finished = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in finished.signal() }
    try process.run()
    finished.wait()
    self.init(
      status: process.terminationStatus, output: try streams.text(of: "output"),
      errors: try streams.text(of: "errors"))
  }

  /// The outcome of bad usage or unreadable input.
  package static func refusal(_ message: String) -> Outcome {
    Outcome(status: 2, errors: "typometer: \(message)\n")
  }

  package var lines: [String] { output.split(separator: "\n").map(String.init) }
}

/// Runs a line of bash in the root of the repository, with the built `typometer` on the path.
package func shell(_ script: String, input: String = "") throws -> Outcome {
  try Outcome(running: ["bash", "-c", script], in: Folder.repository, input: input)
}
