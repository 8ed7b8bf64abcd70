import Typometer
import TypometerTools

extension Command {
  static let measure = Command(
    name: "measure", operands: "[TEXT ...]", summary: "Give the size, baselines and lines of texts",
    details: """
      Each argument is one text. In a batch, each line is a JSON request whose keys are these \
      flags in camelCase, or spans; the flags give its defaults.
      """,
    sections: [
      Section("Input", Flag.measureKeys(in: [.content]) + [.file, .eachLine, .batch, .jobs]),
      .font,
      Section("Box", Flag.measureKeys(in: [.text, .proposal])),
      Section("Output", [.json] + Flag.measureKeys(in: [.answer])),
    ],
    examples: [
      "typometer measure \"Lines cast off at dawn\" --style headline --width 120",
      "typometer measure \"Save changes\" --font system --rules ios --width 90 --line-limit 1",
      "typometer measure --file labels.txt --each-line --width 320 --json",
    ]
  ) { arguments in
    try arguments.forbid([.file, .eachLine], with: .batch)
    let job = try MeasureJob(arguments)
    if let path = try job.file(.batch) { return try job.answerBatch(at: path) }
    if try arguments.isOn(.eachLine) {
      guard let path = try job.file(.file) else {
        throw TypometerError(message: "--each-line needs --file")
      }
      try job.answerEachLine(at: path)
    } else {
      try job.show(job.texts().map { try job.typesetter.answer(job.request.measuring($0)) })
    }
    return .done
  }
}

extension Flag {
  fileprivate static let eachLine = Flag(
    "each-line", .toggle, "Take each non-empty line of the file as a text")
}

extension MeasureJob {
  fileprivate func answerBatch(at path: String) throws -> ExitStatus {
    let batch = Batch(workers: workers) { [request] json, typesetter, writer in
      try typesetter.answer(request.applying(MeasureLayer(json))).write(to: &writer)
    }
    return try batch.run(path: path) ? .done : .found
  }

  fileprivate func answerEachLine(at path: String) throws {
    let lines = EachLine(path: path, request: request, workers: workers)
    if printsJSON { try lines.streamJSON() } else { try show(lines.answers()) }
  }

  fileprivate func show(_ answers: [MeasureAnswer]) throws {
    guard printsJSON else {
      try Console.write(AnswerTable(answers).rendered())
      return
    }
    var writer = JSONWriter()
    for answer in answers { writer.line(answer.write) }
    try Console.write(writer.bytes)
  }
}
