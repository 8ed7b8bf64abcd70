import Typometer

/// A text as it came out in the room that it was offered.
struct Fit: Sendable {
  static let kinds: [Finding.Kind] = [.truncated, .brokenWord, .shrunk]

  let measurement: TextMeasurement
  let width: Double?
  let height: Double?

  init(_ text: PreparedText, width: Double?, height: Double?, setter: Typesetter) {
    measurement = setter.measure(text, width: width, height: height)
    (self.width, self.height) = (width, height)
  }

  /// Those that the text's options allow at all.
  var possibleKinds: [Finding.Kind] {
    let options = measurement.source.options
    return [.truncated] + (options.lineLimit == 1 ? [] : [.brokenWord])
      + (options.minimumScaleFactor < 1 ? [.shrunk] : [])
  }

  func shows(_ kind: Finding.Kind) -> Bool {
    switch kind {
    case .truncated: measurement.isTruncated
    case .brokenWord: measurement.brokenWords > 0
    case .shrunk: measurement.scaleFactor < 1
    case .badFormat, .missingGlyph: false
    }
  }

  /// The least width, in whole pixels, that is free of `kind`; nil if even an endless one is not.
  func widthClearing(_ kind: Finding.Kind, by setter: Typesetter) -> Double? {
    let text = measurement.source
    func clears(_ width: Double) -> Bool {
      !Fit(text, width: width, height: height, setter: setter).shows(kind)
    }
    let ideal = setter.idealWidth(of: text)
    guard let width, width < ideal, clears(ideal) else { return nil }
    // One line that cannot shrink needs all of its width.
    if possibleKinds == [.truncated] { return ideal }

    var (tooNarrow, enough) = (width, ideal)
    while case let middle = text.options.pixelGrid.nearest((tooNarrow + enough) / 2),
      middle > tooNarrow, middle < enough
    {
      if clears(middle) { enough = middle } else { tooNarrow = middle }
    }
    return enough
  }
}
