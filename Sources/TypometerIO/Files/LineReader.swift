import TypometerSupport

/// Reads a file's lines as they arrive, less the blank ones. LF, CR LF and CR each end a line.
package final class LineReader {
  package struct Line: Sendable {
    /// Counted from 1, blank lines included.
    package let number: Int
    /// Nil if the line was too long to keep.
    fileprivate let bytes: ArraySlice<UInt8>?
    fileprivate let byteLimit: Int

    /// Throws if the line is too long or is not UTF-8.
    package func text() throws -> String {
      guard let bytes else {
        throw TypometerError(
          message: "line \(number) is over the limit of \(byteLimit) bytes")
      }
      do { return try String(copying: UTF8Span(validating: bytes.span)) } catch {
        throw TypometerError(message: "line \(number) is not UTF-8 text")
      }
    }
  }

  private let file: InputFile
  private let byteLimit: Int
  // One thread reads at a time, and no access to these lasts across a call.
  @exclusivity(unchecked) private var unread: ArraySlice<UInt8> = []
  /// The start of a line whose end has not been read yet; nil once it is too long.
  @exclusivity(unchecked) private var partial: ArraySlice<UInt8>? = []
  @exclusivity(unchecked) private var lineNumber = 1
  @exclusivity(unchecked) private var followsReturn = false
  private var isAtEnd = false

  package init(_ file: InputFile, byteLimit: Int = Limits.requestBytes) {
    (self.file, self.byteLimit) = (file, byteLimit)
  }

  /// Some lines, enough to be worth a thread's while, or nil at the end of the file.
  ///
  /// It waits for input only while it has no whole line to return.
  package func nextLines() throws -> [Line]? {
    let (mostLines, mostBytes) = (128, 8 << 10)
    var lines: [Line] = []
    lines.reserveCapacity(mostLines)
    var byteCount = 0
    while lines.isEmpty || (lines.count < mostLines && byteCount < mostBytes) {
      if let end = unread.firstIndex(where: { $0 == Self.lineFeed || $0 == Self.carriageReturn }) {
        byteCount += end - unread.startIndex
        try take(through: end).map { lines.append($0) }
      } else if !lines.isEmpty || isAtEnd {
        break
      } else {
        try refill()
      }
    }
    return lines.isEmpty ? nil : lines
  }

  private static var lineFeed: UInt8 { UInt8(ascii: "\n") }
  private static var carriageReturn: UInt8 { UInt8(ascii: "\r") }

  private func refill() throws {
    keep(unread)
    unread = try file.readAvailable()[...]
    isAtEnd = unread.isEmpty
    // The last line needs no line end of its own.
    if isAtEnd { unread = [Self.lineFeed] }
  }

  private func keep(_ bytes: ArraySlice<UInt8>) {
    guard let count = partial?.count else { return }
    if count + bytes.count > byteLimit {
      partial = nil
    } else if count == 0 {
      partial = bytes
    } else {
      partial?.append(contentsOf: bytes)
    }
  }

  /// Consumes the line that ends at `end`, and returns it unless it is blank.
  private func take(through end: Int) throws -> Line? {
    var bytes: ArraySlice<UInt8>? = unread[..<end]
    if partial?.isEmpty != true || end - unread.startIndex > byteLimit {
      keep(unread[..<end])
      (bytes, partial) = (partial, [])
    }
    let (number, terminator) = (lineNumber, unread[end])
    if !(followsReturn && terminator == Self.lineFeed && bytes?.isEmpty == true) { lineNumber += 1 }
    followsReturn = terminator == Self.carriageReturn
    unread.removeFirst(end + 1 - unread.startIndex)
    // Any line may start with a mark, since files are often joined.
    let line = Line(number: number, bytes: bytes?.withoutByteOrderMark, byteLimit: byteLimit)

    // UTF-16 is refused as a whole, since many of its lines would be read as UTF-8 with NULs.
    if line.number == 1, Self.utf16Marks.contains(where: { line.bytes?.starts(with: $0) == true }) {
      throw file.notUTF8
    }
    let isBlank = line.bytes?.allSatisfy { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\t") }
    return isBlank == true ? nil : line
  }

  private static let utf16Marks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]
}
