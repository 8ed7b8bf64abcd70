internal import Foundation
internal import Typometer

/// Times the layout of many rows, in the library and as a scene: against a tenth as many, and
/// against Yoga and an earlier release where they are given.
struct LayoutSuite {
  private static let rowCount = 10_000

  /// The paths of the release command, and of an earlier release's.
  let command: String
  let earlier: String?
  /// The path of `yoga_peer`.
  let yoga: String?
  let scratch: Scratch
  let fonts: FontLibrary

  func run() throws -> [ProcessCost] {
    try (yoga.map { [try race(yoga: $0)] } ?? []) + [
      libraryCost("rows in the library", of: Self.boxes),
      libraryCost("toggles in a list", of: Self.settings),
    ] + sceneCosts()
  }

  /// Each row is a box, a column of two boxes, a spacer and a box, on their baselines and padded.
  private static func boxes(rows: Int) -> some View {
    func box(_ width: CGFloat, _ height: CGFloat) -> Image {
      Image(size: CGSize(width: width, height: height))
    }
    return VStack(spacing: 0) {
      ForEach(0..<rows) { row in
        HStack(alignment: .firstTextBaseline) {
          box(24, 24)
          VStack(alignment: .leading) {
            box(CGFloat(100 + row % 50), 20)
            box(CGFloat(80 + row % 70), 16)
          }
          Spacer()
          box(40, 20)
        }
        .padding(8)
      }
    }
  }

  private static func settings(rows: Int) -> some View {
    List {
      ForEach(0..<rows) { Toggle("Berth \($0)", systemImage: "star", isOn: .constant(true)) }
    }
  }

  /// The rows of `boxes`.
  private static func scene(rows: Int) -> String {
    func box(_ width: Int, _ height: Int) -> String {
      #"{"type":"box","width":\#(width),"height":\#(height)}"#
    }
    let children = (0..<rows).map { row in
      let column =
        #"{"type":"vstack","alignment":"leading","children":[\#(box(100 + row % 50, 20)),\#(box(80 + row % 70, 16))]}"#
      let cells = [box(24, 24), column, #"{"type":"spacer"}"#, box(40, 20)].joined(separator: ",")
      return
        #"{"type":"hstack","alignment":"firstTextBaseline","children":[\#(cells)],"modifiers":[{"padding":8}]}"#
    }
    return
      #"{"proposal":{"width":375},"root":{"type":"vstack","spacing":0,"children":[\#(children.joined(separator: ","))]}}"#
  }

  private func race(yoga: String) throws -> ProcessCost {
    progress("Yoga")
    let (typesetter, view) = (Typesetter(fonts: fonts), Self.boxes(rows: Self.rowCount))
    let passes = 5
    let (ours, theirs) = try fastestOfEach(turns: 5) {
      let (seconds, height) = try fastest(of: passes) {
        try typesetter.layout(view, width: 375, rules: .ios).size.height.native
      }
      let peer = try ChildProcess([yoga, "\(Self.rowCount)", "\(passes)"], in: scratch)
      guard try peer.reported("height") == height else {
        throw BenchmarkError("Yoga's rows are not \(height) tall, so its work is not the same")
      }
      return (seconds, try peer.reported("cpu_s"))
    }
    return ProcessCost(
      "\(Self.rowCount) rows in the library", ours, against: "Yoga", theirs, unit: "s", limit: 1)
  }

  /// The time includes building the rows, which `ForEach` leaves to the layout, and freeing them.
  private func libraryCost(_ job: String, of view: (_ rows: Int) -> some View) throws -> ProcessCost
  {
    progress(job)
    // The ten small results are kept to the end, so that both sides need as much fresh memory.
    func seconds(inLayouts count: Int) throws -> Double {
      let (typesetter, view) = (Typesetter(fonts: fonts), view(Self.rowCount / count))
      return try fastest(of: 3) {
        try (0..<count).map { _ in try typesetter.layout(view, width: 375, rules: .ios) }.count
      }.seconds / Double(count)
    }
    let (whole, tenth) = try fastestOfEach(turns: 5) {
      try (seconds(inLayouts: 1), seconds(inLayouts: 10))
    }
    return ProcessCost(
      "\(Self.rowCount) \(job)", whole, against: "a tenth", tenth, unit: "s", limit: 13)
  }

  private func sceneCosts() throws -> [ProcessCost] {
    let job = "\(Self.rowCount) rows as a scene"
    progress(job)
    func cost(of command: String, rows: Int) throws -> (seconds: Double, megabytes: Double) {
      let file = try scratch.write(Self.scene(rows: rows), to: "rows.json")
      let runs = try (0..<5).map { _ in
        try ChildProcess.withPeakMemory([command, "layout", file.path, "--json"], in: scratch)
      }
      return (runs.reduce(.infinity) { min($0, $1.cpuSeconds) }, runs[0].peakBytes / 1e6)
    }
    let whole = try cost(of: command, rows: Self.rowCount)
    var references = [
      ("a tenth", try cost(of: command, rows: Self.rowCount / 10), time: 13.0, memory: 13.0)
    ]
    if let earlier {
      references.append(
        ("the earlier release", try cost(of: earlier, rows: Self.rowCount), 1 / 4, 1 / 2))
    }
    return references.flatMap { name, cost, time, memory in
      [
        ProcessCost(job, whole.seconds, against: name, cost.seconds, unit: "s", limit: time),
        ProcessCost(job, whole.megabytes, against: name, cost.megabytes, unit: "MB", limit: memory),
      ]
    }
  }
}
