import Foundation
import Typometer

/// Writes pictures as SVG. Each glyph, image, gradient and clip is defined once, however many pictures use it.
struct SVGWriter {
  private enum Definition: Hashable {
    case glyph(GlyphShapes.Key)
    case image(Bitmap)
    case gradient(AxialGradient)
    case clip(Outline)
  }

  private let shapes = GlyphShapes()
  /// The id of each definition; nil for one that paints nothing, such as a space.
  private var names: [Definition: String?] = [:]
  private var defined = ""

  /// What the elements written so far refer to.
  var definitions: String { "<defs>\n\(defined)</defs>\n" }

  /// A file that stands alone.
  static func document(_ canvas: Canvas) -> String {
    var writer = SVGWriter()
    let content = writer.content(of: canvas.picture)
    let viewport = viewport(showing: canvas.viewBox, scale: canvas.scale)
    return #"<svg xmlns="http://www.w3.org/2000/svg" \#(viewport)>\#n"#
      + title(of: canvas.picture) + writer.definitions + content + "</svg>\n"
  }

  /// An element for a web page, which must also hold the ``definitions``.
  mutating func fragment(_ picture: Picture, showing area: TextRect? = nil) -> String {
    let viewport = Self.viewport(showing: area ?? picture.bounds.roundedOutward)
    return #"<svg \#(viewport) fill="currentColor">"#
      + Self.title(of: picture) + content(of: picture) + "</svg>"
  }

  private static func viewport(showing area: TextRect, scale: Double = 1) -> String {
    let box = [area.x, area.y, area.width, area.height].map(\.svg).joined(separator: " ")
    let (width, height) = ((area.width * scale).svg, (area.height * scale).svg)
    return #"width="\#(width)" height="\#(height)" viewBox="\#(box)" role="img""#
  }

  private static func title(of picture: Picture) -> String {
    picture.title.map { "<title>\(escapedForMarkup($0))</title>\n" } ?? ""
  }

  private mutating func content(of picture: Picture) -> String {
    var text = ""
    for mark in picture.marks {
      switch mark {
      case .fill(let outline, .color(let color)):
        text += #"<path d="\#(outline.svg)"\#(color.svg(as: "fill"))/>\#n"#
      case .fill(let outline, .gradient(let gradient)):
        guard let name = name(of: .gradient(gradient)) else { continue }
        text += ##"<path d="\##(outline.svg)" fill="url(#\##(name))"/>\##n"##
      case .line(let start, let end, let pen):
        text += #"<path d="M\#(start.svg) \#(end.svg)"\#(pen.svg)/>\#n"#
      case .decoration(let outline, let color):
        text += #"<path d="\#(outline.svg)"\#(color?.svg(as: "fill") ?? "")/>\#n"#
      case .glyphs(let run, let color):
        text += element(for: run, color)
      case .image(let image, let area):
        guard let name = name(of: .image(image)) else { continue }
        let across = Float(area.width / Double(image.pixels.width))
        let down = Float(area.height / Double(image.pixels.height))
        let matrix = "matrix(\(across) 0 0 \(down) \(area.x.svg) \(area.y.svg))"
        text += ##"<use href="#\##(name)" transform="\##(matrix)"/>\##n"##
      case .layer(let part, let clip, let opacity):
        let clip = clip.flatMap { name(of: .clip($0)) }.map { ##" clip-path="url(#\##($0))""## }
        let fade = opacity < 1 ? #" opacity="\#(opacity.svg)""# : ""
        text += "<g\(clip ?? "")\(fade)>\(content(of: part))</g>\n"
      case .picture(let part, let origin):
        let move = origin == .init(0, 0) ? "" : #" transform="translate(\#(origin.svg))""#
        let inner = Self.title(of: part) + content(of: part)
        text += move.isEmpty && part.title == nil ? inner : "<g\(move)>\(inner)</g>\n"
      }
    }
    return text
  }

  /// A group in font units, in which each glyph needs only its name and a short number or two.
  private mutating func element(for run: GlyphRun, _ color: RGBAColor?) -> String {
    let scale = run.size / run.instance.face.unitsPerEm
    guard let first = run.glyphs.first, Float(scale) > 0 else { return "" }
    var uses = ""
    for glyph in run.glyphs {
      guard let name = name(of: .glyph(.init(glyph.id, of: run.instance))) else { continue }
      uses += ##"<use href="#\##(name)""##
      for (axis, offset) in [("x", glyph.x - first.x), ("y", glyph.y - first.y)] where offset != 0 {
        uses += #" \#(axis)="\#((offset / scale).rounded().svg)""#
      }
      uses += "/>"
    }
    guard !uses.isEmpty else { return "" }
    let transform = "translate(\(Picture.Point(first.x, first.y).svg)) scale(\(Float(scale)))"
    return #"<g transform="\#(transform)"\#(color?.svg(as: "fill") ?? "")>\#(uses)</g>\#n"#
  }

  private mutating func name(of definition: Definition) -> String? {
    if let known = names[definition] { return known }
    let name = "g\(names.count)"
    let element = element(for: definition, named: name)
    defined += element.map { $0 + "\n" } ?? ""
    names[definition] = .some(element.map { _ in name })
    return element.map { _ in name }
  }

  private func element(for definition: Definition, named name: String) -> String? {
    switch definition {
    case .glyph(let glyph):
      return Self.element(for: shapes[glyph], named: name)
    case .image(let image):
      let (width, height) = (Double(image.pixels.width), Double(image.pixels.height))
      return Self.element(
        for: image, in: TextRect(x: 0, y: 0, width: width, height: height), named: name)
    case .clip(let outline):
      return #"<clipPath id="\#(name)"><path d="\#(outline.svg)"/></clipPath>"#
    case .gradient(let gradient):
      let (start, end) = (gradient.start, gradient.end)
      let stops = gradient.stops.map {
        #"<stop offset="\#(Float($0.location))" stop-color="\#($0.color.hex)" "#
          + #"stop-opacity="\#($0.color.opacity.svg)"/>"#
      }
      return #"<linearGradient id="\#(name)" gradientUnits="userSpaceOnUse" "#
        + #"x1="\#(start.x.svg)" y1="\#(start.y.svg)" x2="\#(end.x.svg)" y2="\#(end.y.svg)">"#
        + stops.joined() + "</linearGradient>"
    }
  }

  private static func element(for shape: GlyphShape, named name: String) -> String? {
    switch shape {
    case .layers(let layers):
      if layers.count == 1, layers[0].color == nil {
        return #"<path id="\#(name)" d="\#(layers[0].outline.svg)"/>"#
      }
      let paths = layers.map { layer in
        let fill = layer.color.map { RGBAColor(rgba: $0).svg(as: "fill") } ?? ""
        return #"<path d="\#(layer.outline.svg)"\#(fill)/>"#
      }
      return layers.isEmpty ? nil : #"<g id="\#(name)">\#(paths.joined())</g>"#
    case .bitmap(let bitmap):
      return element(for: Bitmap(bitmap.image), in: bitmap.area, named: name)
    }
  }

  private static func element(for image: Bitmap, in area: TextRect, named name: String) -> String? {
    guard let file = image.jpeg?.file ?? (try? image.pixels.png()) else { return nil }
    let type = image.jpeg == nil ? "png" : "jpeg"
    return #"<image id="\#(name)" x="\#(area.x.svg)" y="\#(area.y.svg)" "#
      + #"width="\#(area.width.svg)" height="\#(area.height.svg)" "#
      + #"href="data:image/\#(type);base64,\#(Data(file).base64EncodedString())"/>"#
  }
}
