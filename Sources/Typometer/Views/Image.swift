/// The room that an image takes. No pixels are read.
public struct Image: View, BuiltInView, Sendable {
  enum Source {
    case size(CGSize)
    case named(String)
    case symbol(String)
  }

  let source: Source
  private(set) var isResizable = false

  /// Creates an image of `size`, in points.
  public init(size: CGSize) { source = .size(size) }

  /// Creates an image whose metrics, in points, are under `name` in the table given to `layout`.
  public init(_ name: String) { source = .named(name) }

  /// Creates a symbol whose metrics, in ems, are under `systemName` in the table given to `layout`.
  public init(systemName: String) { source = .symbol(systemName) }

  /// This image, taking the size proposed to it. Its own size becomes its ideal.
  public func resizable() -> Image {
    var image = self
    image.isResizable = true
    return image
  }

  /// The image.
  public var body: AnyView { AnyView(content: .image(self)) }
}

/// The size of a named image in points, or of a symbol in ems.
public struct ImageMetrics: Hashable, Sendable {
  /// The width.
  public var width: CGFloat
  /// The height.
  public var height: CGFloat
  /// The distance from the top to the baseline, for an image that has one.
  public var baseline: CGFloat?

  /// Creates metrics. Without a baseline, an image stands on its bottom edge.
  public init(width: CGFloat, height: CGFloat, baseline: CGFloat? = nil) {
    self.width = width
    self.height = height
    self.baseline = baseline
  }
}

extension Image {
  /// The image's checked metrics in points, beside text of `pointSize`.
  func metrics(in table: [String: ImageMetrics], pointSize: Double) throws(TypometerError)
    -> ImageMetrics
  {
    let metrics: ImageMetrics
    switch source {
    case .size(let size): metrics = ImageMetrics(width: size.width, height: size.height)
    case .named(let name): metrics = try Self.entry(name, in: table, unit: 1)
    case .symbol(let name): metrics = try Self.entry(name, in: table, unit: CGFloat(pointSize))
    }
    try Limits.length.check(metrics.width.native, at: "width")
    try Limits.length.check(metrics.height.native, at: "height")
    try Limits.signedLength.check(metrics.baseline?.native, at: "baseline")
    return metrics
  }

  private static func entry(_ name: String, in table: [String: ImageMetrics], unit: CGFloat)
    throws(TypometerError) -> ImageMetrics
  {
    guard let entry = table[name] else {
      throw TypometerError(
        message: "the image \(quoted(name)) is not in the table of images given to layout",
        suggestion: nearestWord(to: name, among: table.keys.sorted()))
    }
    return ImageMetrics(
      width: entry.width * unit, height: entry.height * unit,
      baseline: entry.baseline.map { $0 * unit })
  }
}
