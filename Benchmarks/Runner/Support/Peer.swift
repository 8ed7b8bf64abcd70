internal import Foundation

/// The program in `Benchmarks/Peer` that does a workload with Pango.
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
    return (try child.reported("cpu_s"), Int(try child.reported("lines")))
  }
}
