extension Typesetter {
  /// Fits a text into a proposed size: wraps it, then shrinks it, then truncates it.
  ///
  /// - Parameters:
  ///   - text: The text, which is not shaped again except at the edges of lines.
  ///   - width: The proposed width. Nil, infinity and NaN set no limit, and a negative one is 0.
  ///   - height: The proposed height, read in the same way.
  /// - Returns: The box, its baselines and its lines.
  public func measure(_ text: PreparedText, width: Double? = nil, height: Double? = nil)
    -> TextMeasurement
  {
    let (width, height) = (Self.limit(width), Self.limit(height))
    var fitter = LineFitter(
      measurer: RangeMeasurer(text: text, setter: self), width: width, height: height)
    if fitter.overflows, text.format.options.minimumScaleFactor < 1 {
      let shrunk = shrink(text, width: width, height: height)
      fitter = LineFitter(
        measurer: RangeMeasurer(text: shrunk, setter: self), width: width, height: height)
    }
    if fitter.overflows { fitter.truncate() }
    let (fitted, isTruncated) = (fitter.measurer.text, fitter.overflows)
    var box = fitter.finish()
    if width == 0, height == 0, text.format.platform.vanishesAtZeroProposal {
      box.height = 0
      for index in box.lines.indices { box.lines[index].baseline = 0 }
    }
    return TextMeasurement(
      width: box.width, height: box.height, isTruncated: isTruncated, source: text, fitted: fitted,
      placedLines: box.lines)
  }

  /// The width of a text when none is proposed.
  public func idealWidth(of text: PreparedText) -> Double { measure(text).width }

  /// The width of the widest piece with no break in it: the least width that splits no word.
  public func minWidth(of text: PreparedText) -> Double {
    let measurer = RangeMeasurer(text: text, setter: self)
    let breaks = text.analysis.breaks
    var (start, widest) = (0, 0.0)
    for (index, end) in breaks.enumerated() {
      let width =
        end.kind == .softHyphen
        ? LineBreaker(measurer: measurer, width: .infinity).line(from: start, toBreak: index).width
        : measurer.width(of: start..<max(start, Int(end.contentEnd)))
      (start, widest) = (Int(end.end), max(widest, width))
    }
    return text.format.platform.pixels?.roundingUp(widest) ?? widest
  }

  /// Proposals from here up count as infinite, so that rounding one to pixels cannot overflow.
  private static let unlimited = 1e300

  private static func limit(_ proposal: Double?) -> Double {
    guard let proposal, proposal < unlimited else { return .infinity }
    return max(0, proposal)
  }
}
