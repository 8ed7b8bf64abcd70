internal import CTypometerInter
internal import CTypometerSystem
internal import Foundation

/// The bytes of a font file, mapped once for both HarfBuzz and FreeType. A web font is unpacked.
///
/// Sendable because the blob is read-only and counts its references atomically.
package final class FontFile: @unchecked Sendable {
  /// Nil for a bundled font.
  package let path: String?
  let bundled: BundledFont?
  private(set) var blob: OpaquePointer?

  init(path: String) throws(TypometerError) {
    // Opening a pipe or a device could block for ever.
    var status = stat()
    guard stat(path, &status) == 0 else {
      throw .unreadableFont(path, because: String(cString: strerror(errno)))
    }
    guard status.st_mode & S_IFMT == S_IFREG else {
      throw .unreadableFont(path, because: "it is not a file")
    }
    guard status.st_size <= Limits.fileBytes else {
      throw .unreadableFont(path, because: "it is over the limit of \(Limits.fileBytes) bytes")
    }
    guard let blob = hb_blob_create_from_file_or_fail(path) else {
      throw .unreadableFont(path, because: "it is empty, or may not be read")
    }
    self.path = path
    bundled = nil
    self.blob = blob
    guard let unpacked = try unpackedWebFont() else { return }
    hb_blob_destroy(blob)
    self.blob = unpacked.withUnsafeBytes {
      hb_blob_create(
        $0.bindMemory(to: CChar.self).baseAddress, UInt32($0.count), HB_MEMORY_MODE_DUPLICATE, nil,
        nil)
    }
  }

  /// The TrueType or OpenType font in a WOFF or WOFF2 file, which FreeType reads and HarfBuzz does
  /// not; nil for any other file.
  private func unpackedWebFont() throws(TypometerError) -> [UInt8]? {
    var count: UInt32 = 0
    let start = hb_blob_get_data(blob, &count)
    let header = Array(UnsafeRawBufferPointer(start: start, count: Int(count)).prefix(20))
    guard header.starts(with: "wOFF".utf8) || header.starts(with: "wOF2".utf8) else { return nil }
    // The header ends with the unpacked size, which a few bytes can make as large as they like.
    guard header.dropFirst(16).reduce(0, { $0 << 8 | Int($1) }) <= Limits.fileBytes else {
      throw .unreadableFont(
        path, because: "unpacked, it is over the limit of \(Limits.fileBytes) bytes")
    }
    return try FreeTypeFace(file: self, index: 0).unpackedFile
  }

  init(_ bundled: BundledFont) {
    let font = bundled.contents
    self.bundled = bundled
    path = nil
    blob = hb_blob_create(font.bytes, UInt32(font.count), HB_MEMORY_MODE_READONLY, nil, nil)
  }

  deinit { hb_blob_destroy(blob) }

  /// A copy of the bytes.
  var data: Data {
    var count: UInt32 = 0
    let bytes = hb_blob_get_data(blob, &count)
    return withExtendedLifetime(self) { bytes.map { Data(bytes: $0, count: Int(count)) } ?? Data() }
  }

  /// How many faces HarfBuzz finds in the file: none unless it is TrueType or OpenType.
  var faceCount: Int { Int(hb_face_count(blob)) }
}

extension TypometerError {
  static func unreadableFont(_ path: String?, because cause: String) -> TypometerError {
    let name = path.map { "font \(quoted($0))" } ?? "a bundled font"
    return TypometerError(kind: .unknownFont, message: "cannot read \(name): \(cause)")
  }
}
