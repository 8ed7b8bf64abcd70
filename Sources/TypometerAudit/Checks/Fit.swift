import Foundation
import Typometer

/// A text as it came out in the room that it was offered.
struct Fit: Sendable {
  /// Lays a view out again and finds a text in it. Layouts are too large to keep for each finding.
  typealias Placement = @Sendable (Typesetter) throws -> (text: PlacedText, layout: LayoutResult)?

  static let kinds: [Finding.Kind] = [.truncated, .brokenWord, .overflow, .shrunk]

  let measurement: TextMeasurement
  let width: Double?
  let height: Double?
  /// Nil for a text outside any view, which has nothing to overflow.
  private var overflows: Bool?

  /// Set for a text in a view, to draw its whole row.
  private(set) var placement: Placement?

  init(_ text: PlacedText, placement: Placement?) {
    self.placement = placement
    measurement = text.measurement
    (width, height) = (text.proposal.width.map(Double.init), text.proposal.height.map(Double.init))
    overflows = text.faults.contains(.overflow)
  }

  init(_ text: PreparedText, width: Double?, height: Double?, typesetter: Typesetter) {
    measurement = typesetter.measure(text, width: width, height: height)
    (self.width, self.height) = (width, height)
  }

  /// Those that the text's options allow at all.
  var possibleKinds: [Finding.Kind] {
    let options = measurement.source.options
    return [.truncated] + (options.lineLimit == 1 ? [] : [.brokenWord])
      + (options.minimumScaleFactor < 1 ? [.shrunk] : []) + (overflows == nil ? [] : [.overflow])
  }

  func shows(_ kind: Finding.Kind) -> Bool {
    switch kind {
    case .truncated: measurement.isTruncated
    case .brokenWord: measurement.brokenWords > 0
    case .shrunk: measurement.scaleFactor < 1
    case .overflow: overflows == true
    case .badFormat, .missingGlyph: false
    }
  }

  /// The least width, in whole pixels, that is free of `kind`; nil if even an endless one is not.
  func widthClearing(_ kind: Finding.Kind, by typesetter: Typesetter) -> Double? {
    let text = measurement.source
    func clears(_ width: Double) -> Bool {
      !Fit(text, width: width, height: height, typesetter: typesetter).shows(kind)
    }
    let ideal = typesetter.idealWidth(of: text)
    guard kind != .overflow, let width, width < ideal, clears(ideal) else { return nil }
    // One line that cannot shrink needs all of its width.
    if text.options.lineLimit == 1, text.options.minimumScaleFactor == 1 { return ideal }

    var (tooNarrow, enough) = (width, ideal)
    while case let middle = text.options.pixelGrid.nearest((tooNarrow + enough) / 2),
      middle > tooNarrow, middle < enough
    {
      if clears(middle) { enough = middle } else { tooNarrow = middle }
    }
    return enough
  }
}
