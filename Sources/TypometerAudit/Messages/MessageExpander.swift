import TypometerSupport

/// Lists the ways that a message can read in one language.
struct MessageExpander {
  /// What decides the choices that are not the string's own.
  struct Surroundings {
    var device = Message.otherForm
    /// The room in ems, the unit of a width rule.
    var width = Double.infinity
  }

  let language: LanguageConventions
  let arguments: SampleArguments
  /// If nil, every device and width is listed.
  var surroundings: Surroundings?
  /// The argument that a plural counts if none of its forms prints a number.
  var countedArgument: Rendition.Argument?
  /// See `FormatString.init(_:sparingProse:)`.
  var sparesProse = false

  /// Every combination of forms, up to `Limits.variants`.
  ///
  /// Breadth first from the one that takes `other` throughout, so that what the limit cuts off is
  /// combinations of many unusual forms, and each single form is checked before any of those.
  func renditions(of message: Message) throws(TypometerError) -> [Rendition] {
    var byteCount = 0
    var renditions: [Rendition] = []
    var queue: [Variant] = [[:]]
    while renditions.count < queue.count {
      let wanted = queue[renditions.count]
      var walk = MessageWalk(expander: self, wanted: wanted)
      renditions.append(walk.render(message))
      byteCount += walk.byteCount
      guard byteCount <= Limits.textBytes else {
        throw TypometerError(
          message: "its variants add up to over the limit of \(Limits.textBytes) bytes")
      }

      // Varying only what comes after the last varied choice reaches each combination once.
      let lastVaried = walk.openChoices.lastIndex { wanted[$0.name] != nil } ?? -1
      for choice in walk.openChoices.dropFirst(lastVaried + 1) {
        for form in choice.forms.dropFirst().prefix(Limits.variants - queue.count) {
          queue.append(wanted.merging([choice.name: form]) { $1 })
        }
      }
    }
    return renditions
  }

  /// How `message` reads when it is given the same numbers as `other`, a rendition in any language.
  func rendition(of message: Message, matching other: Rendition) -> Rendition {
    var walk = MessageWalk(expander: self, wanted: other.variant, counts: other.counts)
    return walk.render(message)
  }
}
