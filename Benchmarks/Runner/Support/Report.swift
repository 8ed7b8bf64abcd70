internal import Foundation

/// One result, which is a line of a table or an object in JSON.
protocol Row: Encodable {
  static var headings: [String] { get }
  var cells: [String] { get }
}

func report<Result: Row>(_ rows: [Result], asJSON: Bool) throws {
  guard asJSON else {
    let table = [Result.headings] + rows.map(\.cells)
    let widths = Result.headings.indices.map { column in table.map(\.[column].count).max() ?? 0 }
    for cells in table {
      let padded = zip(cells, widths).enumerated().map { column, cell in
        let padding = String(repeating: " ", count: cell.1 - cell.0.count)
        return column == 0 ? cell.0 + padding : padding + cell.0
      }
      print(padded.joined(separator: "  "))
    }
    return print()
  }
  let encoder = JSONEncoder()
  encoder.outputFormatting = .sortedKeys
  for row in rows { print(String(decoding: try encoder.encode(row), as: UTF8.self)) }
}

/// Progress goes to standard error, which leaves standard output to the results.
func progress(_ message: String) {
  FileHandle.standardError.write(Data("bench: \(message)\n".utf8))
}

func fixed(_ value: Double, _ places: Int) -> String { String(format: "%.\(places)f", value) }
