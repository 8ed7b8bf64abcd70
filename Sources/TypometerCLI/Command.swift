import Typometer

/// One of `typometer`'s commands. This description drives parsing, help, the manual page and
/// completions.
struct Command: Sendable {
  /// A heading in the help, and the flags under it.
  struct Section: Sendable {
    let title: String
    let flags: [Flag]

    init(_ title: String, _ flags: [Flag]) { (self.title, self.flags) = (title, flags) }
  }

  let name: String
  /// As in a usage line: `[TEXT ...]`.
  let operands: String
  /// A phrase without a full stop.
  let summary: String
  /// A paragraph, which help wraps.
  let details: String
  let sections: [Section]
  /// Whole command lines, the most typical first.
  let examples: [String]
  /// Does the work. An error that it throws is printed, and gives `ExitStatus.refused`.
  let run: @Sendable (Arguments) throws -> ExitStatus

  var flags: [Flag] { sections.flatMap(\.flags) + [.help] }

  static func named(_ name: String) throws -> Command {
    guard let command = all.first(where: { $0.name == name }) else {
      throw TypometerError.unknown("command", name, among: all.map(\.name))
    }
    return command
  }
}

enum ExitStatus: Int32, CaseIterable {
  case done = 0
  case found = 1
  case refused = 2

  var meaning: String {
    switch self {
    case .done: "Done"
    case .found: "An audit found something, or a batch held a bad request"
    case .refused: "Bad usage, unreadable input, or output that could not be written"
    }
  }
}
