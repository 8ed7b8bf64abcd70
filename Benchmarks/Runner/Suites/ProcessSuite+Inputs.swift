extension ProcessSuite {
  /// A list of rows of ten nodes, one of which is a text.
  static func scene(nodes: Int) -> String {
    let box = #"{"type":"box","width":8,"height":8}"#
    let rows = (0..<nodes / 10).map { row in
      """
      {"type":"hstack","alignment":"firstTextBaseline","children":[
        {"type":"text","id":"row\(row)","text":"Crossing \(row) leaves from the outer quay"},
        {"type":"spacer"},{"type":"vstack","children":[\(box),\(box),\(box)]},
        {"type":"zstack","children":[\(box),\(box)]}]}
      """
    }
    return """
      {"proposal":{"width":320},"root":{"type":"vstack","children":[\(rows.joined(separator: ","))]}}
      """
  }

  static func repeating(_ word: String) -> (_ bytes: Int) -> String {
    { String(repeating: word, count: $0 / word.utf8.count) }
  }

  /// Requests that differ in their words, size and width, so that every cache keeps filling.
  static func batch(requests: Int) -> String {
    (0..<requests).map { index in
      """
      {"text":"Pier \(String(index, radix: 36)) at \(index)","size":\(10 + Double(index % 1600) / 40),\
      "width":\(40 + index % 300)}
      """
    }.joined(separator: "\n")
  }
}

/// The plain translations in an `.xcstrings` file, each on one line.
struct CatalogValues: Decodable {
  private struct Entry: Decodable { let localizations: [String: Localization]? }
  private struct Localization: Decodable { let stringUnit: Unit? }
  private struct Unit: Decodable { let value: String }

  private let strings: [String: Entry]

  var values: [String] {
    strings.values.compactMap(\.localizations).flatMap(\.values).compactMap(\.stringUnit)
      .map { $0.value.split(whereSeparator: \.isNewline).joined(separator: " ") }.sorted()
  }
}
