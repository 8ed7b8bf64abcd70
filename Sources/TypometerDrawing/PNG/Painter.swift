import Typometer

/// Paints a picture's marks into pixels.
struct Painter {
  private var image: Pixmap
  private let rasterizer: Rasterizer
  private let shapes = GlyphShapes()

  static func paint(_ picture: Picture, pixelsPerPoint: Double) throws(TypometerError) -> Pixmap {
    let area = picture.bounds.roundedOutward
    let width = max(1, (area.width * pixelsPerPoint - fitTolerance).rounded(.up))
    let height = max(1, (area.height * pixelsPerPoint - fitTolerance).rounded(.up))
    func refusal(_ limit: Double, _ unit: String) -> TypometerError {
      TypometerError(
        message: "the PNG would be \(plainNumber(width)) by \(plainNumber(height)) pixels, over "
          + "the limit of \(plainNumber(limit)) \(unit); lower --zoom, or use --svg")
    }
    guard width * height <= Limits.picturePixels else {
      throw refusal(Limits.picturePixels, "pixels in a picture")
    }
    guard max(width, height) <= Limits.pictureSide else {
      throw refusal(Limits.pictureSide, "on a side")
    }
    var painter = Painter(
      image: Pixmap(width: Int(width), height: Int(height)), rasterizer: try Rasterizer())
    let page = Placement(origin: .init(0, 0), scale: pixelsPerPoint)
    painter.paint(picture, page.part(at: .init(-area.x, -area.y)))
    return painter.image
  }

  private mutating func paint(_ picture: Picture, _ place: Placement) {
    for mark in picture.marks {
      switch mark {
      case .fill(let outline, let color):
        fill(outline, color, place)
      case .line(let start, let end, let pen):
        for dash in pen.outlines(from: start, to: end) { fill(dash, pen.color, place) }
      case .glyphs(let run, let color):
        let unit = run.size / run.instance.face.unitsPerEm
        for glyph in run.glyphs {
          paint(
            shapes[GlyphShapes.Key(glyph.id, of: run.instance)], color ?? RGBAColor(.black),
            place.part(at: .init(glyph.x, glyph.y), unit: unit))
        }
      case .picture(let part, let origin):
        paint(part, place.part(at: origin))
      }
    }
  }

  private mutating func paint(_ shape: GlyphShape, _ color: RGBAColor, _ place: Placement) {
    switch shape {
    case .layers(let layers):
      for layer in layers { fill(layer.outline, layer.color.map(RGBAColor.init) ?? color, place) }
    case .bitmap(let bitmap):
      image.blend(bitmap.image, place: place.part(at: bitmap.topLeft, unit: bitmap.unitsPerPixel))
    }
  }

  private mutating func fill(_ outline: Outline, _ color: RGBAColor, _ place: Placement) {
    let spans = rasterizer.spans(
      of: outline, place: place, width: image.width, height: image.height)
    image.blend(color, over: spans)
  }
}

extension Pen {
  /// The rectangle that a line paints, or that of each of its dashes.
  fileprivate func outlines(from start: Outline.Point, to end: Outline.Point) -> [Outline] {
    let length = start.distance(to: end)
    guard length > 0 else { return [] }
    let (dx, dy) = ((start.y - end.y) / length * width / 2, (end.x - start.x) / length * width / 2)
    let dash = dash ?? length
    return stride(from: 0, to: length, by: 2 * dash).map { offset in
      let from = start.moved(offset, toward: end)
      let to = start.moved(min(length, offset + dash), toward: end)
      return Outline(corners: [
        .init(from.x + dx, from.y + dy), .init(to.x + dx, to.y + dy),
        .init(to.x - dx, to.y - dy), .init(from.x - dx, from.y - dy),
      ])
    }
  }
}
