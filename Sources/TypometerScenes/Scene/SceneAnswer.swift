package import Foundation
package import Typometer
package import TypometerIO

/// Everything that the command says in JSON about one laid-out scene.
package struct SceneAnswer: JSONWritable {
  private let id: JSONValue?
  private let result: LayoutResult
  private let guides: [String: Double]
  private let explicitGuides: [String: Double?]
  private let texts: [String: MeasureAnswer]

  package init(_ result: LayoutResult, of scene: Scene) throws {
    try self.init(result, id: scene.id, guides: scene.guides) {
      scene.textRequests[$0] ?? scene.request
    }
  }

  /// Reads each of the root's `named` guides, so one that fails is an error here.
  package init(
    _ result: LayoutResult, id: JSONValue?, guides named: [String: Guide],
    request: (_ textID: String) -> MeasureRequest
  ) throws {
    var (guides, explicitGuides) = ([String: Double](), [String: Double?]())
    for (name, guide) in named.sorted(by: { $0.key < $1.key }) {
      guides[name] = try result.value(of: guide)
      explicitGuides.updateValue(try result.explicitValue(of: guide), forKey: name)
    }
    (self.id, self.result, self.guides, self.explicitGuides) = (id, result, guides, explicitGuides)
    texts = result.texts.reduce(into: [:]) { texts, text in
      texts[text.key] = MeasureAnswer(
        text.value, request: request(text.key), typesetter: result.typesetter)
    }
  }

  package func write(to writer: inout JSONWriter) { writer.object(writeFields) }

  package func writeFields(to writer: inout JSONWriter) {
    if let id { writer.field("id", id) }
    writer.field("width", result.size.width.native)
    writer.field("height", result.size.height.native)
    writer.field("frames", result.frames.mapValues(Frame.init))
    writer.field("guides", guides)
    writer.field("explicitGuides", explicitGuides)
    writer.field("texts", texts)
  }
}

private struct Frame: JSONWritable {
  let rectangle: CGRect

  func write(to writer: inout JSONWriter) { writer.object(rectangle.writeFields) }
}

extension CGRect {
  /// A stack with negative spacing can have a negative size, which `CGRect.width` would hide.
  package func writeFields(to writer: inout JSONWriter) {
    writer.field("x", origin.x.native)
    writer.field("y", origin.y.native)
    writer.field("width", size.width.native)
    writer.field("height", size.height.native)
  }
}

extension SourceLine: JSONWritable {
  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.field("file", file)
      $0.field("line", line)
    }
  }
}

extension Diagnostic: JSONWritable {
  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.field("kind", kind.description)
      $0.field("path", path)
      $0.field("source", source)
      $0.field("message", message)
    }
  }
}
