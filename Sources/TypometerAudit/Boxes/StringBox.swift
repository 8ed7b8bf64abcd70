import Typometer
import TypometerCatalogs
import TypometerScenes

/// The room and the settings that some keys are shown with.
struct StringBox: Sendable {
  /// Everything but the text, its language and the type size. For a scene, that of its root.
  var request = MeasureRequest()
  var scene: SceneBox?
  /// Nil to go by the catalog's format.
  var readsMarkdown: Bool?
  /// Whether `tallLines` was given, and so does not follow the language.
  private var fixesTallLines = false
  var arguments = SampleArguments()
  /// The arguments that a scene gives its key.
  var values: [ArgumentValue] = []
  /// In ascending order.
  var typeSizes: [TypeSize]

  init(_ box: Audit.Box, typeSizes: [TypeSize]?) {
    (request.attributes, request.options) = (box.attributes, box.options)
    (request.width, request.height) = (box.width, box.height)
    self.typeSizes = typeSizes ?? TypeSize.allCases
  }

  /// Each of `defaults` beats those before it, the entry's scene beats them, and the entry all.
  init(
    defaults: [MeasureLayer], entry: AuditConfiguration.Entry?, arguments: SampleArguments,
    typeSizes: [TypeSize]?
  ) throws {
    self.init(Audit.Box(width: nil), typeSizes: typeSizes)
    let base = defaults.reduce(request) { $0.applying($1) }
    let own = entry?.layer ?? MeasureLayer()
    let layers = defaults + [own]
    let settings = base.applying(own)
    scene = try entry?.scene.map {
      SceneBox(
        scene: try Scene(file: $0.path, defaults: base, overrides: own), path: $0.path,
        node: $0.node)
    }
    request = scene?.scene.request ?? settings
    readsMarkdown = layers.contains { $0.sets("markdown") } ? settings.markdown : nil
    fixesTallLines = layers.contains { $0.sets("tallLines") }
    self.arguments = arguments
    // A scene's own type size is only what `typometer layout` shows it at, so it pins nothing.
    let pinned = layers.contains { $0.sets("typeSize") } ? [settings.options.typeSize] : nil
    self.typeSizes = (own.sets("typeSize") ? pinned : typeSizes ?? pinned) ?? TypeSize.allCases
  }

  /// Whether there is anything for a string not to fit in.
  var limitsWidth: Bool { request.width != nil || scene != nil }

  /// A width rule counts in ems of the system font at its standard 17 points.
  func display(on device: AuditOptions.Device) -> MessageExpander.Display {
    MessageExpander.Display(device: device.rawValue, width: (request.width ?? .infinity) / 17)
  }

  /// The size at which to draw a finding that does not depend on size.
  var usualTypeSize: TypeSize { typeSizes.first { $0 >= .large } ?? typeSizes.last ?? .large }

  /// This box as an iPhone set to `language` has it: with its direction, even where a string starts
  /// with a Latin name, and with the taller lines of Arabic and Thai.
  func request(in language: String, isRightToLeft: Bool) -> MeasureRequest {
    var request = request
    request.attributes.language = language
    if request.options.direction == .auto {
      request.options.direction = isRightToLeft ? .rtl : .ltr
    }
    if !fixesTallLines, ["ar", "th"].contains(language.prefix { $0 != "-" }) {
      request.options.tallLines = true
    }
    return request
  }
}
