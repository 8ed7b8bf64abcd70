import Typometer
import TypometerIO
import TypometerScenes

extension Command {
  static let scale = Command(
    name: "scale", operands: "TEXT", summary: "Measure a text at all twelve Dynamic Type sizes",
    details: """
      The style is body unless one is given. The table marks the first size at which the text is \
      truncated or a word is split.
      """,
    sections: [
      Section("Input", Flag.measureKeys(in: [.content]) + [.file]),
      .font,
      Section("Box", Flag.measureKeys(in: [.text, .proposal], except: ["typeSize"])),
      Section("Output", [.json] + Flag.measureKeys(in: [.answer])),
      .textPictures,
    ],
    examples: [
      "typometer scale Einstellungen --width 120",
      "typometer scale Einstellungen --font system --rules ios --width 120 --line-limit 1 --json",
      "typometer scale Einstellungen --width 120 --png specimen.png",
    ]
  ) { arguments in
    var defaults = MeasureRequest()
    defaults.attributes.style = .body
    let job = try MeasureJob(arguments, defaults: defaults)
    let texts = try job.texts()
    guard texts.count == 1 else {
      throw TypometerError(message: "give one text; put quotes around one that holds spaces")
    }
    let answers = try job.typesetter.answersAtEveryTypeSize(job.request.measuring(texts[0]))
    try job.pictures?.write(for: job.request.options) { try $0.specimen(of: answers) }
    if job.printsJSON {
      try Console.write(json(for: answers))
    } else {
      try job.print(table: table(for: answers))
    }
    return .done
  }

  private static func json(for answers: [MeasureAnswer]) -> String {
    var writer = JSONWriter()
    for answer in answers {
      writer.object {
        $0.field("typeSize", answer.options.typeSize.rawValue)
        answer.writeFields(to: &$0)
      }
      writer.endLine()
    }
    return writer.text
  }

  private static func table(for answers: [MeasureAnswer]) -> String {
    var table = AnswerTable(answers)
    var names = answers.map(\.options.typeSize.rawValue)
    let first = answers.firstIndex { $0.measurement.isTruncated || $0.measurement.brokenWords > 0 }
    if let first {
      let fault = answers[first].measurement.isTruncated ? "truncates" : "splits a word"
      table.footnotes.append("* \(names[first]) is the first size that \(fault)")
      names[first] += " *"
    }
    table.typeSizes = names
    return table.rendered()
  }
}
