import Foundation
import Typometer
import TypometerIO

@main enum Program {
  static let name = "typometer"
  static let version = "1.0.0"
  static let summary = "Measure and align text as an Apple device would, without one"
  static let conventions = """
    Lengths are points, and text offsets are UTF-8 bytes. A flag's value follows a space or =, and \
    -- ends the flags. Named values may be in any letter case. As a file, - is standard input.
    """

  static func main() {
    // A closed pipe and a file size limit then come back from `write` as errors.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    do {
      exit(try run(words()).rawValue)
    } catch {
      report(error)
      exit(ExitStatus.refused.rawValue)
    }
  }

  /// Prints an error as one line on standard error.
  static func report(_ error: any Error) {
    Console.writeDiagnostic("\(name): \(printable("\(error)"))\n")
  }

  /// The same, for a likely mistake that changes no exit status.
  static func warn(_ warning: TypometerError) { Console.warn(warning) }

  /// `CommandLine.arguments` would repair bytes that are not UTF-8, and we would measure U+FFFD.
  private static func words() throws -> [String] {
    try (0..<Int(CommandLine.argc)).dropFirst().map { index in
      guard let word = CommandLine.unsafeArgv[index].flatMap({ String(validatingCString: $0) })
      else { throw TypometerError(message: "argument \(index) is not UTF-8 text") }
      return word
    }
  }

  private static func run(_ words: [String]) throws -> ExitStatus {
    guard let first = words.first else {
      Console.writeDiagnostic(Help.overview)
      return .refused
    }
    if first == "help" {
      try Console.write(words.count > 1 ? Help.page(for: .named(words[1])) : Help.overview)
    } else if Arguments.isFlag(first) {
      try Console.write(describeProgram(words))
    } else {
      let command = try Command.named(first)
      let arguments = try Arguments(parsing: words.dropFirst(), flags: command.flags)
      guard arguments.has(.help) else { return try command.run(arguments) }
      try Console.write(Help.page(for: command))
    }
    return .done
  }

  /// Answers the flags that stand without a command.
  private static func describeProgram(_ words: [String]) throws -> String {
    let isMisplaced = Command.all.flatMap(\.flags).contains {
      $0.name != Flag.help.name && $0.spelling == words[0].prefix { $0 != "=" }
    }
    guard !isMisplaced else {
      throw TypometerError(message: "name a command before \(quoted(words[0]))")
    }
    let arguments = try Arguments(parsing: words, flags: flags)
    return arguments.has(.version) ? "\(name) \(version)\n" : Help.overview
  }

  static let flags: [Flag] = [.help, .version]
}
