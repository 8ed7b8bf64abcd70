import Typometer
import TypometerScenes

/// One text in one language, ready to be tried in its box at any type size.
struct BoxedText {
  private enum Content {
    case alone(PreparedText)
    case inScene(StringBox.Slot, [TextSpan])
  }

  let box: StringBox
  private let content: Content
  private var request: MeasureRequest

  init(
    _ spans: [TextSpan], language: String, isRightToLeft: Bool, in box: StringBox,
    setter: Typesetter
  ) throws {
    self.box = box
    request = box.request
    request.attributes.language = language
    request.options.typeSize = box.typeSizes.first ?? .large
    // An app runs in its language's direction, even where a string starts with a Latin name.
    if request.options.direction == .auto {
      request.options.direction = isRightToLeft ? .rtl : .ltr
    }

    if let slot = box.slot {
      content = .inScene(slot, spans)
    } else {
      content = .alone(
        try setter.prepare(spans: spans, attributes: request.attributes, options: request.options))
    }
  }

  /// Nil where a `viewThatFits` leaves the text out. `widthFactor` gives it that much more room.
  func fit(at size: TypeSize, widthFactor: Double = 1, by setter: Typesetter) throws -> Fit? {
    switch content {
    case .alone(let prepared):
      let text =
        size == prepared.options.typeSize ? prepared : setter.resize(prepared, typeSize: size)
      let width = request.width.map { $0 * widthFactor }
      return Fit(text, width: width, height: request.height, setter: setter)

    case .inScene(let slot, let spans):
      var scene = slot.scene
      scene.request = request
      scene.request.options.typeSize = size
      let replacement = TextReplacement(
        id: slot.node, spans: spans, language: request.attributes.language, widthFactor: widthFactor
      )
      let result = try scene.layout(with: setter, replacing: replacement)
      guard let text = result.texts[slot.node], let room = result.textProposals[slot.node] else {
        return nil
      }
      return Fit(
        text.source, width: room.width.map { $0 * widthFactor }, height: room.height, setter: setter
      )
    }
  }
}
