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
      text += (cells.isEmpty ? "" : indent) + cells.joined(separator: "  ") + "\n"
    }
    return text
  }
}

/// Users' text for a terminal: controls are escaped, and right-to-left text is isolated so that
/// it cannot reorder the columns beside it.
func terminalText(_ text: String) -> String {
  let hasRightToLeft = text.unicodeScalars.contains { scalar in
    switch scalar.value {
    // The blocks that Unicode sets aside for right-to-left scripts, and the right-to-left mark.
    case 0x0590...0x08FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFE, 0x10800...0x10FFF, 0x1E800...0x1EFFF,
      0x200F:
      true
    default: false
    }
  }
  return hasRightToLeft ? "\u{2068}\(printable(text))\u{2069}" : printable(text)
}

/// A length for people: at most two decimals, and none that are zero.
func tableNumber(_ value: Double) -> String {
  let rounded = (value * 100).rounded() / 100
  return plainNumber(rounded.isFinite ? rounded : value)
}
