/// All that differs between the four sets of rules, so that no other code switches on them.
///
/// `docs/accuracy.md` says which of these are recorded, documented or assumed.
struct PlatformRules: Sendable {
  enum MetricRounding {
    case none
    /// Ascent, descent and gap each go to whole points.
    case wholePoints
    /// The same, and then the gap is shared out above and below the line.
    case wholePointsSharingGap
  }

  var typeRamp = TypeRamp.iOS
  var systemMetrics = SanFrancisco.iOSMetrics
  var metricRounding = MetricRounding.none
  /// Whether the system font's descent is rounded up at small sizes and in text styles.
  var roundsSystemDescentUp = false
  var alwaysReadsHhea = false
  /// Whether `lineSpacing` takes the place of a smaller gap, and does not add to it.
  var lineSpacingAbsorbsGap = false
  /// The pixels that the box and its baselines are rounded to, if they are.
  var pixels: PixelGrid?
  var countsSpacesAtWraps = false
  var avoidsLoneLastWord = false
  var keepsKoreanWordsWhole = false
  /// Whether a font that lacks U+2011 or U+202F draws it with its own hyphen or space.
  var synthesizesNoBreakGlyphs = false
  var finalNewlineStartsLine = true
  /// The distance between tab stops, if it is not eight spaces.
  var tabInterval: Double?
  /// The line of an empty text, if it is not the font's.
  var emptyTextExtent: LineExtent?
  var vanishesAtZeroProposal = false
  var hairline: Double = 1

  init(_ options: TextOptions) {
    switch options.rules {
    case .exact:
      break
    case .css:
      metricRounding = .wholePointsSharingGap
      finalNewlineStartsLine = false
      synthesizesNoBreakGlyphs = true
    case .ios:
      followApple(pixels: options.pixelGrid)
      hairline = 1 / options.pixelGrid.scale
    case .macos:
      followApple(pixels: options.pixelGrid)
      typeRamp = .macOS
      systemMetrics = SanFrancisco.macOSMetrics
      metricRounding = .wholePoints
      roundsSystemDescentUp = true
    }
  }

  private mutating func followApple(pixels: PixelGrid) {
    self.pixels = pixels
    alwaysReadsHhea = true
    lineSpacingAbsorbsGap = true
    countsSpacesAtWraps = true
    avoidsLoneLastWord = true
    keepsKoreanWordsWhole = true
    // `NSParagraphStyle`'s default tab stops.
    tabInterval = 28
    // Recorded on macOS in every font, and assumed for iOS.
    emptyTextExtent = LineExtent(ascent: 11, descent: 3, gap: 0)
    vanishesAtZeroProposal = true
  }
}

extension TextOptions {
  /// The thickness of a divider.
  package var hairline: Double { PlatformRules(self).hairline }
}
