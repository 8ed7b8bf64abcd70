import TypometerSupport

/// The arguments that an app passes for one key, as its key and its source string show them.
package struct FormatSignature: Sendable {
  /// Those of the key, and of any form of the source on any device.
  let passed: Set<FormatArgument>
  /// False if the key stands in for the source and names none: the text may be in the code.
  private let isKnown: Bool

  package init(of string: CatalogString, sourceRules: LocaleRules) throws {
    let named = FormatString(string.key, asProse: true).arguments
    // If no plural form prints its count, the type of the count comes from the key, as in `%@ has
    // %lld`.
    var expander = MessageExpander(language: sourceRules, arguments: SampleArguments())
    (expander.countedArgument, expander.readsAsProse) = (named.firstNumber, true)
    let source = string.sourceMessage
    if try named.isEmpty && expander.expansions(of: source).allSatisfy(\.arguments.isEmpty) {
      (passed, isKnown) = ([], string.hasSourceValue)
      return
    }
    // Once a string is formatted, every specifier in it counts, whatever it was meant to be.
    expander.readsAsProse = false
    passed = Set(try expander.expansions(of: source).flatMap(\.arguments) + named)
    isKnown = true
  }

  /// Why `translation` cannot stand in for `source`; nil if it can.
  ///
  /// A plural form may leave out the number that chose it.
  package func fault(in translation: ExpandedMessage, standingFor source: ExpandedMessage)
    -> String?
  {
    guard isKnown else { return nil }
    let extra = translation.arguments.filter { !isPassed($0) }.sorted()
    let lacking = source.printed.filter { argument in
      argument.type != .size && !translation.arguments.contains { $0.position == argument.position }
    }
    let faults =
      extra.map { argument in
        let right = passed.filter { $0.position == argument.position }.min()
        let reading = "reads argument \(argument.position) as \(argument.type.rawValue)"
        return "\(reading), but the source \(right.map { "has \($0.type.rawValue)" } ?? "has none")"
      } + lacking.sorted().map { "leaves out argument \($0.position) (\($0.type.rawValue))" }
    return faults.isEmpty ? nil : faults.joined(separator: "; ")
  }

  private func isPassed(_ argument: FormatArgument) -> Bool {
    passed.contains(argument)
      || argument.type == .size
        && passed.contains(.init(position: argument.position, type: .integer))
  }
}

extension MessageExpander {
  /// An expander for the strings of a key with `signature`.
  package init(
    for signature: FormatSignature, language: LocaleRules, arguments: SampleArguments,
    display: Display
  ) {
    self.init(
      language: language, arguments: arguments, display: display,
      countedArgument: signature.passed.firstNumber, readsAsProse: signature.passed.isEmpty)
  }
}
