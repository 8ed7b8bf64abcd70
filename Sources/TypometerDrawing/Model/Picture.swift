import Typometer

/// Marks on a page, from back to front. Lengths are points, with y downward.
package struct Picture: Sendable {
  typealias Point = Outline.Point

  enum Mark: Sendable {
    case fill(Outline, Fill)
    case line(from: Point, to: Point, Pen)
    /// With no colour, glyphs are black, or take the colour of the web page's text around them.
    case glyphs(GlyphRun, RGBAColor?)
    /// An underline or a strikethrough, whose colour is read as that of glyphs is.
    case decoration(Outline, RGBAColor?)
    /// Stretched to fill the rectangle.
    case image(Bitmap, TextRect)
    case picture(Picture, at: Point)
    /// Drawn by itself, then laid over what is behind it as one sheet.
    case layer(Picture, clip: Outline?, opacity: Double)
  }

  /// What the picture shows, for screen readers and tooltips.
  var title: String?
  private(set) var marks: [Mark] = []
  private var extent: TextRect?

  /// A rectangle that holds every mark, and any room that was reserved.
  var bounds: TextRect { extent ?? TextRect(x: 0, y: 0, width: 0, height: 0) }

  init(title: String? = nil) { self.title = title }

  mutating func reserve(_ area: TextRect) { extent = extent?.union(area) ?? area }

  mutating func fill(_ area: TextRect, _ color: RGBAColor, cornerRadius: Double = 0) {
    fill(Outline(area, cornerRadius: cornerRadius), .color(color), within: area)
  }

  mutating func fill(_ outline: Outline, _ fill: Fill, within area: TextRect) {
    marks.append(.fill(outline, fill))
    reserve(area)
  }

  mutating func dot(at center: Point, radius: Double, _ color: RGBAColor) {
    let spot = TextRect(x: center.x, y: center.y, width: 0, height: 0)
    fill(spot.expanded(by: radius), color, cornerRadius: radius)
  }

  /// Draws a line just inside a rectangle, so that its outer edge is the rectangle's own.
  mutating func border(
    _ area: TextRect, _ color: RGBAColor, width: Double = Pen.hairline, cornerRadius: Double = 0
  ) {
    let band = Outline(border: area, width: width, cornerRadius: cornerRadius)
    fill(band, .color(color), within: area)
  }

  mutating func line(from start: Point, to end: Point, _ pen: Pen) {
    guard start != end else { return }
    marks.append(.line(from: start, to: end, pen))
    reserve(TextRect(x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y))
  }

  /// Draws glyphs and their decorations in their spans' colours, or else in `color`.
  mutating func draw(_ glyphs: GlyphLayout, _ color: RGBAColor?) {
    func decorations(_ kind: TextDecoration.Kind) -> [Mark] {
      glyphs.decorations.joined().filter { $0.kind == kind }.map {
        .decoration(Outline($0.frame), $0.color ?? color)
      }
    }
    marks += decorations(.underline)
    marks += glyphs.lines.joined().map { .glyphs($0, $0.color ?? color) }
    marks += decorations(.strikethrough)
    if let ink = glyphs.ink { reserve(ink) }
  }

  mutating func draw(_ image: Bitmap, in area: TextRect) {
    if area.width > 0, area.height > 0 { marks.append(.image(image, area)) }
    reserve(area)
  }

  /// Draws another picture with its origin at a point.
  mutating func draw(_ picture: Picture, at origin: Point = Point(0, 0)) {
    if !picture.marks.isEmpty { marks.append(.picture(picture, at: origin)) }
    if let area = picture.extent { reserve(area.moved(by: origin)) }
  }

  /// What lies inside an outline, which `area` must hold; by default, inside the area itself.
  func clipped(to area: TextRect, outline: Outline? = nil) -> Picture {
    var clipped = Picture()
    guard let visible = extent?.intersection(area) else { return clipped }
    clipped.marks = [.layer(self, clip: outline ?? Outline(area), opacity: 1)]
    clipped.extent = visible
    return clipped
  }

  func opacity(_ opacity: Double) -> Picture {
    guard opacity < 1, !marks.isEmpty else { return self }
    var faded = self
    faded.marks = opacity > 0 ? [.layer(self, clip: nil, opacity: opacity)] : []
    return faded
  }
}

/// What an outline is filled with.
enum Fill: Sendable {
  case color(RGBAColor)
  case gradient(AxialGradient)
}

/// Colours that change along the line from `start` to `end`, and hold beyond its ends.
struct AxialGradient: Hashable, Sendable {
  /// In order, from one at 0 to one at 1. Components are blended before opacity is applied, as in
  /// SVG and PDF.
  let stops: [ColorStop]
  let start: Outline.Point
  /// Never the same as `start`.
  let end: Outline.Point
}

/// How a line is drawn. Its ends are cut square at its two points.
struct Pen: Sendable {
  /// One pixel, at the least resolution that a PNG has by default.
  static let hairline = 0.5

  var color: RGBAColor
  var width = hairline
  /// The length of each dash and of each gap; nil for a solid line.
  var dash: Double?

  /// The rectangle that a line paints, or those of its dashes.
  func outlines(from start: Outline.Point, to end: Outline.Point) -> [Outline] {
    Polyline([start, end]).dashes(dash.map { [$0] } ?? []).map { $0.stroked(width: width) }
  }
}

extension TextRect {
  init(_ frame: CGRect) {
    self.init(
      x: frame.origin.x, y: frame.origin.y, width: frame.size.width, height: frame.size.height)
  }

  /// Nil if the two do not touch.
  func intersection(_ other: TextRect) -> TextRect? {
    let (left, top) = (max(x, other.x), max(y, other.y))
    let (right, bottom) = (min(maxX, other.maxX), min(maxY, other.maxY))
    guard left <= right, top <= bottom else { return nil }
    return TextRect(x: left, y: top, width: right - left, height: bottom - top)
  }

  func moved(by offset: Picture.Point) -> TextRect {
    TextRect(x: x + offset.x, y: y + offset.y, width: width, height: height)
  }

  func expanded(by margin: Double) -> TextRect {
    TextRect(x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin)
  }

  /// The least rectangle of whole points, and of some area, that holds this one.
  var roundedOutward: TextRect {
    let (left, top) = ((x + fitTolerance).rounded(.down), (y + fitTolerance).rounded(.down))
    return TextRect(
      x: left, y: top, width: max(1, (maxX - fitTolerance).rounded(.up) - left),
      height: max(1, (maxY - fitTolerance).rounded(.up) - top))
  }
}
