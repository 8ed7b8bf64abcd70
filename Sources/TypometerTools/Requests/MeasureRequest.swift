package import Typometer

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
}
