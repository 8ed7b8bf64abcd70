import Synchronization
import Typometer
import TypometerIO
import TypometerScenes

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
      .textPictures,
    ],
    examples: [
      "typometer measure \"Lines cast off at dawn\" --style headline --width 120",
      "typometer measure \"Save changes\" --font system --rules ios --width 90 --line-limit 1",
      "typometer measure --file labels.txt --each-line --width 320 --json",
      "typometer measure \"Lines cast off at dawn\" --width 120 --svg label.svg --grid 4",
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
      try job.show(job.texts().map { try job.typesetter.answer(job.request, for: $0) })
    }
    return .done
  }
}

extension Flag {
  fileprivate static let eachLine = Flag(
    "each-line", .toggle, "Take each line of the file as a text, and skip blank ones")
}

extension MeasureJob {
  fileprivate func answerBatch(at path: String) throws -> ExitStatus {
    // One thread gathers the answers in their order.
    let draws = pictures != nil
    let drawn = Mutex<[MeasureAnswer]>([])
    let workers = draws ? Workers(count: 1, fonts: typesetter.fonts) : workers
    let batch = Batch(workers: workers) { [request] json, typesetter, writer in
      let answer = try typesetter.answer(request.applying(json))
      if draws { drawn.withLock { $0.append(answer) } }
      answer.write(to: &writer)
    }
    let allWereGood = try batch.run(path: path)
    try draw(drawn.withLock { $0 })
    return allWereGood ? .done : .found
  }

  fileprivate func answerEachLine(at path: String) throws {
    let lines = EachLine(path: path, request: request, workers: workers)
    if printsJSON, pictures == nil { try lines.streamJSON() } else { try show(lines.answers()) }
  }

  private func draw(_ answers: [MeasureAnswer]) throws {
    try pictures?.write(for: answers.first?.options ?? request.options) {
      try $0.picture(of: answers)
    }
  }

  fileprivate func show(_ answers: [MeasureAnswer]) throws {
    try draw(answers)
    guard printsJSON else { return try print(table: AnswerTable(answers).rendered()) }
    var writer = JSONWriter()
    for answer in answers { writer.line(answer.write) }
    try Console.write(writer.bytes)
  }
}
