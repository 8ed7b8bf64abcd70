import Foundation

extension Text {
  typealias Setting = @Sendable (inout EnvironmentValues) -> Void
  /// Writes a value for the environment's locale, or in its format's own if there is none.
  typealias Formatter = @Sendable (Locale?) -> String

  /// A stretch of a text, with the modifiers that have been applied to it.
  struct Run {
    var span: TextSpan
    /// An image that takes the span's place.
    var image: Image?
    /// The values that placeholders in the span stand for.
    var formatters: [Unicode.Scalar: Formatter] = [:]
    /// From the innermost, which wins, as a view's do.
    var settings: [Setting] = []
  }
}

extension Text.Run {
  /// This run's span, with all that it inherits filled in.
  func resolved(in inherited: EnvironmentValues, images: [String: ImageMetrics])
    throws(TypometerError) -> TextSpan
  {
    var values = inherited
    for setting in settings.reversed() { setting(&values) }
    let attributes = span.attributes.inheriting(from: values.textAttributes)
    if let image {
      let metrics = try image.metrics(
        in: images, pointSize: attributes.pointSize(options: values.options))
      let box = InlineBox(
        width: metrics.width.native, height: metrics.height.native,
        baseline: metrics.baseline?.native)
      return TextSpan(box: box, attributes: attributes)
    }
    if let box = span.box { return TextSpan(box: box, attributes: attributes) }
    let text = formattedText(in: values)
    switch values.textCase {
    case nil: return TextSpan(text, attributes: attributes)
    case .uppercase: return TextSpan(text.uppercased(with: values.locale), attributes: attributes)
    case .lowercase: return TextSpan(text.lowercased(with: values.locale), attributes: attributes)
    }
  }

  private func formattedText(in values: EnvironmentValues) -> String {
    guard !formatters.isEmpty else { return span.text }
    let locale = values.attributes.language == nil ? nil : values.locale
    return span.text.unicodeScalars.map { formatters[$0]?(locale) ?? String($0) }.joined()
  }
}
