import Foundation

/// typometer(1), in roff.
enum ManualPage {
  static var text: String {
    let opening = [
      ".TH TYPOMETER 1 \"\" \"\(Program.name) \(Program.version)\" \"User Commands\"",
      ".SH NAME",
      "\(Program.name) \\- \(escaped(Program.summary))",
      ".SH SYNOPSIS",
      ".B \(Program.name)",
      ".I COMMAND",
      ".RI [ FLAGS ]",
      ".SH DESCRIPTION",
      ".nh",
      ".ad l",
      escaped(Program.conventions),
    ]
    let statuses = ExitStatus.allCases.flatMap { entry("\($0.rawValue)", $0.meaning) }
    let lines =
      opening + Program.flags.flatMap(entry) + Command.all.flatMap(section)
      + [".SH EXIT STATUS"] + statuses
    return lines.map { $0 + "\n" }.joined()
  }

  private static func section(for command: Command) -> [String] {
    let opening = [
      ".SH \(command.name.uppercased())",
      ".B \(escaped(command.usage))",
      ".PP",
      escaped("\(command.summary). \(command.details)"),
    ]
    let examples = [".PP", ".EX"] + command.examples.map(escaped) + [".EE"]
    return opening + examples
      + command.sections.flatMap { [".SS \(escaped($0.title))"] + $0.flags.flatMap(entry) }
  }

  private static func entry(for flag: Flag) -> [String] { entry(flag.usage, flag.description) }

  private static func entry(_ term: String, _ meaning: String) -> [String] {
    [".TP", "\\fB\(escaped(term))\\fR", escaped(meaning)]
  }

  /// One line of text, in which roff finds no request and turns no ASCII into typography.
  private static func escaped(_ text: String) -> String {
    let line = text.unicodeScalars.map { scalar in
      switch scalar {
      case "\\": "\\e"
      case "-": "\\-"
      case "'": "\\(aq"
      case "~": "\\(ti"
      case "\n": " "
      case _ where scalar.isASCII: String(scalar)
      default: String(format: "\\[u%04X]", scalar.value)
      }
    }.joined()
    return line.hasPrefix(".") ? "\\&" + line : line
  }
}
