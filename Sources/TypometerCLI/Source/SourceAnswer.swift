import Typometer
import TypometerIO
import TypometerParsing
import TypometerScenes
import TypometerSource

/// What the command says about one view from Swift: a scene's answer, and where each view is written.
struct SourceAnswer: JSONWritable {
  let result: LayoutResult
  let views: [PlacedView]
  let diagnostics: [Diagnostic]
  private let name: String
  private let answer: SceneAnswer

  init(_ result: LayoutResult, of view: SourceView, request: MeasureRequest, id: JSONValue? = nil)
    throws
  {
    (self.result, name) = (result, view.name)
    views = try result.placedViews()
    diagnostics = try view.diagnostics(of: result)
    let guides = Dictionary(view.guides.map { ($0.name, $0) }) { first, _ in first }
    answer = try SceneAnswer(result, id: id, guides: guides) { _ in request }
  }

  /// Answers a line of a batch that has `swift` in place of `root`.
  init(_ json: JSONValue, defaults: MeasureRequest, parser: SwiftParser, typesetter: Typesetter)
    throws
  {
    try json.checkVersion()
    let object = try json.asObject(keys: [
      "version", "id", "environment", "proposal", "swift", "view",
    ])
    var request = defaults.applying(
      try object.optional("environment") { try MeasureLayer($0, keys: Scene.environmentKeys) }
        ?? MeasureLayer())
    try object.optional("proposal") { try request.propose($0) }
    let source = try parser.parse(object.required("swift") { try $0.asString() }, path: "swift")
    let view = try SourceApp([source])
      .view(named: object.optional("view") { try $0.asString() }, in: source.path)
    let result = try view.layout(
      in: .proposal(Proposal(width: request.width, height: request.height)), with: typesetter,
      values: request.environment)
    try self.init(
      result, of: view, request: request,
      id: object.members["id"].flatMap { $0.isIdentifier ? $0 : nil })
  }

  func write(to writer: inout JSONWriter) { writer.object(writeFields) }

  func writeFields(to writer: inout JSONWriter) {
    answer.writeFields(to: &writer)
    writer.field("view", name)
    writer.key("views")
    writer.array(views) { writer, view in
      writer.object {
        $0.field("kind", view.kind)
        $0.field("depth", view.depth)
        view.frame.writeFields(to: &$0)
        $0.field("source", view.source)
        if let text = view.text {
          $0.field("text", text.string)
          $0.field("faults", text.faults.map(\.rawValue))
        }
      }
    }
    writer.field("diagnostics", diagnostics)
  }
}

extension MeasureRequest {
  /// The environment of a root view, whose texts are in `body` unless the request names a font.
  var environment: EnvironmentValues {
    var values = EnvironmentValues()
    (values.attributes, values.options) = (attributes, options)
    return values
  }
}
