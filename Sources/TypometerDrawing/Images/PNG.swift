import CTypometerGraphics
import Typometer

extension Pixmap {
  /// Decodes a PNG file of any colour type and depth.
  init(png file: [UInt8]) throws {
    var image = png_image()
    image.version = png_uint_32(PNG_IMAGE_VERSION)
    // libpng keeps the addresses of both from one call to the next.
    self = try withUnsafeMutablePointer(to: &image) { image in
      try file.withUnsafeBytes { file in
        defer { png_image_free(image) }
        guard png_image_begin_read_from_memory(image, file.baseAddress, file.count) != 0 else {
          throw TypometerError.damagedImage("PNG", image.pointee.failure)
        }
        var pixels = try Pixmap(
          forImageOfWidth: Int(image.pointee.width), height: Int(image.pointee.height))
        image.pointee.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA
        // As browsers do. libpng would take 16-bit samples for linear light.
        image.pointee.flags |= png_uint_32(PNG_IMAGE_FLAG_16BIT_sRGB)
        guard png_image_finish_read(image, nil, &pixels.bytes, 0, nil) != 0 else {
          throw TypometerError.damagedImage("PNG", image.pointee.failure)
        }
        return pixels
      }
    }
    mapTranslucentColors { level, alpha in (level * alpha + 127) / 255 }
  }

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
      throw TypometerError(message: "cannot encode the picture: \(image.failure)")
    }
    return Array(file.prefix(size))
  }

  /// PNG and PDF store colours as they are before their alpha is applied.
  mutating func divideByAlpha() {
    mapTranslucentColors { level, alpha in alpha == 0 ? 0 : (level * 255 + alpha / 2) / alpha }
  }

  private mutating func mapTranslucentColors(_ change: (_ level: Int, _ alpha: Int) -> Int) {
    var pixel = 0
    while pixel < bytes.count {
      let alpha = Int(bytes[pixel + 3])
      if alpha != 255 {
        bytes[pixel] = UInt8(clamping: change(Int(bytes[pixel]), alpha))
        bytes[pixel + 1] = UInt8(clamping: change(Int(bytes[pixel + 1]), alpha))
        bytes[pixel + 2] = UInt8(clamping: change(Int(bytes[pixel + 2]), alpha))
      }
      pixel += 4
    }
  }
}

extension png_image {
  fileprivate var failure: String {
    withUnsafeBytes(of: message) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
  }
}
