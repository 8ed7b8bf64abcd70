import CTypometerGraphics
import Typometer

/// The numbered objects of a PDF file (ISO 32000-1, section 7).
struct PDFFile {
  struct Reference: CustomStringConvertible {
    fileprivate let number: Int

    var description: String { "\(number) 0 R" }
  }

  private var objects: [[UInt8]] = []

  /// A number for an object that others refer to before it can be written.
  mutating func reserve() -> Reference { add("null") }

  mutating func set(_ reference: Reference, to object: String) {
    objects[reference.number - 1] = Array(object.utf8)
  }

  mutating func add(_ object: String) -> Reference { add(bytes: Array(object.utf8)) }

  /// Adds a stream, with `entries` in its dictionary. It is deflated, unless it comes encoded by
  /// the named `filter`.
  mutating func add(stream: some Sequence<UInt8>, _ entries: String = "", filter: String? = nil)
    -> Reference
  {
    let deflated = filter == nil ? Self.deflate(Array(stream)) : nil
    let data = deflated ?? Array(stream)
    let filter = (deflated == nil ? filter : "FlateDecode").map { " /Filter /\($0)" } ?? ""
    let head = "<< /Length \(data.count)\(filter) \(entries) >>\nstream\n"
    return add(bytes: head.utf8 + data + "\nendstream".utf8)
  }

  /// The whole file. It holds no date and no random id, so equal pictures give equal bytes.
  func bytes(catalog: Reference, info: Reference) -> [UInt8] {
    // The second line's high bytes tell programs that the file is binary.
    var bytes = Array("%PDF-1.7\n%¶§\n".utf8)
    var table = "xref\n0 \(objects.count + 1)\n0000000000 65535 f \n"
    for (number, object) in zip(1..., objects) {
      table += "\(String(10_000_000_000 + bytes.count).dropFirst()) 00000 n \n"
      bytes += "\(number) 0 obj\n".utf8 + object + "\nendobj\n".utf8
    }
    table += "trailer\n<< /Size \(objects.count + 1) /Root \(catalog) /Info \(info) >>\n"
    return bytes + "\(table)startxref\n\(bytes.count)\n%%EOF\n".utf8
  }

  private mutating func add(bytes: [UInt8]) -> Reference {
    objects.append(bytes)
    return Reference(number: objects.count)
  }

  private static func deflate(_ bytes: [UInt8]) -> [UInt8]? {
    var count = compressBound(uLong(bytes.count))
    var result = [UInt8](repeating: 0, count: Int(count))
    guard compress(&result, &count, bytes, uLong(bytes.count)) == Z_OK else { return nil }
    return Array(result.prefix(Int(count)))
  }
}

extension Double {
  /// To six decimals, since a font unit can be that small a part of a point. PDF has no exponents.
  var pdf: String {
    let millionths = Int((isNaN ? 0 : min(abs(self), 1e9) * 1e6).rounded())
    var fraction = String(1_000_000 + millionths % 1_000_000).dropFirst()
    while fraction.last == "0" { fraction.removeLast() }
    let sign = self < 0 && millionths > 0 ? "-" : ""
    return "\(sign)\(millionths / 1_000_000)\(fraction.isEmpty ? "" : ".")\(fraction)"
  }
}

extension [Double] {
  var pdf: String { map(\.pdf).joined(separator: " ") }
}

extension UInt16 {
  var hexDigits: Substring { String(0x10000 + Int(self), radix: 16).dropFirst() }
}

extension String {
  /// As UTF-16 in hexadecimal, in which users' text cannot be taken for syntax.
  var pdf: String { "<\(utf16.map(\.hexDigits).joined())>" }
}

extension Outline {
  /// The operators that build this path. PDF has no quadratic curves, so those are raised to cubics.
  var pdf: String {
    var (pen, text) = (Point(0, 0), "")
    func add(_ points: Point..., operator name: String) {
      text += "\(points.flatMap { [$0.x, $0.y] }.pdf) \(name) "
      pen = points[points.count - 1]
    }
    for segment in segments {
      switch segment {
      case .move(let end): add(end, operator: "m")
      case .line(let end): add(end, operator: "l")
      case .cubic(let first, let second, let end): add(first, second, end, operator: "c")
      case .quadratic(let control, let end):
        func raised(_ anchor: Point) -> Point {
          Point((anchor.x + 2 * control.x) / 3, (anchor.y + 2 * control.y) / 3)
        }
        add(raised(pen), raised(end), end, operator: "c")
      }
    }
    return text
  }
}
