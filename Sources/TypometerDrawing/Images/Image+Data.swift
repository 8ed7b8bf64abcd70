public import Foundation
public import Typometer

extension Image {
  /// Creates an image that pictures show, from the contents of a PNG or a JPEG file.
  ///
  /// Its own size is its pixels divided by `scale`. Throws if the file is damaged or too large.
  public init(data: Data, scale: CGFloat = 1) throws {
    try Limits.pixelScale.check(scale.native, at: "scale")
    let bitmap = try Bitmap.decoding(Array(data))
    let (width, height) = (CGFloat(bitmap.pixels.width), CGFloat(bitmap.pixels.height))
    self.init(size: CGSize(width: width / scale, height: height / scale))
    self.bitmap = bitmap
  }
}

extension Bitmap {
  /// Decodes a PNG or a JPEG file, which it tells apart by their first bytes.
  fileprivate static func decoding(_ file: [UInt8]) throws -> Bitmap {
    if file.starts(with: [0x89] + "PNG".utf8) { return Bitmap(try Pixmap(png: file)) }
    if file.starts(with: [0xFF, 0xD8]) { return try Bitmap(jpeg: file) }
    throw TypometerError(kind: .file, message: "the image is neither a PNG nor a JPEG")
  }
}

extension Pixmap {
  /// Room for a decoded image. A few bytes of a file can claim gigabytes, so there is a limit.
  init(forImageOfWidth width: Int, height: Int) throws(TypometerError) {
    guard width * height <= Limits.imagePixels else {
      throw TypometerError(
        kind: .limitExceeded,
        message: "the image is \(width) by \(height) pixels, over the limit of "
          + "\(Limits.imagePixels) pixels in an image")
    }
    self.init(width: width, height: height)
  }
}

extension Limits {
  /// Enough for a photograph of 48 megapixels.
  static let imagePixels = 50_000_000
}

extension TypometerError {
  static func damagedImage(_ format: String, _ cause: String) -> TypometerError {
    TypometerError(kind: .file, message: "the \(format) is damaged: \(printable(cause))")
  }
}
