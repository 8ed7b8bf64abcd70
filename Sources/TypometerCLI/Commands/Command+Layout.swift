import Typometer
import TypometerIO
import TypometerParsing
import TypometerScenes
import TypometerSource

extension Command {
  static let layout = Command(
    name: "layout", operands: "FILE",
    summary: "Give the frames and guides of a view, from Swift or JSON",
    details: """
      FILE is a SwiftUI source file, or a scene, which describes views in JSON. From Swift it takes \
      the first preview, or the only view that no other uses, and lays it out on an iPhone's screen \
      unless it is given a width or a height. The flags override a scene's environment and proposal. \
      In a batch, each line is a scene, and the flags give its defaults.
      """,
    sections: [
      Section("Input", [.batch, .jobs]),
      Section("Swift", Flag.swiftLayout),
      .font,
      Section("Environment and proposal", Flag.measureKeys(in: [.text, .proposal])),
      Section("Output", [.json] + Flag.measureKeys(in: [.answer], except: ["id"])),
      .scenePictures,
    ],
    examples: [
      "typometer layout Examples/Alignment/Tides.swift --width 240",
      "typometer layout Examples/Harbour/App/BerthRow.swift --sources Examples/Harbour --languages en,de --type-sizes large,accessibility3 --png sheet.png",
      "typometer layout Examples/price-row.json --type-size accessibility3 --width 390 --json",
      "typometer layout Examples/price-row.json --svg price-row.svg",
    ]
  ) { arguments in
    try arguments.forbid(Flag.pictureFiles, with: .batch)
    if !arguments.has(.batch),
      case let path = try arguments.soleOperand(
        "a Swift file, or a scene's file, or - for standard input"),
      SourceLayout.isSwift(path)
    {
      try onDeepStack { try SourceLayout(path: path, arguments: arguments).show() }
      return .done
    }
    if let flag = Flag.swiftLayout.first(where: arguments.has) {
      throw TypometerError(path: flag.spelling, message: "needs a .swift file")
    }
    let job = try MeasureJob(arguments)
    if arguments.has(.batch), !arguments.operands.isEmpty {
      throw TypometerError(message: "give either a scene or --batch, not both")
    }
    if let path = try job.file(.batch) { return try job.answerScenes(at: path) }
    try job.showScene(at: arguments.operands[0])
    return .done
  }
}

extension Flag {
  fileprivate static let swiftLayout: [Flag] = [
    .view, .sources, .exclude, .screen, .languages, .typeSizes,
  ]
}

extension MeasureJob {
  fileprivate func answerScenes(at path: String) throws -> ExitStatus {
    let (parser, sourceRequest) = (
      SwiftParser(), MeasureRequest.source.applying(try arguments.measureLayer())
    )
    let batch = Batch(workers: workers) { [request] json, typesetter, writer in
      guard json["swift"] == nil else {
        return try onDeepStack {
          try SourceAnswer(json, defaults: sourceRequest, parser: parser, typesetter: typesetter)
            .write(to: &writer)
        }
      }
      let scene = try Scene(json, defaults: request)
      try SceneAnswer(scene.layout(with: typesetter), of: scene).write(to: &writer)
    }
    return try batch.run(path: path) ? .done : .found
  }

  fileprivate func showScene(at path: String) throws {
    let scene = try Scene(file: path, overrides: arguments.measureLayer())
    let result = try withErrors(inFile: path) { try scene.layout(with: typesetter) }
    let answer = try withErrors(inFile: path) {
      try SceneAnswer(result, of: scene)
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
