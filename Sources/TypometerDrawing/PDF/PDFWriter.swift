import Typometer

/// Writes a picture as a PDF of one page. Sections cited are those of ISO 32000-1.
struct PDFWriter {
  private var file = PDFFile()
  private let shapes = GlyphShapes()
  private var text: PDFText
  /// The one resource dictionary, which the page and all forms share.
  private let resources: PDFFile.Reference
  /// Its entries, by category.
  private var entries: [String: [String]] = [:]
  private var opacities: [Double: String] = [:]
  private var images: [Bitmap: String] = [:]
  private var glyphForms: [GlyphShapes.Key: String] = [:]

  static func document(_ canvas: Canvas) -> [UInt8] {
    var writer = PDFWriter(canvas.picture)
    return writer.document(canvas)
  }

  private init(_ picture: Picture) {
    text = PDFText(picture, shapes: shapes)
    resources = file.reserve()
  }

  private mutating func document(_ canvas: Canvas) -> [UInt8] {
    // A page's y runs upward, and a picture's downward.
    let (scale, area) = (canvas.scale, canvas.viewBox)
    let flip = [scale, 0, 0, -scale, -area.x * scale, area.maxY * scale]
    let operators = "\(flip.pdf) cm\n" + operators(for: canvas.picture)
    let contents = file.add(stream: operators.utf8)
    entries["Font"] = text.writeFonts(to: &file)
    let categories = entries.sorted { $0.key < $1.key }.map {
      "/\($0) << \($1.joined(separator: " ")) >>"
    }
    file.set(resources, to: "<< \(categories.joined(separator: "\n")) >>")

    let pages = file.reserve()
    let page = file.add(
      """
      << /Type /Page /Parent \(pages) /MediaBox [0 0 \([canvas.width, canvas.height].pdf)]
      /Group << /S /Transparency /CS /DeviceRGB >> /Resources \(resources) /Contents \(contents) >>
      """)
    file.set(pages, to: "<< /Type /Pages /Kids [\(page)] /Count 1 >>")
    let catalog = file.add("<< /Type /Catalog /Pages \(pages) >>")
    let info = file.add("<< /Producer (Typometer) >>")
    return file.bytes(catalog: catalog, info: info)
  }

  /// Each mark leaves the graphics state as it found it.
  private mutating func operators(for picture: Picture) -> String {
    var result = ""
    for mark in picture.marks {
      result += "q "
      switch mark {
      case .fill(let outline, .color(let color)):
        result += fill(outline, color)
      case .fill(let outline, .gradient(let gradient)):
        result += fill(outline, gradient, within: picture.bounds)
      case .line(let start, let end, let pen):
        result += fill(Outline(pen.outlines(from: start, to: end).flatMap(\.segments)), pen.color)
      case .decoration(let outline, let color):
        result += fill(outline, color ?? RGBAColor(.black))
      case .glyphs(let run, let color):
        result += operators(for: run, color ?? RGBAColor(.black))
      case .image(let image, let area):
        result += draw(image, in: area)
      case .picture(let part, let origin):
        result += "1 0 0 1 \([origin.x, origin.y].pdf) cm\n" + operators(for: part)
      case .layer(let part, let clip, let opacity):
        result += clip.map { "\($0.pdf)W n\n" } ?? ""
        let content = operators(for: part)
        if opacity < 1 {
          let group = group(content, within: part.bounds, colorSpace: "RGB")
          result += setOpacity(opacity) + "\(name(group, in: "XObject")) Do "
        } else {
          result += content
        }
      }
      result += "Q\n"
    }
    return result
  }

  private mutating func operators(for run: GlyphRun, _ color: RGBAColor) -> String {
    let (shown, others) = text.operators(for: run)
    var result = setColor(color) + shown
    let unit = run.size / run.instance.face.unitsPerEm
    for glyph in others {
      let key = GlyphShapes.Key(glyph.id, of: run.instance)
      let form = glyphForms[key] ?? name(write(shapes[key]), in: "XObject")
      glyphForms[key] = form
      result += "q \([unit, 0, 0, unit, glyph.x, glyph.y].pdf) cm \(form) Do Q\n"
    }
    return result
  }

  /// A form in font units. Where it sets no colour, it has the text's.
  private mutating func write(_ glyph: GlyphShape) -> PDFFile.Reference {
    var content = ""
    switch glyph {
    case .layers(let layers):
      for layer in layers {
        let color = layer.color.map { setColor(RGBAColor(rgba: $0)) } ?? ""
        content += "q \(color)\(layer.outline.pdf)f Q\n"
      }
    case .bitmap(let bitmap):
      content = draw(Bitmap(bitmap.image), in: bitmap.area)
    }
    // A font's coordinates have 16 bits.
    return file.add(
      stream: content.utf8,
      "/Subtype /Form /BBox [-32767 -32767 32767 32767] /Resources \(resources)")
  }

