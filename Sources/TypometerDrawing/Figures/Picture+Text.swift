import Typometer

extension Picture {
  /// A text's glyphs and inline boxes, with the top left of its box at the origin.
  init(_ measurement: TextMeasurement, typesetter: Typesetter, color: RGBAColor?) {
    self.init()
    reserve(measurement.box)
    for box in typesetter.boxes(of: measurement) {
      fill(box.frame, Theme.unpainted, cornerRadius: 2)
    }
    draw(typesetter.glyphs(of: measurement), color)
  }

  /// Draws a text's box, its exclusions and a faint line under each line, to lie behind its glyphs.
  mutating func drawBox(of text: TextMeasurement) {
    fill(text.box, Theme.boxFill)
    for area in text.source.options.exclusions.compactMap(text.box.intersection) {
      fill(area, Theme.unpainted)
    }
    border(text.box, Theme.boxEdge)
    for y in text.lines.map(\.baseline) {
      line(from: Point(0, y), to: Point(text.width, y), Pen(color: Theme.baseline.opacity(0.25)))
    }
  }
}

extension TextMeasurement {
  var box: TextRect { TextRect(x: 0, y: 0, width: width, height: height) }

  /// The characters that are shown, line by line.
  var shownText: String { lines.map(\.text).joined(separator: "\n") }

  /// The x of the box in a wider room, where a view with the text's own alignment would put it.
  func x(inRoomOf room: Double) -> Double {
    source.options.alignment.offset(spare: max(0, room - width), isRightToLeft: isRightToLeft)
  }
}
