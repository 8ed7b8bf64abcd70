package import TypometerSupport

/// Lists the ways that a message can read in one language.
package struct MessageExpander {
  /// Where a string is shown, which decides its device and width variations.
  package struct Display: Hashable, Sendable {
    package var device: String
    /// The room in ems, the unit of a width rule.
    let width: Double

    package init(device: String = "other", width: Double = .infinity) {
      (self.device, self.width) = (device, width)
    }
  }

  let language: LocaleRules
  let arguments: SampleArguments
  /// If nil, every device and width is listed.
  var display: Display?
  /// The argument that a plural counts if none of its forms prints a number.
  var countedArgument: FormatArgument?
  /// See `FormatString.init(_:asProse:)`.
  var readsAsProse = false
  /// What is known of the arguments, in order. Samples stand for the rest.
  package var values: [ArgumentValue] = []

  /// Every combination of forms, up to `Limits.variants`.
  ///
  /// Breadth first from the one that takes `other` throughout, so that what the limit cuts off is
  /// combinations of many unusual forms, and each single form is checked before any of those.
  package func expansions(of message: Message) throws(TypometerError) -> [ExpandedMessage] {
    var byteCount = 0
    var expansions: [ExpandedMessage] = []
    var queue: [Variant] = [[:]]
    while expansions.count < queue.count {
      let wanted = queue[expansions.count]
      var renderer = MessageRenderer(expander: self, wanted: wanted)
      expansions.append(renderer.render(message))
      byteCount += renderer.byteCount
      guard byteCount <= Limits.textBytes else {
        throw TypometerError(
          message: "its variants add up to over the limit of \(Limits.textBytes) bytes")
      }

      // Varying only what comes after the last varied choice reaches each combination once.
      let lastVaried = renderer.openChoices.lastIndex { wanted[$0.name] != nil } ?? -1
      for choice in renderer.openChoices.dropFirst(lastVaried + 1) {
        for form in choice.forms.dropFirst().prefix(Limits.variants - queue.count) {
          queue.append(wanted.merging([choice.name: form]) { $1 })
        }
      }
    }
    return expansions
  }

  /// How `message` reads when it is given the same numbers as `other`, an expansion in any language.
  package func expansion(of message: Message, matching other: ExpandedMessage) -> ExpandedMessage {
    var renderer = MessageRenderer(expander: self, wanted: other.variant, counts: other.counts)
    return renderer.render(message)
  }
}
