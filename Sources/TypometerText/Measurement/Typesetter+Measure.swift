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
    let isHidden = width == 0 && height == 0 && text.format.platform.vanishesAtZeroProposal
    if let label = text.label, !isHidden, label.fits(in: width, format: text.format) {
      return TextMeasurement(label, of: text, proposedWidth: width)
    }
    let shaped = shaped(text)
    var fitter = LineFitter(
      measurer: RangeMeasurer(text: shaped, setter: self), width: width, height: height)
    if fitter.overflows, text.format.options.minimumScaleFactor < 1 {
      let shrunk = shrink(shaped, width: width, height: height)
      fitter = LineFitter(
        measurer: RangeMeasurer(text: shrunk, setter: self), width: width, height: height)
    }
    if fitter.overflows { fitter.truncate() }
    let (fitted, isTruncated) = (fitter.measurer.text, fitter.overflows)
    return TextMeasurement(
      fitter.finish(), of: text, fitted: fitted, isTruncated: isTruncated, isHidden: isHidden)
  }

  /// The text of a measurement, shaped at the size that is shown.
  func fittedText(of measurement: TextMeasurement) -> ShapedText {
    measurement.fitted ?? shaped(measurement.source)
  }

  /// The width of a text when none is proposed.
  public func idealWidth(of text: PreparedText) -> Double { measure(text).width }

  /// The width of the widest piece with no break in it: the least width that splits no word.
  public func minWidth(of text: PreparedText) -> Double {
    let widest =
      latestLabel.widestPiece(of: text, analyzer: &analyzer) ?? widestPiece(of: shaped(text))
    return text.format.platform.pixels?.roundingUp(widest) ?? widest
  }

  private func widestPiece(of text: ShapedText) -> Double {
    let measurer = RangeMeasurer(text: text, setter: self)
    var (start, widest) = (0, 0.0)
    for index in measurer.breaks.indices {
      let piece = measurer.line(from: start, toBreak: index)
      (start, widest) = (piece.end, max(widest, piece.width))
    }
    return widest
  }

  /// Proposals from here up count as infinite, so that rounding one to pixels cannot overflow.
  private static let unlimited = 1e300

  private static func limit(_ proposal: Double?) -> Double {
    guard let proposal, proposal < unlimited else { return .infinity }
    return max(0, proposal)
  }
}
