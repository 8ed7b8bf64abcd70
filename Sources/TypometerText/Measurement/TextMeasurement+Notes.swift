import Foundation

extension TextMeasurement {
  /// What it took to fit and what could not be shown, in a few words each, for tables and pictures.
  package var notes: [String] {
    let shownMissing = missing.prefix(3).compactMap(\.unicodeScalars.first).map {
      String(format: "U+%04X", $0.value)
    }
    let notes: [(applies: Bool, text: String)] = [
      (isTruncated, "truncated"),
      (scaleFactor < 1, "shrunk to \(plainNumber((scaleFactor * 100).rounded()))%"),
      (brokenWords > 0, "\(counted(brokenWords, "word")) split"),
      (
        !missing.isEmpty,
        "no font has \(shownMissing.joined(separator: " "))\(missing.count > 3 ? " …" : "")"
      ),
    ]
    return notes.filter(\.applies).map(\.text)
  }
}
