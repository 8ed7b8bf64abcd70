package import Typometer

/// Draws many texts for one web page, as `<svg>` elements that share their glyphs.
package struct InlineSVG {
  /// How many points are shown above and below a text that is in no list row.
  private static let context = 32.0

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

  /// An element that shows the part of a layout around a text, which is marked: its list row, or
  /// else a band across the layout. It has its own colours, on white.
  package mutating func element(around text: PlacedText, in layout: LayoutResult) throws -> String {
    var options = Illustrator.Options(annotations: .faults)
    options.showsScrolledContent = true
    let figure = try LayoutFigure(
      layout, labeller: Labeller(typesetter: typesetter), options: options)
    let views = figure.views
    guard
      let index = views.lastIndex(where: {
        $0.frame == text.frame && $0.text?.string == text.string
      })
    else { return element(for: text.measurement) }

    let row = figure.ancestors(ofViewAt: index).first { views[$0].isListRow }.map {
      figure.areas[$0]
    }
    let (root, area) = (figure.areas[0], figure.areas[index])
    let near = area.expanded(by: Self.context).intersection(root) ?? area
    let height = (row ?? near).union(area).expanded(by: 3)
    // A text far along a scroll view would otherwise bring all that is before it.
    let across = area.intersection(root) == nil ? area.expanded(by: Self.context) : root
    let band = TextRect(x: across.x, y: height.y, width: across.width, height: height.height)
      .union(area.expanded(by: 3)).roundedOutward

    var picture = Picture(title: text.measurement.shownText)
    picture.fill(band, Theme.paper)
    picture.draw(try figure.picture(within: band) { $0 == index ? Theme.fault : nil })
    return writer.fragment(picture, showing: band)
  }

  /// An invisible element that the page must hold once, anywhere. Read it after the last text.
  package var definitions: String {
    #"<svg width="0" height="0" style="position:absolute" aria-hidden="true">"#
      + writer.definitions + "</svg>"
  }

  private func finite(_ length: Double) -> Double? { length.isFinite ? length : nil }
}
