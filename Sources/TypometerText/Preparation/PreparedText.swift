internal import Synchronization

/// A text with its fonts resolved, ready to be measured at any width.
///
/// It is immutable, and any ``Typesetter`` can measure it.
public final class PreparedText: Sendable {
  /// The characters of all the spans. Offsets in a measurement count its UTF-8 bytes.
  public let text: String
  let format: TextFormat
  /// Set if the text is short and plain. Then `shaped` stays empty until some question needs it.
  let label: Label?
  /// The label that this one was resized from, whose analysis it shares.
  let original: PreparedText?
  let shaped = LazyShapedText()

  init(_ shaped: ShapedText) {
    (text, format, label, original) = (shaped.text, shaped.format, nil, nil)
    _ = self.shaped.storeIfNil(shaped)
  }

  init(_ text: String, label: Label, format: TextFormat, original: PreparedText? = nil) {
    (self.text, self.format, self.label, self.original) = (text, format, label, original)
  }

  /// The options that it was prepared with.
  public var options: TextOptions { format.options }

  package var hasBoxes: Bool { label == nil && shaped.load()?.hasBoxes == true }

  /// The spacing metrics of the tallest of the spans' fonts.
  package var spacingMetrics: SpacingMetrics {
    format.fonts.dropFirst().map(\.spacing).reduce(format.fonts[0].spacing) { tallest, next in
      next.ascent + next.descent > tallest.ascent + tallest.descent ? next : tallest
    }
  }
}

/// What is known of a short plain text before it is analysed: enough to set it on one line.
///
/// Most texts in an interface are such, and fit, so their line breaks are never looked for.
struct Label: Sendable {
  /// Longer texts seldom fit on one line, and would be shaped twice.
  static var longestBytes: Int { 160 }

  let graphemeCount: Int
  /// The total advance in font units, and the width in points.
  let units: Double
  var width: Double
  let widthErrorPercent: Double

  /// Makes the same sums as `CumulativeWidths`, so that the two agree to the last bit.
  @inline(__always)
  init(_ text: PlainText, advances: [Advance], format: TextFormat) {
    let font = format.firstFont
    graphemeCount = text.count
    units = advances.reduce(0) { $0 + $1.units }
    width =
      font.scalesAdvances
      ? units * font.pointsPerUnit
      : advances.indices.reduce(0) { $0 + font.width(of: text.graphemes[$1], advances[$1]) }
    widthErrorPercent =
      format.isEstimated
      ? format.widthErrorPercent(of: text.runs, graphemes: text.graphemes, fonts: format.fonts) : 0
  }
}

/// A shaped text that is stored once, by whichever thread needs it first.
///
/// `AtomicLazyReference` does the same, but looks up its generic type on every use, which was a
/// tenth of the time to resize and measure a label.
struct LazyShapedText: ~Copyable, Sendable {
  private let reference = Atomic<Unmanaged<ShapedText>?>(nil)

  deinit { reference.load(ordering: .acquiring)?.release() }

  func load() -> ShapedText? { reference.load(ordering: .acquiring)?.takeUnretainedValue() }

  /// Returns the text that is now stored: `text`, unless another thread came first.
  func storeIfNil(_ text: ShapedText) -> ShapedText {
    let retained = Unmanaged.passRetained(text)
    let earlier = reference.compareExchange(
      expected: nil, desired: retained, ordering: .acquiringAndReleasing
    ).original
    guard let earlier else { return text }
    retained.release()
    return earlier.takeUnretainedValue()
  }
}
