internal import Foundation

/// A program that has run to its end, and what it cost.
struct ChildProcess {
  let cpuSeconds: Double
  /// The file that took its standard output.
  let output: URL

  /// `arguments` starts with the program's whole path. With no `scratch`, output is discarded.
  init(_ arguments: [String], in scratch: Scratch?, allowing statuses: Set<Int32> = [0]) throws {
    output = try scratch?.write("", to: "output") ?? URL(fileURLWithPath: "/dev/null")
    let process = Process()
    process.executableURL = URL(fileURLWithPath: arguments[0])
    process.arguments = Array(arguments.dropFirst())
    process.standardOutput = try FileHandle(forWritingTo: output)
    let before = Self.childrenSeconds
    try process.run()
    process.waitUntilExit()
    cpuSeconds = Self.childrenSeconds - before
    guard statuses.contains(process.terminationStatus) else {
      throw BenchmarkError(
        "\(arguments.joined(separator: " ")) ended with status \(process.terminationStatus)")
    }
  }

  /// The number that a peer has printed as `key=number`.
  func reported(_ key: String) throws -> Double {
    let report = try String(contentsOf: output, encoding: .utf8)
    let field = report.split(whereSeparator: \.isWhitespace).first { $0.hasPrefix(key + "=") }
    guard let number = field.flatMap({ Double($0.dropFirst(key.count + 1)) }) else {
      throw BenchmarkError("the peer's report has no \(key): \(report)")
    }
    return number
  }

  /// Runs a program under GNU `time`, which reports its peak memory. A direct child of this
  /// process would start from our own peak.
  static func withPeakMemory(_ arguments: [String], in scratch: Scratch) throws -> (
    cpuSeconds: Double, peakBytes: Double
  ) {
    let report = scratch.folder.appendingPathComponent("peak")
    let child = try ChildProcess(
      ["/usr/bin/time", "--format=%M", "--output=\(report.path)"] + arguments, in: scratch)
    let peak = try String(contentsOf: report, encoding: .utf8)
    guard let kilobytes = Double(peak.trimmingCharacters(in: .newlines)) else {
      throw BenchmarkError("time reported no peak memory")
    }
    return (child.cpuSeconds, kilobytes * 1024)
  }

  private static var childrenSeconds: Double {
    var usage = rusage()
    getrusage(RUSAGE_CHILDREN.rawValue, &usage)
    return [usage.ru_utime, usage.ru_stime].reduce(0) {
      $0 + Double($1.tv_sec) + Double($1.tv_usec) / 1e6
    }
  }
}

/// A temporary folder that goes when this does.
final class Scratch {
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent(
    "typometer-bench-\(UUID().uuidString)")

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  func write(_ contents: String, to name: String) throws -> URL {
    let file = folder.appendingPathComponent(name)
    try Data(contents.utf8).write(to: file)
    return file
  }
}
