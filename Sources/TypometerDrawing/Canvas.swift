package import Typometer

/// A file format for pictures.
@nonexhaustive public enum PictureFormat: String, CaseIterable, Sendable {
  /// Vector shapes and glyph outlines, which need no font to view.
  case svg
  /// Pixels, with an alpha channel.
  case png
  /// One page, whose text can be selected and searched.
  case pdf
}

/// The part of a picture that a file shows, and how large.
package struct Canvas {
  let picture: Picture
  /// In the picture's own points.
  let viewBox: TextRect
  /// For each point: pixels in a PNG, CSS pixels in an SVG, and points on a PDF's page.
  let scale: Double

  var width: Double { viewBox.width * scale }
  var height: Double { viewBox.height * scale }

  /// The whole picture.
  package init(_ picture: Picture, scale: Double = 1) throws(TypometerError) {
    try self.init(picture, viewBox: picture.bounds.roundedOutward, scale: scale)
  }

  init(_ picture: Picture, viewBox: TextRect, scale: Double) throws(TypometerError) {
    try picture.bounds.checkDrawable()
    (self.picture, self.viewBox, self.scale) = (picture, viewBox, scale)
  }

  /// The contents of a file. Only a PNG, which has a limit on its pixels, can be refused.
  package func encoded(as format: PictureFormat) throws(TypometerError) -> [UInt8] {
    switch format {
    case .svg: Array(SVGWriter.document(self).utf8)
    case .png: try Painter.paint(self).png()
    case .pdf: PDFWriter.document(self)
    }
  }
}

extension TextRect {
  /// Refuses an area that is over the limit on a picture's size, or is endless.
  func checkDrawable() throws(TypometerError) {
    guard !(width <= Limits.pictureSide && height <= Limits.pictureSide) else { return }
    throw TypometerError(
      kind: .limitExceeded,
      message: "cannot draw \(shortNumber(width)) by \(shortNumber(height)) points, which is over "
        + "the limit of \(shortNumber(Limits.pictureSide)) on a side of a picture")
  }
}
