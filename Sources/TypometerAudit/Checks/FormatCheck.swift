import Typometer

/// Compares the arguments that a translation takes with those that the app passes.
struct FormatCheck {
  /// Those that any form of the source takes, on any device.
  let passed: Set<Rendition.Argument>

  init(source: Message, key: String, language: LanguageConventions) throws {
    // Where no form prints the number that it counts, a key such as `%@ has %lld` still does.
    var expander = MessageExpander(
      language: language, arguments: SampleArguments(),
      countedArgument: Message.format(key).firstNumber, sparesProse: true)
    guard try expander.renditions(of: source).contains(where: { !$0.arguments.isEmpty }) else {
      passed = []
      return
    }
    // Once a string is formatted, every specifier in it counts, whatever it was meant to be.
    expander.sparesProse = false
    passed = Set(try expander.renditions(of: source).flatMap(\.arguments))
  }

  /// Why `translation` cannot stand in for `source`; nil if it can.
  ///
  /// A plural form's own number is among its arguments whether it prints it or not.
  func fault(in translation: Rendition, standingFor source: Rendition) -> String? {
    let extra = translation.arguments.subtracting(passed).sorted()
    let lacking = source.arguments.subtracting(translation.arguments).sorted()
      .filter { argument in !extra.contains { $0.position == argument.position } }

    let faults =
      extra.map { argument in
        let right = passed.filter { $0.position == argument.position }.min()
        let reading = "reads argument \(argument.position) as \(argument.type.rawValue)"
        return "\(reading), but the source \(right.map { "has \($0.type.rawValue)" } ?? "has none")"
      } + lacking.map { "leaves out argument \($0.position) (\($0.type.rawValue))" }
    return faults.isEmpty ? nil : faults.joined(separator: "; ")
  }
}
