import Typometer
import TypometerTools

extension Command {
  static let layout = Command(
    name: "layout", operands: "SCENE.json", summary: "Give the frames and guides of a view tree",
    details: """
      A scene describes SwiftUI views in JSON. The flags override its environment and proposal. \
      In a batch, each line is a scene, and the flags give its defaults.
      """,
    sections: [
      Section("Input", [.batch, .jobs]),
      .font,
      Section("Environment and proposal", Flag.measureKeys(in: [.text, .proposal])),
      Section("Output", [.json] + Flag.measureKeys(in: [.answer], except: ["id"])),
    ],
    examples: [
      "typometer layout Examples/price-row.json",
      "typometer layout Examples/price-row.json --type-size accessibility3 --width 390 --json",
    ]
  ) { arguments in
    let job = try MeasureJob(arguments)
    if arguments.has(.batch), !arguments.operands.isEmpty {
      throw TypometerError(message: "give either a scene or --batch, not both")
    }
    if let path = try job.file(.batch) { return try job.answerScenes(at: path) }
    try job.showScene(at: arguments.soleOperand("a scene's file, or - for standard input"))
    return .done
  }
}

extension MeasureJob {
  fileprivate func answerScenes(at path: String) throws -> ExitStatus {
    let batch = Batch(workers: workers) { [request] json, typesetter, writer in
      let scene = try Scene(json, defaults: request)
      try SceneAnswer(scene.layout(with: typesetter), of: scene, typesetter: typesetter).write(
        to: &writer)
    }
    return try batch.run(path: path) ? .done : .found
  }

  fileprivate func showScene(at path: String) throws {
    let scene = try Scene(file: path, overrides: arguments.measureLayer())
    let output = try withErrors(inFile: path) {
      let result = try scene.layout(with: typesetter)
      let answer = try SceneAnswer(result, of: scene, typesetter: typesetter)
      guard printsJSON else { return Array(ViewTree(try result.placedViews()).rendered().utf8) }
      var writer = JSONWriter()
      writer.line(answer.write)
      return writer.bytes
    }
    try Console.write(output)
  }
}
