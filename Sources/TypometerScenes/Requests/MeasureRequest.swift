package import Typometer
package import TypometerIO

/// What to measure and how: the value of every measure key. `MeasureLayer`s fill it in.
package struct MeasureRequest: Sendable {
  /// The `text` or the `spans`. Setting one replaces the other.
  package enum Content: Sendable {
    case text(String)
    case spans([TextSpan])
  }

  package var content: Content?
  package var attributes = TextAttributes()
  package var markdown = false
  package var options = TextOptions()
  package var width: Double?
  package var height: Double?
  package var glyphs = false
  package var hit: CGPoint?
  /// A string or a number.
  package var id: JSONValue?

  package init() {}

  /// This request, with the keys that `layer` sets replaced.
  package func applying(_ layer: MeasureLayer) -> MeasureRequest {
    var request = self
    for key in layer.keys { key.copy(layer.values, &request) }
    return request
  }

  /// This request, for `text`.
  package func measuring(_ text: String) -> MeasureRequest {
    var request = self
    request.content = .text(text)
    return request
  }

  /// The content as spans, with any Markdown read.
  package func spans() throws -> [TextSpan] {
    let spans =
      switch content {
      case .text(let text): [TextSpan(text)]
      case .spans(let spans): spans
      case nil: throw TypometerError(message: "needs the key \"text\" or \"spans\"")
      }
    guard markdown else { return spans }
    return spans.flatMap { span in
      guard span.box == nil else { return [span] }
      return TextSpan.parsing(markdown: span.text).map {
        TextSpan($0.text, attributes: $0.attributes.inheriting(from: span.attributes))
      }
    }
  }
}
