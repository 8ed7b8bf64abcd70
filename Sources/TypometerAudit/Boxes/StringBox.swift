import Typometer
import TypometerScenes

/// The room and the settings that some keys are shown with.
struct StringBox: Sendable {
  /// A scene, and the id of the text in it that a string replaces.
  typealias Slot = (scene: Scene, node: String)

  /// Everything but the text, its language and the type size. For a scene, that of its root.
  let request: MeasureRequest
  let slot: Slot?
  /// Nil to go by the catalog's format.
  let readsMarkdown: Bool?
  let arguments: SampleArguments
  /// In ascending order.
  let typeSizes: [TypeSize]

  /// Each of `defaults` beats those before it, the entry's scene beats them, and the entry all.
  init(
    defaults: [MeasureLayer], entry: AuditConfiguration.Entry?, arguments: SampleArguments,
    typeSizes: [TypeSize]?
  ) throws {
    var base = MeasureRequest()
    base.attributes = TextAttributes(font: TextAttributes.systemFont, style: .body)
    base.options.rules = .ios
    base = defaults.reduce(base) { $0.applying($1) }

    let own = entry?.layer ?? MeasureLayer()
    let layers = defaults + [own]
    let settings = base.applying(own)
    slot = try entry?.scene.map {
      (try Scene(file: $0.path, defaults: base, overrides: own), $0.node)
    }
    request = slot?.scene.request ?? settings
    readsMarkdown = layers.contains { $0.sets("markdown") } ? settings.markdown : nil
    self.arguments = arguments
    // A scene's own type size is only what `typometer layout` shows it at, so it pins nothing.
    let pinned = layers.contains { $0.sets("typeSize") } ? [settings.options.typeSize] : nil
    self.typeSizes = (own.sets("typeSize") ? pinned : typeSizes ?? pinned) ?? TypeSize.allCases
  }

  /// Whether there is anything for a string not to fit in.
  var hasRoom: Bool { request.width != nil || slot != nil }

  /// The width in the unit of a width rule: ems of the system font at its standard 17 points.
  var widthInEms: Double { (request.width ?? .infinity) / 17 }

  /// The size at which to draw a finding that does not depend on size.
  var usualTypeSize: TypeSize { typeSizes.first { $0 >= .large } ?? typeSizes.last ?? .large }
}
