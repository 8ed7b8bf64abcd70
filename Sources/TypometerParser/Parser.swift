import Glibc
import SwiftParser
import SwiftSyntax

/// The parser's executable. It reads Swift files from standard input and writes their trees to
/// standard output, each after its length in eight bytes, until the input ends.
@main enum ParserProgram {
  static func main() {
    while let header = read(count: 8),
      let source = read(count: header.reversed().reduce(0) { $0 << 8 | Int($1) })
    {
      let tree = parse(source).encoded
      let length = (0..<8).map { UInt8(truncatingIfNeeded: tree.count >> (8 * $0)) }
      fwrite(length + tree, 1, length.count + tree.count, output)
      fflush(output)
    }
  }

  private nonisolated(unsafe) static let (input, output) = (fdopen(0, "r"), fdopen(1, "w"))

  private static func read(count: Int) -> [UInt8]? {
    var bytes = [UInt8](repeating: 0, count: count)
    return fread(&bytes, 1, count, input) == count ? bytes : nil
  }

  private static func parse(_ source: [UInt8]) -> SourceFile {
    let syntax = Parser.parse(source: String(decoding: source, as: UTF8.self))
    return Converter(source: source).file(syntax)
  }
}
