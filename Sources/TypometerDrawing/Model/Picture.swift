import Typometer

/// Marks on a page, from back to front. Lengths are points, with y downward.
package struct Picture: Sendable {
  typealias Point = Outline.Point

  enum Mark: Sendable {
    case fill(Outline, RGBAColor)
    case line(from: Point, to: Point, Pen)
    /// With no colour, glyphs are black, or take the colour of the web page's text around them.
    case glyphs(GlyphRun, RGBAColor?)
    case picture(Picture, at: Point)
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
    marks.append(.fill(Outline(area, cornerRadius: cornerRadius), color))
    reserve(area)
  }

  mutating func dot(at center: Point, radius: Double, _ color: RGBAColor) {
    let spot = TextRect(x: center.x, y: center.y, width: 0, height: 0)
    fill(spot.expanded(by: radius), color, cornerRadius: radius)
  }

  /// Draws a hairline just inside a rectangle, so that its outer edge is the rectangle's own.
  mutating func border(_ area: TextRect, _ color: RGBAColor, cornerRadius: Double = 0) {
    marks.append(
      .fill(Outline(border: area, width: Pen.hairline, cornerRadius: cornerRadius), color))
    reserve(area)
  }

  mutating func line(from start: Point, to end: Point, _ pen: Pen) {
    guard start != end else { return }
    marks.append(.line(from: start, to: end, pen))
    reserve(TextRect(x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y))
  }

  /// Draws glyphs in their spans' colours, or else in `color`.
  mutating func draw(_ glyphs: GlyphLayout, _ color: RGBAColor?) {
    marks += glyphs.lines.joined().map { .glyphs($0, $0.color ?? color) }
    if let ink = glyphs.ink { reserve(ink) }
  }

  /// Draws another picture with its origin at a point.
  mutating func draw(_ picture: Picture, at origin: Point = Point(0, 0)) {
    if !picture.marks.isEmpty { marks.append(.picture(picture, at: origin)) }
    if let area = picture.extent { reserve(area.moved(by: origin)) }
  }
}

/// How a line is drawn. Its ends are cut square at its two points.
struct Pen: Sendable {
  /// One pixel, at the least resolution that a PNG has by default.
  static let hairline = 0.5

  var color: RGBAColor
  var width = hairline
  /// The length of each dash and of each gap; nil for a solid line.
  var dash: Double?
}

extension TextRect {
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
