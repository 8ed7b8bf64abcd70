/// The text of `--help`.
enum Help {
  private static let columns = 100

  static var overview: String {
    let paragraphs = [
      "\(Program.summary).\n",
      "Usage: \(Program.name) COMMAND [FLAGS]\n",
      "Commands:\n" + list(Command.all.map { ("\($0.name) \($0.operands)", $0.summary) }),
      paragraph(Program.conventions),
      "Flags:\n" + list(Program.flags.map { ($0.usage, $0.description) }),
      examples(Command.all.compactMap(\.examples.first)),
      "Exit status:\n" + list(ExitStatus.allCases.map { ("\($0.rawValue)", $0.meaning) }),
      "Run \"\(Program.name) COMMAND --help\" for a command's flags.\n",
    ]
    return paragraphs.joined(separator: "\n")
  }

  static func page(for command: Command) -> String {
    let termWidth = command.flags.map(\.usage.count).max()
    let sections = command.sections.map { section in
      "\(section.title):\n" + list(section.flags.map { ($0.usage, $0.description) }, termWidth)
    }
    let opening = [
      "Usage: \(command.usage)\n",
      paragraph("\(command.summary). \(command.details)"),
      examples(command.examples),
    ]
    return (opening + sections).joined(separator: "\n")
  }

  private static func paragraph(_ text: String) -> String {
    wrap(text, to: columns).map { $0 + "\n" }.joined()
  }

  private static func examples(_ lines: [String]) -> String {
    "Examples:\n" + lines.map { "  \($0)\n" }.joined()
  }

  private static func list(_ entries: [(term: String, meaning: String)], _ width: Int? = nil)
    -> String
  {
    let termWidth = width ?? entries.map(\.term.count).max() ?? 0
    let indent = String(repeating: " ", count: termWidth + 4)
    return entries.map { term, meaning in
      let lines = wrap(meaning, to: columns - indent.count).joined(separator: "\n" + indent)
      return "  \(term)\(indent.dropFirst(term.count + 2))\(lines)\n"
    }.joined()
  }

  private static func wrap(_ text: String, to width: Int) -> [String] {
    text.split(whereSeparator: \.isWhitespace).reduce(into: []) { lines, word in
      if let last = lines.last, last.count + 1 + word.count <= width {
        lines[lines.count - 1] += " \(word)"
      } else {
        lines.append(String(word))
      }
    }
  }
}

extension Command {
  /// `typometer scale TEXT [FLAGS]`.
  var usage: String {
    [Program.name, name, operands, sections.isEmpty ? "" : "[FLAGS]"].filter { !$0.isEmpty }
      .joined(separator: " ")
  }
}

extension Flag {
  /// `--width PT`.
  var usage: String { spelling + (syntax.placeholder.map { " " + $0 } ?? "") }

  /// The summary, and the names to choose from.
  var description: String {
    syntax.choices.isEmpty ? summary : "\(summary): \(syntax.choices.joined(separator: ", "))"
  }
}