  private mutating func fill(_ outline: Outline, _ color: RGBAColor) -> String {
    outline.segments.isEmpty ? "" : setColor(color) + outline.pdf + "f "
  }

  private mutating func setColor(_ color: RGBAColor) -> String {
    "\([color.red, color.green, color.blue].pdf) rg "
      + (color.opacity < 1 ? setOpacity(color.opacity) : "")
  }

  private mutating func setOpacity(_ opacity: Double) -> String {
    let state = opacities[opacity] ?? name(file.add("<< /ca \(opacity.pdf) >>"), in: "ExtGState")
    opacities[opacity] = state
    return "\(state) gs "
  }

  /// A shading has no alpha, so a second one, in grey, masks it (section 11.6.5.2).
  private mutating func fill(_ outline: Outline, _ gradient: AxialGradient, within area: TextRect)
    -> String
  {
    guard !outline.segments.isEmpty else { return "" }
    var result = "\(outline.pdf)W n "
    if gradient.stops.contains(where: { $0.color.opacity < 1 }) {
      let alphas = shading(gradient, colorSpace: "Gray") { [$0.opacity] }
      let mask = group("\(alphas) sh", within: area, colorSpace: "Gray")
      let state = file.add("<< /SMask << /S /Luminosity /G \(mask) >> >>")
      result += "\(name(state, in: "ExtGState")) gs "
    }
    return result + shading(gradient, colorSpace: "RGB") { [$0.red, $0.green, $0.blue] } + " sh "
  }

  /// An axial shading, stitched from a linear function for each pair of stops (section 8.7.4.5.3).
  private mutating func shading(
    _ gradient: AxialGradient, colorSpace: String, components: (RGBAColor) -> [Double]
  ) -> String {
    let pairs = zip(gradient.stops, gradient.stops.dropFirst()).filter { $0.location < $1.location }
    let functions = pairs.map {
      "<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [\(components($0.color).pdf)] "
        + "/C1 [\(components($1.color).pdf)] >>\n"
    }
    let axis = [gradient.start.x, gradient.start.y, gradient.end.x, gradient.end.y]
    let shading = file.add(
      """
      << /ShadingType 2 /ColorSpace /Device\(colorSpace) /Coords [\(axis.pdf)] /Extend [true true]
      /Function << /FunctionType 3 /Domain [0 1] /Functions [\(functions.joined())]
      /Bounds [\(pairs.dropFirst().map(\.0.location).pdf)]
      /Encode [\(pairs.flatMap { _ in [0.0, 1] }.pdf)] >> >>
      """)
    return name(shading, in: "Shading")
  }

  /// A form that is composited as a whole (section 11.6.6).
  private mutating func group(_ content: String, within area: TextRect, colorSpace: String)
    -> PDFFile.Reference
  {
    let box = area.expanded(by: 2)
    return file.add(
      stream: content.utf8,
      """
      /Subtype /Form /BBox [\([box.x, box.y, box.maxX, box.maxY].pdf)] /Resources \(resources)
      /Group << /S /Transparency /I true /CS /Device\(colorSpace) >>
      """)
  }

  private mutating func draw(_ image: Bitmap, in area: TextRect) -> String {
    let name = images[image] ?? name(write(image), in: "XObject")
    images[image] = name
    return "\([area.width, 0, 0, -area.height, area.x, area.maxY].pdf) cm \(name) Do "
  }

  private mutating func write(_ image: Bitmap) -> PDFFile.Reference {
    var pixels = image.pixels
    func header(_ colorSpace: String) -> String {
      "/Subtype /Image /Width \(pixels.width) /Height \(pixels.height) /BitsPerComponent 8 "
        + "/Interpolate true /ColorSpace /Device\(colorSpace)"
    }
    if let jpeg = image.jpeg {
      return file.add(stream: jpeg.file, header(jpeg.isGray ? "Gray" : "RGB"), filter: "DCTDecode")
    }
    pixels.divideByAlpha()
    var (colors, alphas) = ([UInt8](), [UInt8]())
    for pixel in stride(from: 0, to: pixels.bytes.count, by: 4) {
      colors += pixels.bytes[pixel..<pixel + 3]
      alphas.append(pixels.bytes[pixel + 3])
    }
    let mask = alphas.contains { $0 < 255 } ? file.add(stream: alphas, header("Gray")) : nil
    return file.add(stream: colors, header("RGB") + (mask.map { " /SMask \($0)" } ?? ""))
  }

  /// Lists an object among the resources, and returns the name that operators know it by.
  private mutating func name(_ object: PDFFile.Reference, in category: String) -> String {
    let name = "/\(category.prefix(1))\(entries[category]?.count ?? 0)"
    entries[category, default: []].append("\(name) \(object)")
    return name
  }
}
