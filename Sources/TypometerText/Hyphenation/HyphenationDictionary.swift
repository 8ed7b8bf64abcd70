internal import CTypometerHyphen
internal import CTypometerICU
import Foundation

/// One language's hyphenation patterns, which libhyphen applies.
///
/// Sendable because libhyphen only reads a dictionary once it is loaded.
final class HyphenationDictionary: @unchecked Sendable {
  /// The fewest letters on either side of a hyphen. A dictionary's own minimums may be larger.
  static let fewestBefore = 2
  static let fewestAfter = 3

  private let handle: UnsafeMutablePointer<HyphenDict>
  /// The byte for each character beyond ASCII, if the dictionary is not in UTF-8.
  private let legacyBytes: [Unicode.Scalar: UInt8]?

  /// Throws the reason why `contents` is not a dictionary.
  init(contents: Data) throws(TypometerError) {
    let file = try PatternFile(contents)
    legacyBytes = file.encoding == "UTF-8" ? nil : try Self.bytes(in: file.encoding)
    var text = file.text
    let loaded = text.withUnsafeMutableBytes { bytes -> UnsafeMutablePointer<HyphenDict>? in
      guard let stream = fmemopen(bytes.baseAddress, bytes.count, "r") else { return nil }
      defer { fclose(stream) }
      return hnj_hyphen_load_file(stream)
    }
    guard let loaded else { throw TypometerError(message: "libhyphen cannot load it") }
    handle = loaded
  }

  deinit { hnj_hyphen_free(handle) }

  /// For each scalar of a lowercase, composed word, whether a hyphen may follow it.
  ///
  /// Breaks that would change the spelling, as some do in Hungarian and Dutch, are left out.
  func hyphens(in word: [Unicode.Scalar]) -> [Bool] {
    var bytes: [CChar] = []
    bytes.reserveCapacity(2 * word.count + 1)
    for scalar in word {
      if scalar.isASCII {
        bytes.append(CChar(truncatingIfNeeded: scalar.value))
      } else if let legacyBytes {
        bytes.append(CChar(truncatingIfNeeded: legacyBytes[scalar] ?? UInt8(ascii: "?")))
      } else {
        UTF8.encode(scalar) { bytes.append(CChar(truncatingIfNeeded: $0)) }
      }
    }
    let count = bytes.count
    bytes.append(0)
    // The size is the one that hyphen.h asks for.
    var marks = [CChar](repeating: 0, count: count + 5)
    var respellings: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?
    var (positions, cuts): (UnsafeMutablePointer<Int32>?, UnsafeMutablePointer<Int32>?) = (nil, nil)
    hnj_hyphen_hyphenate3(
      handle, bytes, Int32(count), &marks, nil, &respellings, &positions, &cuts,
      Int32(Self.fewestBefore), Int32(Self.fewestAfter), 0, 0)
    defer {
      if let respellings { for index in 0..<count { free(respellings[index]) } }
      free(respellings)
      free(positions)
      free(cuts)
    }
    return word.indices.map { marks[$0] & 1 == 1 && respellings?[$0] == nil }
  }

  private static func bytes(in encoding: String) throws(TypometerError) -> [Unicode.Scalar: UInt8] {
    var characters = [UInt16](repeating: 0, count: 256)
    guard typometer_decode_all_bytes(String(encoding.trimmingPrefix("MICROSOFT-")), &characters)
    else { throw TypometerError(message: "its first line names no known encoding") }
    var bytes: [Unicode.Scalar: UInt8] = [:]
    for byte in UInt8(0x80)...0xFF {
      if let scalar = Unicode.Scalar(characters[Int(byte)]) { bytes[scalar] = byte }
    }
    return bytes
  }
}

/// The text of a `.dic` file, checked and tidied. libhyphen itself takes any bytes for patterns.
private struct PatternFile {
  /// libhyphen reads lines into a buffer of 100 bytes.
  private static let longestLine = 98

  let encoding: String
  private(set) var text: [UInt8]

  init(_ contents: Data) throws(TypometerError) {
    let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
    let lines = Array(contents.dropFirst(contents.starts(with: byteOrderMark) ? 3 : 0))
      .split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
    encoding = String(decoding: lines.first?.prefix(19) ?? [], as: UTF8.self)
      .trimmingCharacters(in: .whitespaces).uppercased()
    text = Array("\(encoding)\n".utf8)
    var hasPatterns = false
    for line in lines.dropFirst() where !"%#".utf8.contains(line[line.startIndex]) {
      guard Self.isWellFormed(line) else {
        let shown = quoted(String(decoding: line.prefix(20), as: UTF8.self))
        throw TypometerError(message: "\(shown) is not a pattern")
      }
      hasPatterns = hasPatterns || line.contains(where: Self.isDigit) && !line.contains(0x20)
      // A weight before the dot that starts a word would be written outside libhyphen's buffer.
      let unweighted = line.drop(while: Self.isDigit)
      guard line.count <= Self.longestLine else { continue }
      text += unweighted.first == UInt8(ascii: ".") ? unweighted : line
      text.append(UInt8(ascii: "\n"))
    }
    guard hasPatterns else { throw TypometerError(message: "it has no patterns") }
  }

  private static func isDigit(_ byte: UInt8) -> Bool { (0x30...0x39).contains(byte) }

  /// A respelling such as `f1f/ff=f,1,2` must replace letters that its pattern has.
  private static func isWellFormed(_ line: ArraySlice<UInt8>) -> Bool {
    guard !line.contains(where: { $0 < 0x20 && $0 != 0x09 }) else { return false }
    guard let slash = line.firstIndex(of: UInt8(ascii: "/")), !line.starts(with: "NOHYPHEN".utf8)
    else { return true }
    let numbers = line[slash...].split(separator: UInt8(ascii: ",")).dropFirst().map {
      Int(String(decoding: $0.prefix(while: isDigit).prefix(3), as: UTF8.self)) ?? -1
    }
    let letters = line[..<slash].count { !isDigit($0) && $0 != UInt8(ascii: ".") }
    return numbers.isEmpty
      || numbers.count == 2 && numbers[0] >= 1 && numbers[1] >= 0
        && numbers[0] + numbers[1] - 1 <= letters
  }
}
