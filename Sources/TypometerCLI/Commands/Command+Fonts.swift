import Typometer
import TypometerIO

extension Command {
  static let fonts = Command(
    name: "fonts", operands: "[NAME]", summary: "List the font families, or describe one font",
    details: """
      NAME is a family, a PostScript name or a font file. Its metrics are in font units, each with \
      the table or outline that it came from.
      """,
    sections: [Section("Flags", Flag.fontSources + [.json])],
    examples: ["typometer fonts Inter", "typometer fonts --font-dir App/Fonts --no-system-fonts"]
  ) { arguments in
    try arguments.allowOperands(atMost: 1)
    let (library, printsJSON) = (try arguments.fontLibrary(), try arguments.isOn(.json))
    var writer = JSONWriter()
    if let name = arguments.operands.first {
      guard !TextAttributes(font: name).usesSystemFont else {
        throw TypometerError(
          message: "\(quoted(name)) has no file to describe; measure --json gives its metrics")
      }
      let font = try library.describe(name)
      writer.line { $0.object(font.writeFields) }
      try Console.write(printsJSON ? writer.text : table(for: font))
    } else {
      let families = library.families()
      for family in families { writer.line { $0.object { $0.field("family", family) } } }
      try Console.write(printsJSON ? writer.text : families.map { printable($0) + "\n" }.joined())
    }
    return .done
  }

  private static func table(for font: FontDescription) -> String {
    var table = Table([.left(), .left()])
    table.add(["family", font.identity.family])
    table.add(["style", font.identity.style])
    table.add(["postScriptName", font.postScriptName ?? "(none)"])
    table.add(["file", font.identity.file ?? "(bundled)"])
    table.add(["index", "\(font.identity.index)"])
    table.add(["unitsPerEm", "\(font.unitsPerEm)"])
    for (name, value, source) in font.metrics {
      table.add([name, "\(shortNumber(value)) (\(source))"])
    }

    func add(_ title: String, _ lines: [String]) {
      table.add([title, lines.first ?? "(none)"])
      for line in lines.dropFirst() { table.add(["", line]) }
    }
    let axes = font.axes.map { axis in
      let range = "\(shortNumber(axis.range.lowerBound)) to \(shortNumber(axis.range.upperBound))"
      return "\(axis.tag) \(range), default \(shortNumber(axis.defaultValue))"
    }
    add("axes", axes)
    let tagsPerLine = 12
    let features = stride(from: 0, to: font.features.count, by: tagsPerLine).map {
      font.features[$0...].prefix(tagsPerLine).joined(separator: " ")
    }
    add("features", features)
    return table.rendered()
  }
}
