import CTypometerGraphics
import Typometer

extension Bitmap {
  /// Decodes a JPEG file, and turns it upright as its Exif data say.
  convenience init(jpeg file: [UInt8]) throws {
    var info = typometer_jpeg_info()
    func decode(into pixels: UnsafeMutablePointer<UInt8>?) throws {
      guard !typometer_decode_jpeg(file, file.count, &info, pixels) else { return }
      let cause = withUnsafeBytes(of: info.failure) {
        String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
      }
      throw TypometerError.damagedImage("JPEG", cause)
    }
    try decode(into: nil)
    guard info.components == 1 || info.components == 3 else {
      throw TypometerError(
        kind: .file, message: "the JPEG is in CMYK, which is not read; save it as RGB")
    }
    var pixels = try Pixmap(forImageOfWidth: Int(info.width), height: Int(info.height))
    try decode(into: &pixels.bytes)
    let exif = withUnsafeBytes(of: info.exif) { Array($0.prefix(Int(info.exif_count))) }
    if let orientation = Self.orientation(inExif: exif), (2...8).contains(orientation) {
      self.init(pixels.upright(from: orientation))
    } else {
      self.init(pixels, jpeg: JPEG(file: file, isGray: info.components == 1))
    }
  }

  /// The Orientation tag in the first directory of a TIFF header (Exif 2.3, section 4.6).
  private static func orientation(inExif tiff: [UInt8]) -> Int? {
    let isLittleEndian = tiff.starts(with: "II".utf8)
    func number(at offset: Int, size: Int = 2) -> Int {
      let bytes = Array(tiff.dropFirst(offset).prefix(size))
      return (isLittleEndian ? bytes.reversed() : bytes).reduce(0) { $0 << 8 | Int($1) }
    }
    let directory = number(at: 4, size: 4)
    let entries = (0..<number(at: directory)).lazy.map { directory + 2 + 12 * $0 }
    return entries.first { number(at: $0) == 0x0112 }.map { number(at: $0 + 8) }
  }
}

extension Pixmap {
  /// Undoes one of Exif's eight orientations: a mirroring of either axis, and from 5 on a transpose.
  fileprivate func upright(from orientation: Int) -> Pixmap {
    let mirrorsColumns = [2, 3, 7, 8].contains(orientation)
    let mirrorsRows = [3, 4, 6, 7].contains(orientation)
    let transposes = orientation >= 5
    var result = Pixmap(width: transposes ? height : width, height: transposes ? width : height)
    for y in 0..<height {
      let row = mirrorsRows ? height - 1 - y : y
      for x in 0..<width {
        let column = mirrorsColumns ? width - 1 - x : x
        let to = transposes ? column * height + row : row * width + column
        for part in 0..<4 { result.bytes[to * 4 + part] = bytes[(y * width + x) * 4 + part] }
      }
    }
    return result
  }
}
