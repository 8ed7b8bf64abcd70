import Typometer
import TypometerIO
import TypometerScenes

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
      .scenePictures,
    ],
    examples: [
      "typometer layout Examples/price-row.json",
      "typometer layout Examples/price-row.json --type-size accessibility3 --width 390 --json",
      "typometer layout Examples/price-row.json --svg price-row.svg",
    ]
  ) { arguments in
    try arguments.forbid(Flag.pictureFiles, with: .batch)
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
    let result = try withErrors(inFile: path) { try scene.layout(with: typesetter) }
    let answer = try withErrors(inFile: path) {
      try SceneAnswer(result, of: scene, typesetter: typesetter)
    }
    func views() throws -> [PlacedView] { try withErrors(inFile: path, result.placedViews) }

    try pictures?.write(for: scene.request.options) { illustrator in
      // A guide that fails is the scene's fault, and a picture that is too large is not.
      _ = try views()
      return try illustrator.picture(of: result)
    }
    for diagnostic in result.diagnostics {
      Program.warn(TypometerError(message: diagnostic.description).inFile(path))
    }
    guard printsJSON else { return try print(table: ViewTree(views()).rendered()) }
    var writer = JSONWriter()
    writer.line(answer.write)
    try Console.write(writer.bytes)
  }
}
