internal import Foundation
internal import Typometer

/// Times the layout of many rows, in the library and as a scene, against a tenth as many.
struct LayoutSuite {
  private static let rowCount = 10_000

  /// The path of the release command.
  let command: String
  let scratch: Scratch
  let fonts: FontLibrary

  func run() throws -> [ProcessCost] {
    let library = try growth("rows in the library", unit: "s") {
      try seconds(for: Self.boxes(rows: $0))
    }
    let settings = try growth("rows of settings", unit: "s") {
      try seconds(for: Self.settings(rows: $0))
    }
    let runs = try Dictionary(
      uniqueKeysWithValues: [Self.rowCount, Self.rowCount / 10].map {
        ($0, try sceneRuns(rows: $0))
      })
    return [
      library, settings,
      try growth("rows as a scene", unit: "s") { runs[$0]?.map(\.cpuSeconds).min() ?? .nan },
      try growth("rows as a scene", unit: "MB") { (runs[$0]?.first?.peakBytes ?? .nan) / 1e6 },
    ]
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

  /// The time includes building the rows, which `ForEach` leaves to the layout, and freeing them.
  private func seconds(for view: some View) throws -> Double {
    let typesetter = Typesetter(fonts: fonts)
    return try fastest(of: 9) { try typesetter.layout(view, width: 375, rules: .ios).size }.seconds
  }

  private func sceneRuns(rows: Int) throws -> [(cpuSeconds: Double, peakBytes: Double)] {
    let file = try scratch.write(Self.scene(rows: rows), to: "rows.json")
    return try (0..<5).map { _ in
      try ChildProcess.withPeakMemory([command, "layout", file.path, "--json"], in: scratch)
    }
  }

  private func growth(_ job: String, unit: String, cost: (_ rows: Int) throws -> Double) throws
    -> ProcessCost
  {
    progress(job)
    return try ProcessCost(
      "\(Self.rowCount) \(job)", cost(Self.rowCount), against: "a tenth", cost(Self.rowCount / 10),
      unit: unit, limit: 13)
  }
}
