package import Typometer

/// Draws many texts for one web page, as `<svg>` elements that share their glyphs.
package struct InlineSVG {
  private let typesetter: Typesetter
  private var writer = SVGWriter()

  package init(typesetter: Typesetter) { self.typesetter = typesetter }

  /// An element that shows a text at one CSS pixel to the point, in the CSS `color` around it.
  ///
  /// Given a `width` or a `height`, it draws the box that the text had to fit, and places the text
  /// there by its direction and alignment. The element grows to hold whatever overflows.
  package mutating func element(
    for measurement: TextMeasurement, width: Double? = nil, height: Double? = nil
  ) -> String {
    var picture = Picture(title: measurement.shownText)
    var left = 0.0
    if width != nil || height != nil {
      let box = TextRect(
        x: 0, y: 0, width: width.flatMap(finite) ?? measurement.width,
        height: height.flatMap(finite) ?? measurement.height)
      picture.fill(box, Theme.boxFill)
      picture.border(box, Theme.boxEdge)
      left = measurement.x(inRoomOf: box.width)
    }
    picture.draw(Picture(measurement, typesetter: typesetter, color: nil), at: .init(left, 0))
    return writer.fragment(picture)
  }

  /// An invisible element that the page must hold once, anywhere. Read it after the last text.
  package var definitions: String {
    #"<svg width="0" height="0" style="position:absolute" aria-hidden="true">"#
      + writer.definitions + "</svg>"
  }

  private func finite(_ length: Double) -> Double? { length.isFinite ? length : nil }
}
