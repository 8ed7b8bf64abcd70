/// An image's metrics in points, in one environment.
struct SizedImage {
  let metrics: ImageMetrics
  /// A recorded symbol keeps less distance from its neighbours than other views do.
  var spacing: ViewSpacing?
  var isEstimated = false
  var doubt: Doubt?

  /// Stands for an image of unknown size, as a placeholder does for a view.
  static func unknown(in values: EnvironmentValues) -> SizedImage {
    let side = values.hidesUnknowns ? 0 : values.pointSize
    return SizedImage(metrics: ImageMetrics(width: side, height: side))
  }

  var inlineBox: InlineBox {
    InlineBox(
      width: metrics.width.native, height: metrics.height.native, baseline: metrics.baseline?.native
    )
  }

  func box(isResizable: Bool) -> Box {
    func length(_ own: CGFloat) -> Box.Length {
      isResizable ? Box.Length(ideal: own.native) : Box.Length(exactly: own.native)
    }
    return Box(
      width: length(metrics.width), height: length(metrics.height),
      baseline: metrics.baseline?.native, spacing: isResizable ? nil : spacing)
  }
}

extension Image {
  func sized(in values: EnvironmentValues) throws(TypometerError) -> SizedImage {
    let metrics: ImageMetrics
    switch source {
    case .size(let size): metrics = ImageMetrics(width: size.width, height: size.height)
    case .named(let name):
      guard let entry = values.images[name] else {
        throw TypometerError(
          kind: .unknownImage,
          message: "the image \(quoted(name)) is not in the table of images given to layout",
          suggestion: values.isLenient
            ? nil : nearestWord(to: name, among: values.images.keys.sorted()))
      }
      metrics = entry
    case .symbol(let name):
      guard let entry = values.images[name] else { return Self.recordedSymbol(name, in: values) }
      let em = CGFloat(values.symbolSize)
      metrics = ImageMetrics(
        width: entry.width * em, height: entry.height * em, baseline: entry.baseline.map { $0 * em }
      )
    }
    try Limits.length.check(metrics.width.native, at: "width")
    try Limits.length.check(metrics.height.native, at: "height")
    try Limits.signedLength.check(metrics.baseline?.native, at: "baseline")
    return SizedImage(metrics: metrics)
  }

  /// Scales the box that was recorded at the nearest point size, and rounds it to pixels.
  private static func recordedSymbol(_ name: String, in values: EnvironmentValues) -> SizedImage {
    // No symbol has the empty name, and a name that Apple lacks takes no room (recorded).
    guard !name.isEmpty else { return SizedImage(metrics: ImageMetrics(width: 0, height: 0)) }
    let (size, sizes, grid) = (values.symbolSize, SymbolTable.pointSizes, values.options.pixelGrid)
    let nearest = sizes.indices.min { abs(sizes[$0] - size) < abs(sizes[$1] - size) } ?? 0
    let recorded = SymbolTable.boxes[name]
    func figure(_ column: Int) -> CGFloat {
      let length = (recorded ?? SymbolTable.median)[3 * nearest + column]
      return CGFloat(grid.nearest(length * size / sizes[nearest]))
    }
    // The gaps are recorded at 17 points, and assumed to scale with the font.
    let gapScale = values.pointSize / 17
    return SizedImage(
      metrics: ImageMetrics(width: figure(0), height: figure(1), baseline: figure(2)),
      spacing: ViewSpacing(symbolGapAbove: 2.33 * gapScale, below: 3.33 * gapScale),
      isEstimated: recorded == nil)
  }
}

extension EnvironmentValues {
  /// The size of text that sets no font.
  var pointSize: Double { textAttributes.pointSize(options: options) }

  /// The factors are fitted to recordings.
  fileprivate var symbolSize: Double {
    switch imageScale {
    case .small: pointSize * 0.79
    case .medium, nil: pointSize
    case .large: pointSize * 1.29
    }
  }
}
