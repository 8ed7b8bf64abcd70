package import Typometer
package import TypometerIO

/// A tree of views read from JSON, with its guides, environment and proposal.
///
/// Views in general are not `Sendable`, as they may hold a caller's closures. A scene's hold only
/// immutable values, so one scene may be laid out on many threads.
package struct Scene: @unchecked Sendable {
  /// The measure keys that an `environment` may hold.
  package static let environmentKeys = MeasureKey.names(
    in: [.span, .text, .answer], except: ["id"])

  /// The environment of the root, and in `width` and `height` its proposal.
  package var request: MeasureRequest
  /// The screen to fill, in place of a proposal.
  package var screen: DeviceScreen?
  /// Copied into the answer.
  let id: JSONValue?
  let guides: [String: Guide]
  /// The measure keys of each text that has an id.
  let textRequests: [String: MeasureRequest]
  private let root: AnyView

  /// Reads a scene. Its environment and proposal lie over `defaults`, and `overrides` over them.
  ///
  /// A relative path of a font is taken from `folder`.
  package init(
    _ value: JSONValue, folder: String = "", defaults: MeasureRequest = MeasureRequest(),
    overrides: MeasureLayer = MeasureLayer()
  ) throws {
    try value.checkVersion()
    let object = try value.asObject(keys: [
      "version", "id", "environment", "proposal", "screen", "guides", "root",
    ])
    let environment = try object.optional("environment") {
      try MeasureLayer($0, keys: Self.environmentKeys, folder: folder)
    }
    var request = defaults.applying(environment ?? MeasureLayer())
    try object.optional("proposal") { try request.propose($0) }
    request = request.applying(overrides)
    screen = try object.optional("screen") { try DeviceScreen(named: $0.asString()) }
    guard screen == nil || object.members["proposal"] == nil else {
      throw TypometerError(message: "has both \"screen\" and \"proposal\"; give one")
    }
    let reader = SceneReader(
      guides: try object.optional("guides", SceneGuides.init) ?? SceneGuides(), folder: folder)
    root = try object.required("root") {
      try reader.view($0, at: SceneReader.Level(inherited: .init(request)))
    }
    id = try object.optional("id") {
      guard $0.isIdentifier else { throw $0.mismatch("a string or a number") }
      return $0
    }
    self.request = request
    guides = reader.guides.byName
    textRequests = reader.textRequests
  }

  /// Reads the scene in a file, or on standard input for `-`. An error starts with the file's name.
  package init(
    file path: String, defaults: MeasureRequest = MeasureRequest(),
    overrides: MeasureLayer = MeasureLayer()
  ) throws {
    self = try JSONValue.read(file: path) {
      try Scene($0, folder: folder(holding: path), defaults: defaults, overrides: overrides)
    }
  }

  /// The ids of the texts, sorted.
  package var textIDs: [String] { textRequests.keys.sorted() }

  /// Lays the scene out under `request`, with any changes that `adjust` makes to its environment.
  package func layout(
    with typesetter: Typesetter, adjusting adjust: (inout EnvironmentValues) -> Void = { _ in }
  ) throws(TypometerError) -> LayoutResult {
    var values = EnvironmentValues()
    values.font = .unspecified
    values.requiresUniqueIDs = true
    (values.attributes, values.options) = (request.attributes, request.options)
    let proposal = Proposal(width: request.width, height: request.height)
    // Checked first, so that an unknown font is reported in the environment, even if no text uses
    // it.
    do {
      _ = try typesetter.prepare("", attributes: request.attributes, options: request.options)
    } catch {
      throw error.within("environment")
    }
    adjust(&values)
    // A width or a height from the flags replaces the screen.
    if let screen, proposal == Proposal() {
      return try typesetter.layout(root, on: screen, in: values, fillsScreen: true)
    }
    return try typesetter.layout(root, proposal: proposal, in: values)
  }
}

extension MeasureLayer {
  /// Sets this layer's keys in the environment of a view.
  func apply(to values: inout EnvironmentValues) {
    var request = MeasureRequest()
    (request.attributes, request.options) = (values.attributes, values.options)
    request = request.applying(self)
    (values.attributes, values.options) = (request.attributes, request.options)
  }
}

extension MeasureRequest {
  /// Unlike a text's, a scene's proposal may be negative, as one in SwiftUI may. `null` is nil.
  package mutating func propose(_ value: JSONValue) throws {
    let object = try value.asObject(keys: ["width", "height"])
    for (key, length) in [("width", \Self.width), ("height", \Self.height)]
    where object.members[key] != nil {
      self[keyPath: length] = try object.optional(key) { try $0.asNumber(in: Limits.viewProposal) }
    }
  }
}
