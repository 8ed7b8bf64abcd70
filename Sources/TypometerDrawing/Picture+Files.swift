package import Typometer

extension Picture {
  /// The text of an SVG file, `zoom` CSS pixels to the point.
  package func svg(zoom: Double = 1) throws(TypometerError) -> String {
    try bounds.checkDrawable()
    return SVGWriter.document(self, zoom: zoom)
  }

  /// The bytes of a PNG file.
  package func png(pixelsPerPoint: Double) throws(TypometerError) -> [UInt8] {
    try bounds.checkDrawable()
    return try Painter.paint(self, pixelsPerPoint: pixelsPerPoint).png()
  }
}

extension TextRect {
  /// Refuses an area that is over the limit on a picture's size, or is endless.
  func checkDrawable() throws(TypometerError) {
    guard !(width <= Limits.pictureSide && height <= Limits.pictureSide) else { return }
    throw TypometerError(
      message: "cannot draw \(width.svg) by \(height.svg) points, which is over the limit of "
        + "\(Limits.pictureSide.svg) on a side of a picture")
  }
}
