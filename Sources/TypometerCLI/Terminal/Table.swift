import Typometer

/// Columns that stay aligned in a terminal, whatever script is in them.
///
/// Cells are plain text: the table escapes control characters and isolates right-to-left text.
struct Table {
  struct Column {
    let title: String
    let isRightAligned: Bool

    static func left(_ title: String = "") -> Column { Column(title: title, isRightAligned: false) }
    static func right(_ title: String = "") -> Column { Column(title: title, isRightAligned: true) }
  }

  private let columns: [Column]
  private var rows: [[String]] = []

  /// The titles make a first row, unless all are empty.
  init(_ columns: [Column]) { self.columns = columns }

  /// Adds a row, whose missing cells are empty.
  mutating func add(_ cells: [String]) {
    rows.append(columns.indices.map { $0 < cells.count ? terminalText(cells[$0]) : "" })
  }

  /// Every row, each ending in a newline. A column that is empty in all of them is left out.
  func rendered(indent: String = "") -> String {
    let shown = columns.indices.filter { column in rows.contains { !$0[column].isEmpty } }
    let titles = columns.map(\.title)
    let lines = (titles.allSatisfy(\.isEmpty) ? [] : [titles]) + rows
    let widths = columns.indices.map { column in
      lines.lazy.map { terminalColumns(of: $0[column]) }.max() ?? 0
    }
    var text = ""
    for line in lines {
      let last = shown.last { !line[$0].isEmpty } ?? -1
      let cells = shown.prefix { $0 <= last }.map { column in
        let cell = line[column]
        let padding = String(repeating: " ", count: widths[column] - terminalColumns(of: cell))
        return columns[column].isRightAligned
          ? padding + cell : column == last ? cell : cell + padding
      }
      text += (cells.isEmpty ? "" : indent) + Self.disarmed(cells.joined(separator: "  ")) + "\n"
    }
    return text
  }

  /// GitHub's runner takes a line that starts with `::`, however far in, for a command.
  private static func disarmed(_ line: String) -> String {
    let rest = line.unicodeScalars.drop(while: \.properties.isWhitespace)
    guard rest.starts(with: "::".unicodeScalars) else { return line }
    return String(line.unicodeScalars[..<rest.startIndex]) + "\\u{3A}" + String(rest.dropFirst())
  }
}

/// Users' text for a terminal: controls are escaped, and right-to-left text is isolated so that
/// it cannot reorder the columns beside it.
func terminalText(_ text: String) -> String {
  holdsRightToLeft(text) ? "\u{2068}\(printable(text))\u{2069}" : printable(text)
}
