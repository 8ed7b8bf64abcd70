import Typometer

/// Sets the words around a drawing, in the bundled font, so that they too are outlines.
struct Labeller {
  /// The distance between labels that stand one under another.
  static let lineHeight: Double = 12
  /// From a label's baseline up to the middle of its figures.
  static let middle: Double = 3.25
  /// Labels may hold users' words, such as an id, which can be of any length.
  private static let widest: Double = 260

  let typesetter: Typesetter

  /// One line, whose baseline starts at the origin.
  func label(
    _ text: String, _ color: RGBAColor = Theme.note, isStrong: Bool = false, size: Double = 9,
    width: Double? = nil
  ) throws -> Picture {
    var options = TextOptions(lineLimit: 1)
    options.direction = .ltr
    let prepared = try typesetter.prepare(
      printable(String(text.unicodeScalars.prefix(Int(Self.widest)))),
      attributes: TextAttributes(size: size, weight: isStrong ? .semibold : nil), options: options)
    let line = typesetter.measure(prepared, width: width ?? Self.widest * size / 9)
    var label = Picture()
    label.draw(
      Picture(line, typesetter: typesetter, color: color), at: .init(0, -line.firstBaseline))
    return label
  }
}

extension Picture {
  /// Labels side by side on one baseline.
  init(row labels: [Picture], gap: Double = 8) {
    self.init()
    for (index, label) in labels.enumerated() {
      draw(label, at: Point(index == 0 ? 0 : bounds.maxX + gap, 0))
    }
  }

  /// Labels one under another, with the first baseline at the origin.
  init(column labels: [Picture]) {
    self.init()
    for (index, label) in labels.enumerated() {
      draw(label, at: Point(0, Double(index) * Labeller.lineHeight))
    }
  }
}
