import Typometer

/// The page's table of languages against type sizes. Each number links to the findings that it
/// counts: the link's target is a banner, and a style rule for that banner hides the others.
struct OverviewGrid {
  /// A row or a column, and the class of the findings in it.
  private struct Band {
    let name: String
    let title: String
    let phrase: String
    let includes: (Finding) -> Bool
  }

  private let rows: [Band]
  private let columns: [Band]
  /// By row and column.
  private let counts: [[Int]]

  init(_ report: AuditReport) {
    let languages = Set(report.languages + report.findings.map(\.subject.language)).sorted()
    let languageRows = languages.enumerated().map { index, language in
      Band(name: "l\(index)", title: language, phrase: "in \(language)") {
        $0.subject.language == language
      }
    }
    let sizeColumns = report.typeSizes.enumerated().map { index, size in
      let title = size.rawValue.replacing("accessibility", with: "AX")
      return Band(name: "s\(index)", title: title, phrase: "that start by \(size.rawValue)") {
        $0.fitFailure.map { $0.from <= size } ?? false
      }
    }
    rows = languageRows + [Band(name: "l", title: "All", phrase: "in all languages") { _ in true }]
    columns =
      [
        Band(name: "s", title: "Format or glyph", phrase: "of a bad format or a missing glyph") {
          $0.fitFailure == nil
        }
      ]
      + sizeColumns
    counts = rows.map { [columns] row in
      let findings = report.findings.filter(row.includes)
      return columns.map { findings.count(where: $0.includes) }
    }
  }

  func classes(of finding: Finding) -> String {
    (rows + columns).filter { $0.includes(finding) }.map(\.name).joined(separator: " ")
  }

  /// The table, and after it the banners, which must be siblings of `<main>`.
  var html: String {
    let body = rows.indices.dropLast().map(tableRow).joined()
    let banners = filters.map { row, column, count in
      """
      <p class="filter" id="\(row.name)\(column.name)">\(counted(count, "finding")) \
      \(row.phrase) \(column.phrase). <a href="#">Show all</a></p>

      """
    }
    return """
      <nav><table>
      <caption>The findings that start at each type size or a smaller one. AX1 to AX5 are the \
      accessibility sizes. Choose a number to see only those.</caption>
      <thead><tr><th></th>\(columns.map { "<th scope=\"col\">\($0.title)</th>" }.joined())</tr></thead>
      <tbody>\(body)</tbody>
      <tfoot>\(tableRow(rows.count - 1))</tfoot>
      </table></nav>
      \(banners.joined())
      """
  }

  var filterStyle: String {
    filters.map { row, column, _ in
      let (chosen, kept) = (
        "#\(row.name)\(column.name):target ~ main", ".\(row.name).\(column.name)"
      )
      return
        "\(chosen) article:not(\(kept)), \(chosen) section:not(:has(\(kept))) { display: none }"
    }.joined(separator: "\n")
  }

  private var filters: [(row: Band, column: Band, count: Int)] {
    zip(rows, counts).flatMap { row, counts in
      zip(columns, counts).filter { $1 > 0 }.map { (row, $0, $1) }
    }
  }

  private func tableRow(_ index: Int) -> String {
    let row = rows[index]
    let most = counts.dropLast().joined().max() ?? 0
    let cells = zip(columns, counts[index]).map { column, count in
      guard count > 0 else { return "<td>·</td>" }
      // Totals would drown out the differences between languages, so they take no colour.
      let heat = index == rows.count - 1 ? 0 : 8 + 62 * count / most
      return
        ##"<td><a href="#\##(row.name)\##(column.name)" style="--heat: \##(heat)%">\##(count)</a></td>"##
    }
    return "<tr><th scope=\"row\">\(row.title)</th>\(cells.joined())</tr>\n"
  }
}
