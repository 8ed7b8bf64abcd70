package import Typometer
package import TypometerIO

/// Everything that the command says about one measured text.
package final class MeasureAnswer: Sendable {
  package let id: JSONValue?
  package let proposal: Proposal
  package let measurement: TextMeasurement
  package let idealWidth: Double
  package let minWidth: Double
  /// Nil if the text has no inline boxes.
  package let boxes: [PlacedBox]?
  package let glyphs: GlyphLayout?
  /// The request's point, and the position nearest to it.
  package let hit: (point: CGPoint, position: TextPosition)?

  package var options: TextOptions { measurement.source.options }

  /// Completes the answer for a text that is already measured, such as one in a scene.
  ///
  /// If it `isIdeal` it was measured with no proposal, which saves measuring it again.
  package init(
    _ measurement: TextMeasurement, request: borrowing MeasureRequest, typesetter: Typesetter,
    isIdeal: Bool = false
  ) {
    id = request.id
    proposal = Proposal(width: request.width, height: request.height)
    idealWidth = isIdeal ? measurement.width : typesetter.idealWidth(of: measurement.source)
    minWidth = typesetter.minWidth(of: measurement.source)
    boxes = measurement.source.hasBoxes ? typesetter.boxes(of: measurement) : nil
    glyphs = request.glyphs ? typesetter.glyphs(of: measurement) : nil
    hit = request.hit.map { ($0, typesetter.hitMap(of: measurement).position(x: $0.x, y: $0.y)) }
    self.measurement = measurement
  }
}

extension Typesetter {
  package func prepare(_ request: MeasureRequest) throws -> PreparedText {
    if case .text(let text) = request.content, !request.markdown {
      return try prepare(text, attributes: request.attributes, options: request.options)
    }
    return try prepare(
      spans: request.spans(), attributes: request.attributes, options: request.options)
  }

  package func answer(_ request: MeasureRequest) throws -> MeasureAnswer {
    try answer(request, for: prepare(request))
  }

  /// The answer for `text` in place of the request's own content, which saves copying the request.
  ///
  /// An `earlier` answer to the same request saves looking up its fonts.
  package func answer(
    _ request: MeasureRequest, for text: String, after earlier: MeasureAnswer? = nil
  ) throws -> MeasureAnswer {
    guard !request.markdown else { return try answer(request.measuring(text)) }
    let prepared =
      if let earlier { try prepare(text, like: earlier.measurement.source) } else {
        try prepare(text, attributes: request.attributes, options: request.options)
      }
    return try answer(request, for: prepared)
  }

  /// The answers at the twelve type sizes, from the smallest.
  package func answersAtEveryTypeSize(_ request: MeasureRequest) throws -> [MeasureAnswer] {
    let text = try prepare(request)
    return try TypeSize.allCases.map { try answer(request, for: resize(text, typeSize: $0)) }
  }

  private func answer(_ request: MeasureRequest, for text: PreparedText) throws -> MeasureAnswer {
    let measurement = measure(text, width: request.width, height: request.height)
    try measurement.checkLineCount()
    return MeasureAnswer(
      measurement, request: request, typesetter: self,
      isIdeal: request.width == nil && request.height == nil)
  }
}
