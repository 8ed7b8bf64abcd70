import Typometer
import TypometerIO
import TypometerScenes

/// What followed a command's name, sorted into operands and flags.
struct Arguments: Sendable {
  private(set) var operands: [String] = []
  private var given: [(flag: Flag, text: String)] = []

  init(parsing words: some Collection<String>, flags: [Flag]) throws {
    var rest = Array(words)[...]
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        return
      } else if Self.isFlag(word) {
        given.append(try Self.parse(flag: word, followedBy: &rest, among: flags))
      } else {
        operands.append(word)
      }
    }
  }

  /// A lone dash names standard input, and `-5 °C` is a text.
  static func isFlag(_ word: String) -> Bool {
    word.hasPrefix("--") || (word.hasPrefix("-") && word.dropFirst().first?.isLetter == true)
  }

  private static func parse(
    flag word: String, followedBy rest: inout ArraySlice<String>, among flags: [Flag]
  ) throws -> (Flag, String) {
    let parts = word.unicodeScalars.split(
      separator: "=", maxSplits: 1, omittingEmptySubsequences: false
    ).map(String.init)
    let spelling = parts[0] == "-h" ? Flag.help.spelling : parts[0]
    guard let flag = flags.first(where: { $0.spelling == spelling }) else {
      throw refusal(of: spelling, among: flags)
    }
    if parts.count == 2 { return (flag, parts[1]) }
    guard let placeholder = flag.syntax.placeholder else {
      // Whoever carries `"italic": false` over from JSON does not mean to measure "false".
      let hasValue = flag.key != nil && rest.first.flatMap { Bool($0) } != nil
      return (flag, hasValue ? rest.removeFirst() : "true")
    }
    guard let text = rest.popFirst(), !flags.contains(where: { $0.spelling == text }) else {
      throw TypometerError(path: spelling, message: "needs a value (\(placeholder))")
    }
    return (flag, text)
  }

  /// A word that is valid elsewhere is no slip of the hand, so the nearest flag would only mislead.
  private static func refusal(of spelling: String, among flags: [Flag]) -> TypometerError {
    let owners = Command.all.filter { $0.flags.contains { $0.spelling == spelling } }.map(\.name)
    if !owners.isEmpty {
      return TypometerError(
        path: spelling, message: "is a flag only of \(owners.joined(separator: ", "))")
    }
    if MeasureKey.all.contains(where: { $0.syntax == nil && "--" + $0.name == spelling }) {
      return TypometerError(path: spelling, message: "is no flag; give it as JSON, with --batch")
    }
    return .unknown("flag", spelling, among: flags.map(\.spelling))
  }

  /// The flags given, in order.
  var flags: [Flag] { given.map(\.flag) }

  func has(_ flag: Flag) -> Bool { text(flag) != nil }

  /// The value as typed; the last, if the flag is repeated.
  func text(_ flag: Flag) -> String? { texts(flag).last }

  func texts(_ flag: Flag) -> [String] { given.filter { $0.flag.name == flag.name }.map(\.text) }

  /// The value as `read` takes it. An error names the flag.
  func value<Value>(_ flag: Flag, _ read: (JSONValue) throws -> Value) throws -> Value? {
    try json(flag).map { value in try withErrors(within: flag.spelling) { try read(value) } }
  }

  func isOn(_ flag: Flag) throws -> Bool { try value(flag) { try $0.asBoolean() } ?? false }

  func allowOperands(atMost count: Int) throws {
    guard let extra = operands.dropFirst(count).first else { return }
    let advice = count == 0 ? "" : "; put quotes around an argument that holds spaces"
    throw TypometerError(message: "unexpected argument \(quoted(extra))\(advice)")
  }

  /// The one operand. `what` words the error if there is none: "give a scene".
  func soleOperand(_ what: String) throws -> String {
    try allowOperands(atMost: 1)
    guard let operand = operands.first else { throw TypometerError(message: "give \(what)") }
    return operand
  }

  /// Refuses `flag` together with any of `others`, so that none is silently ignored.
  func forbid(_ others: [Flag], with flag: Flag) throws {
    guard has(flag), let other = others.first(where: has) else { return }
    throw TypometerError(message: "\(other.spelling) cannot be used with \(flag.spelling)")
  }

  /// Repeats of a list or a map add up; otherwise the last one counts.
  func json(_ flag: Flag) throws -> JSONValue? {
    guard var text = text(flag) else { return nil }
    switch flag.syntax {
    case .list, .numbers: text = texts(flag).joined(separator: ",")
    default: break
    }
    return try withErrors(within: flag.spelling) { try flag.syntax.value(of: text) }
  }
}
