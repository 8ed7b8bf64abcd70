import Foundation
import Typometer

/// Spells pictures as SVG. Each glyph is defined once, however many pictures use it.
struct SVGWriter {
  private let shapes = GlyphShapes()
  /// Nil for a glyph that paints nothing. This grows with the output, of which it is the index.
  private var glyphNames: [GlyphShapes.Key: String?] = [:]
  private var glyphs = ""

  /// The glyphs that the elements written so far refer to.
  var definitions: String { "<defs>\n\(glyphs)</defs>\n" }

  /// A file that stands alone.
  static func document(_ picture: Picture, zoom: Double = 1) -> String {
    var writer = SVGWriter()
    let content = writer.content(of: picture)
    return #"<svg xmlns="http://www.w3.org/2000/svg" \#(viewport(of: picture, zoom: zoom))>\#n"#
      + title(of: picture) + writer.definitions + content + "</svg>\n"
  }

  /// An element for a web page, which must also hold the ``definitions``.
  mutating func fragment(_ picture: Picture) -> String {
    #"<svg \#(Self.viewport(of: picture, zoom: 1)) fill="currentColor">"#
      + Self.title(of: picture) + content(of: picture) + "</svg>"
  }

  private static func viewport(of picture: Picture, zoom: Double) -> String {
    let area = picture.bounds.roundedOutward
    let box = [area.x, area.y, area.width, area.height].map(\.svg).joined(separator: " ")
    let (width, height) = ((area.width * zoom).svg, (area.height * zoom).svg)
    return #"width="\#(width)" height="\#(height)" viewBox="\#(box)" role="img""#
  }

  private static func title(of picture: Picture) -> String {
    picture.title.map { "<title>\(escapedForMarkup($0))</title>\n" } ?? ""
  }

  private mutating func content(of picture: Picture) -> String {
    var text = ""
    for mark in picture.marks {
      switch mark {
      case .fill(let outline, let color):
        text += #"<path d="\#(outline.svg)"\#(color.svg(as: "fill"))/>\#n"#
      case .line(let start, let end, let pen):
        text += #"<path d="M\#(start.svg) \#(end.svg)"\#(pen.svg)/>\#n"#
      case .glyphs(let run, let color):
        text += element(for: run, color)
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
      guard let name = name(of: GlyphShapes.Key(glyph.id, of: run.instance)) else { continue }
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

  private mutating func name(of glyph: GlyphShapes.Key) -> String? {
    if let known = glyphNames[glyph] { return known }
    let name = "g\(glyphNames.count)"
    let definition = Self.definition(of: shapes[glyph], named: name)
    glyphs += definition.map { $0 + "\n" } ?? ""
    glyphNames[glyph] = .some(definition.map { _ in name })
    return definition.map { _ in name }
  }

  private static func definition(of shape: GlyphShape, named name: String) -> String? {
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
      guard let png = try? bitmap.image.png() else { return nil }
      let width = Double(bitmap.image.width) * bitmap.unitsPerPixel
      let height = Double(bitmap.image.height) * bitmap.unitsPerPixel
      return #"<image id="\#(name)" x="\#(bitmap.topLeft.x.svg)" y="\#(bitmap.topLeft.y.svg)" "#
        + #"width="\#(width.svg)" height="\#(height.svg)" "#
        + #"href="data:image/png;base64,\#(Data(png).base64EncodedString())"/>"#
    }
  }
}
