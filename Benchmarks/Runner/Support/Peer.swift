internal import Foundation

/// The program in `Benchmarks/Peer`, which does a workload with Pango.
struct Peer {
  let path: String
  let scratch: Scratch

  func arguments(for workload: Workload, texts: [String], passes: Int) throws -> [String] {
    func list(_ numbers: [Double]) -> String { numbers.map(\.description).joined(separator: ",") }
    let file = try scratch.write(texts.joined(separator: "\n"), to: "texts.txt")
    return [
      path, file.path, workload.peerFont, list([workload.sizes[0]]),
      list(workload.widths.map { $0 ?? 0 }), list(workload.sizes), String(passes),
    ]
  }

  /// The seconds of the fastest pass, and the lines that a pass makes.
  func run(_ workload: Workload, on texts: [String], passes: Int) throws
    -> (seconds: Double, lines: Int)
  {
    let child = try ChildProcess(
      arguments(for: workload, texts: texts, passes: passes), in: scratch)
    let report = try String(contentsOf: child.output, encoding: .utf8)
    func value(_ key: String) throws -> Double {
      let field = report.split(whereSeparator: \.isWhitespace).first { $0.hasPrefix(key + "=") }
      guard let number = field.flatMap({ Double($0.dropFirst(key.count + 1)) }) else {
        throw BenchmarkError("the peer's report has no \(key): \(report)")
      }
      return number
    }
    return (try value("cpu_s"), Int(try value("lines")))
  }
}
