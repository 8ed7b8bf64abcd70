import Foundation
import Typometer
import TypometerIO

/// What an app's code can name outside itself: its keys, images and colours.
package struct Resources {
  private var keys: [String: (key: String, table: String?)] = [:]
  private var imageNames: [String: String] = [:]
  private var colors: [String: Color] = [:]
  private(set) var images: [String: ImageMetrics] = [:]
  /// The app's own symbols, which scale with text as Apple's do.
  private(set) var symbolNames: Set<String> = []

  /// `assets` are the paths of `.imageset`, `.symbolset` and `.colorset` folders.
  package init(keys: [(key: String, table: String?)] = [], assets: [String] = []) {
    for entry in keys {
      let symbol = Self.symbol(for: entry.key)
      // The symbols of a table other than the default one are made inside a type of its name.
      for name in [Self.symbol(for: entry.table ?? "") + symbol, symbol]
      where self.keys[name] == nil {
        self.keys[name] = entry
      }
    }
    for path in assets { add(asset: URL(fileURLWithPath: path)) }
  }

  package static let assetExtensions = ["imageset", "symbolset", "colorset"]

  /// The key that equals `name` but for case and punctuation.
  func key(_ name: String) -> (key: String, table: String?)? { keys[Self.symbol(for: name)] }

  func imageName(_ name: String) -> String? { imageNames[Self.symbol(for: Self.leaf(of: name))] }

  func color(named name: String) -> Color? { colors[Self.symbol(for: Self.leaf(of: name))] }

  /// A name as Xcode's generated symbols have it: without specifiers, punctuation or case.
  private static func symbol(for name: String) -> String {
    let words = name.contains("%") ? name.replacing(/%(\d\$)?[\d.]*[hlqzt]*[@a-z]/, with: "") : name
    return String(words.lowercased().filter { $0.isLetter || $0.isNumber })
  }

  /// An asset's name, less the folders that provide a namespace.
  private static func leaf(of name: String) -> String {
    String(name.split(separator: "/").last ?? "")
  }

  /// An asset that cannot be read is as unknown as one that is missing, and is reported where used.
  private mutating func add(asset folder: URL) {
    let name = folder.deletingPathExtension().lastPathComponent
    let contents = try? JSONValue.read(file: folder.appending(path: "Contents.json").path) { $0 }
    switch folder.pathExtension.lowercased() {
    case "colorset":
      colors[Self.symbol(for: name)] = Self.entries(of: contents?["colors"]).first.flatMap(
        Self.color)
      return
    case "symbolset":
      symbolNames.insert(name)
    default:
      images[name] =
        Self.entries(of: contents?["images"]).lazy.compactMap { Self.metrics(of: $0, in: folder) }
        .first
    }
    imageNames[Self.symbol(for: name)] = name
  }

  private static func entries(of list: JSONValue?) -> [JSONValue] {
    (try? list?.asArray { $0 }) ?? []
  }

  /// A component is a fraction, a whole number up to 255, or that in hexadecimal.
  private static func color(in entry: JSONValue) -> Color? {
    let parts = ["red", "green", "blue", "alpha"].compactMap { name -> Double? in
      guard let text = try? entry["color"]?["components"]?[name]?.asString() else { return nil }
      return Double(text).map { text.contains(".") ? $0 : $0 / 255 }
    }
    return parts.count == 4
      ? Color(red: parts[0], green: parts[1], blue: parts[2], opacity: parts[3]) : nil
  }

  private static func metrics(of entry: JSONValue, in folder: URL) -> ImageMetrics? {
    guard let name = try? entry["filename"]?.asString(),
      case let file = folder.appending(path: name),
      (try? file.resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true,
      let data = try? Data(contentsOf: file, options: .mappedIfSafe),
      let size = size(ofImage: data, kind: file.pathExtension.lowercased())
    else { return nil }
    let scale = (try? entry["scale"]?.asString()).flatMap { Double($0.dropLast()) } ?? 1
    let (width, height) = (size.width / scale, size.height / scale)
    return [width, height].allSatisfy(Limits.positiveLength.contains)
      ? ImageMetrics(width: width, height: height) : nil
  }

  /// The size that a file's header states, in its own pixels or points.
  private static func size(ofImage data: Data, kind: String) -> (width: Double, height: Double)? {
    var numbers: [Double?] = []
    switch kind {
    case "png" where data.count >= 24:
      numbers = [16, 20].map { data.dropFirst($0).prefix(4).reduce(0) { $0 * 256 + Double($1) } }
    case "pdf":
      guard let start = data.firstRange(of: "/MediaBox".utf8)?.upperBound else { return nil }
      let box = String(decoding: data[start...].prefix(80), as: UTF8.self).matches(of: /-?[\d.]+/)
        .compactMap { Double($0.output) }
      if box.count >= 4 { numbers = [box[2] - box[0], box[3] - box[1]] }
    case "svg":
      guard
        let tag = String(decoding: data.prefix(4096), as: UTF8.self).firstMatch(of: /<svg[^>]*>/)?
          .output
      else { return nil }
      let box = tag.firstMatch(of: /viewBox="\S+\s+\S+\s+([\d.]+)\s+([\d.]+)"/)
      numbers = [
        tag.firstMatch(of: /\swidth="([\d.]+)(?:p[xt])?"/)?.1 ?? box?.1,
        tag.firstMatch(of: /\sheight="([\d.]+)(?:p[xt])?"/)?.1 ?? box?.2,
      ].map { $0.flatMap { Double($0) } }
    default: break
    }
    guard numbers.count == 2, let width = numbers[0], let height = numbers[1] else { return nil }
    return (width, height)
  }
}
