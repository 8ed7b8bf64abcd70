package import Typometer
package import TypometerIO

/// Everything that the command says in JSON about one laid-out scene.
package struct SceneAnswer: JSONWritable {
  private let id: JSONValue?
  private let result: LayoutResult
  private let guides: [String: Double]
  private let explicitGuides: [String: Double?]
  private let texts: [String: MeasureAnswer]

  /// Reads every guide of the root, so one that fails is an error here.
  package init(_ result: LayoutResult, of scene: Scene, typesetter: Typesetter) throws {
    var (guides, explicitGuides) = ([String: Double](), [String: Double?]())
    for (name, guide) in scene.guides.sorted(by: { $0.key < $1.key }) {
      guides[name] = try result.value(of: guide)
      explicitGuides.updateValue(try result.explicitValue(of: guide), forKey: name)
    }
    (id, self.result, self.guides, self.explicitGuides) = (scene.id, result, guides, explicitGuides)
    texts = result.texts.reduce(into: [:]) { texts, text in
      let request = scene.textRequests[text.key] ?? scene.request
      texts[text.key] = MeasureAnswer(text.value, request: request, typesetter: typesetter)
    }
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      if let id { $0.field("id", id) }
      $0.field("width", result.size.width.native)
      $0.field("height", result.size.height.native)
      $0.field("frames", result.frames.mapValues(Frame.init))
      $0.field("guides", guides)
      $0.field("explicitGuides", explicitGuides)
      $0.field("texts", texts)
    }
  }
}

private struct Frame: JSONWritable {
  let rectangle: CGRect

  /// A stack with negative spacing can have a negative size, which `CGRect.width` would hide.
  func write(to writer: inout JSONWriter) {
    writer.object {
      $0.field("x", rectangle.origin.x.native)
      $0.field("y", rectangle.origin.y.native)
      $0.field("width", rectangle.size.width.native)
      $0.field("height", rectangle.size.height.native)
    }
  }
}
