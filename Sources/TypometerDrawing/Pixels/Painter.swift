import Typometer

/// Paints a picture's marks into pixels.
struct Painter {
  private var image: Pixmap
  private let rasterizer: Rasterizer
  private let shapes: GlyphShapes
  /// The pixels of this image and of those that wait for it, since each layer has its own.
  private let pixelsInUse: Double

  static func paint(_ canvas: Canvas) throws(TypometerError) -> Pixmap {
    let width = max(1, (canvas.width - fitTolerance).rounded(.up))
    let height = max(1, (canvas.height - fitTolerance).rounded(.up))
    func refusal(_ limit: Double, _ unit: String) -> TypometerError {
      TypometerError(
        kind: .limitExceeded,
        message: "the PNG would be \(plainNumber(width)) by \(plainNumber(height)) pixels, over "
          + "the limit of \(plainNumber(limit)) \(unit)")
    }
    guard width * height <= Limits.picturePixels else {
      throw refusal(Limits.picturePixels, "pixels in a picture")
    }
    guard max(width, height) <= Limits.pictureSide else {
      throw refusal(Limits.pictureSide, "on a side")
    }
    var painter = Painter(
      image: Pixmap(width: Int(width), height: Int(height)), rasterizer: try Rasterizer(),
      shapes: GlyphShapes(), pixelsInUse: width * height)
    let page = PixelTransform(origin: .init(0, 0), scale: canvas.scale)
    try painter.paint(canvas.picture, page.moved(to: .init(-canvas.viewBox.x, -canvas.viewBox.y)))
    return painter.image
  }

  private mutating func paint(_ picture: Picture, _ transform: PixelTransform)
    throws(TypometerError)
  {
    for mark in picture.marks {
      switch mark {
      case .fill(let outline, .color(let color)):
        image.blend(color, over: spans(of: outline, transform))
      case .fill(let outline, .gradient(let gradient)):
        image.blend(gradient, transform, over: spans(of: outline, transform))
      case .line(let start, let end, let pen):
        for dash in pen.outlines(from: start, to: end) {
          image.blend(pen.color, over: spans(of: dash, transform))
        }
      case .decoration(let outline, let color):
        image.blend(color ?? RGBAColor(.black), over: spans(of: outline, transform))
      case .glyphs(let run, let color):
        let unit = run.size / run.instance.face.unitsPerEm
        for glyph in run.glyphs {
          paint(
            shapes[GlyphShapes.Key(glyph.id, of: run.instance)], color ?? RGBAColor(.black),
            transform.moved(to: .init(glyph.x, glyph.y), unit: unit))
        }
      case .image(let bitmap, let area):
        paint(bitmap.pixels, in: area, transform)
      case .picture(let part, let origin):
        try paint(part, transform.moved(to: origin))
      case .layer(let part, let clip, let opacity):
        try paint(layer: part, clip: clip, opacity: opacity, transform)
      }
    }
  }

  private mutating func paint(_ shape: GlyphShape, _ color: RGBAColor, _ transform: PixelTransform)
  {
    switch shape {
    case .layers(let layers):
      for layer in layers {
        let color = layer.color.map(RGBAColor.init) ?? color
        image.blend(color, over: spans(of: layer.outline, transform))
      }
    case .bitmap(let bitmap):
      paint(bitmap.image, in: bitmap.area, transform)
    }
  }

  private mutating func paint(_ pixels: Pixmap, in area: TextRect, _ transform: PixelTransform) {
    image.blend(
      pixels, from: transform(.init(area.x, area.y)), to: transform(.init(area.maxX, area.maxY)))
  }

  private mutating func paint(
    layer part: Picture, clip: Outline?, opacity: Double, _ transform: PixelTransform
  ) throws(TypometerError) {
    // A line's width reaches a little past a picture's bounds.
    let area = part.bounds.expanded(by: 2)
    let (start, end) = (transform(.init(area.x, area.y)), transform(.init(area.maxX, area.maxY)))
    let columns = Range(touching: start.x, end.x, within: image.width)
    let rows = Range(touching: start.y, end.y, within: image.height)
    guard !columns.isEmpty, !rows.isEmpty else { return }
    let pixels = pixelsInUse + Double(columns.count * rows.count)
    guard pixels <= Limits.layerPixels else {
      throw TypometerError(
        kind: .limitExceeded,
        message: "the clips and opacities within each other would need more pixels than the limit "
          + "of \(plainNumber(Limits.layerPixels))")
    }
    var layer = Painter(
      image: Pixmap(width: columns.count, height: rows.count), rasterizer: rasterizer,
      shapes: shapes, pixelsInUse: pixels)
    let inner = PixelTransform(
      origin: .init(
        transform.origin.x - Double(columns.lowerBound),
        transform.origin.y - Double(rows.lowerBound)
      ), scale: transform.scale)
    try layer.paint(part, inner)
    image.blend(
      layer.image, at: (columns.lowerBound, rows.lowerBound), opacity: opacity,
      over: layer.spans(of: clip ?? Outline(area), inner))
  }

  private func spans(of outline: Outline, _ transform: PixelTransform) -> [Rasterizer.Span] {
    rasterizer.spans(of: outline, transform, width: image.width, height: image.height)
  }
}

extension Limits {
  fileprivate static let layerPixels = 3 * picturePixels
}
