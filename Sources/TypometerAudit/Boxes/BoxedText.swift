import Foundation
import Typometer
import TypometerCatalogs
import TypometerScenes

/// One text in one language, ready to be tried in its box at any type size.
struct BoxedText {
  private enum Content {
    case alone(PreparedText)
    case inScene(Scene, node: String?, SceneStrings)
  }

  let box: StringBox
  private let content: Content

  init(_ spans: [TextSpan], language: String, in box: StringBox, context: CheckContext) throws {
    var request = box.request(
      in: language, isRightToLeft: try context.rules(of: language).isRightToLeft)
    request.options.typeSize = box.typeSizes.first ?? .large
    self.box = box
    content = .alone(
      try context.typesetter.prepare(
        spans: spans, attributes: request.attributes, options: request.options))
  }

  init(
    _ subject: Translation, readsMarkdown: Bool, language: String, in sceneBox: SceneBox,
    box: StringBox,
    context: CheckContext
  ) throws {
    var scene = sceneBox.scene
    scene.request = box.request(
      in: language, isRightToLeft: try context.rules(of: language).isRightToLeft)
    self.box = box
    content = .inScene(
      scene, node: sceneBox.node,
      SceneStrings(subject: subject, readsMarkdown: readsMarkdown, language: language, in: sceneBox)
    )
  }

  /// Nil where a `viewThatFits` leaves the text out. `widthFactor` gives it that much more room.
  func fit(at size: TypeSize, widthFactor: Double = 1, by typesetter: Typesetter) throws -> Fit? {
    switch content {
    case .alone(let prepared):
      let text =
        size == prepared.options.typeSize ? prepared : typesetter.resize(prepared, typeSize: size)
      let width = box.request.width.map { $0 * widthFactor }
      return Fit(text, width: width, height: box.request.height, typesetter: typesetter)

    case .inScene(let scene, let node, let strings):
      let placement: Fit.Placement = { typesetter in
        let layout = try scene.layout(with: typesetter) {
          ($0.dynamicTypeSize, $0.strings, $0.lookupsByID) = (size, strings, strings.lookupsByID)
          $0.widthFactor = { _ in widthFactor }
        }
        let texts = layout.placedTexts.filter { text in
          node.map(text.ids.contains) ?? strings.showsSubject(text)
        }
        return texts.max { $0.faults.count < $1.faults.count }.map { ($0, layout) }
      }
      return try placement(typesetter).map { Fit($0.text, placement: placement) }
    }
  }
}
