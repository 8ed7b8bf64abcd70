/// A stretch of text with its own attributes, or a box that flows with the text.
public struct TextSpan: Hashable, Sendable {
  /// The characters. A box counts as U+FFFC.
  public let text: String
  /// The box, if this span is one.
  public let box: InlineBox?
  /// What this span sets; it inherits the rest.
  public var attributes: TextAttributes

  /// Creates a span of text.
  public init(_ text: String, attributes: TextAttributes = TextAttributes()) {
    self.text = text
    self.box = nil
    self.attributes = attributes
  }

  /// Creates a span that leaves room for `box`. A line may break on either side of it.
  public init(box: InlineBox, attributes: TextAttributes = TextAttributes()) {
    self.text = "\u{FFFC}"
    self.box = box
    self.attributes = attributes
  }
}

/// Room in a line of text for something else, such as an icon.
public struct InlineBox: Hashable, Sendable {
  /// The width in points.
  public var width: Double
  /// The height in points.
  public var height: Double
  /// The distance from the box's top to where it sits on the text's baseline.
  public var baseline: Double

  /// Creates a box, which stands on the baseline unless `baseline` says otherwise.
  public init(width: Double, height: Double, baseline: Double? = nil) {
    self.width = width
    self.height = height
    self.baseline = baseline ?? height
  }

  func validate() throws(TypometerError) {
    try Limits.length.check(width, at: "box.width")
    try Limits.length.check(height, at: "box.height")
    try Limits.signedLength.check(baseline, at: "box.baseline")
  }
}
