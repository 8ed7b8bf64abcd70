import CTypometerSystem
import Typometer

extension Pixmap {
  /// The bytes of a PNG file.
  consuming func png() throws(TypometerError) -> [UInt8] {
    divideByAlpha()
    var image = png_image()
    image.version = png_uint_32(PNG_IMAGE_VERSION)
    (image.width, image.height) = (png_uint_32(width), png_uint_32(height))
    image.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA
    // Room for pixels that do not compress at all. Pages that are never written cost nothing.
    var size = bytes.count + bytes.count / 4 + 2 * height + 1024
    let file = UnsafeMutableRawBufferPointer.allocate(byteCount: size, alignment: 1)
    defer { file.deallocate() }
    guard png_image_write_to_memory(&image, file.baseAddress, &size, 0, bytes, 0, nil) != 0 else {
      let cause = withUnsafeBytes(of: image.message) {
        String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
      }
      throw TypometerError(message: "cannot encode the picture: \(cause)")
    }
    return Array(file.prefix(size))
  }

  /// PNG stores colours as they are before their alpha is applied.
  private mutating func divideByAlpha() {
    var pixel = 0
    while pixel < bytes.count {
      let alpha = Int(bytes[pixel + 3])
      if alpha != 0, alpha != 255 {
        for index in pixel..<pixel + 3 {
          bytes[index] = UInt8(clamping: (Int(bytes[index]) * 255 + alpha / 2) / alpha)
        }
      }
      pixel += 4
    }
  }
}
