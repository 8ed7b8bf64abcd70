import Typometer
import TypometerIO

/// The guides that a scene can name: the built-in ones and its own.
struct SceneGuides: Sendable {
  private struct Declaration {
    let axis: Axis
    let formula: GuideFormula
  }

  private(set) var byName = Dictionary(uniqueKeysWithValues: Guide.builtIn.map { ($0.name, $0) })

  init() {}

  /// Reads a scene's `guides`.
  init(_ value: JSONValue) throws {
    let declarations = try value.asDictionary(of: Self.declaration)
    guard declarations.count <= Limits.sceneGuides else {
      throw TypometerError(
        kind: .limitExceeded,
        message: "has \(declarations.count) entries, over the limit of \(Limits.sceneGuides)")
    }
    var waiting = try dependencies(among: declarations)
    // A guide is made from the guides in its default, so those come first.
    while !waiting.isEmpty {
      let ready = waiting.filter { $0.value.allSatisfy { byName[$0] != nil } }
      guard !ready.isEmpty else { throw Self.cycleError(in: waiting) }
      for (name, declaration) in declarations {
        guard let references = ready[name] else { continue }
        define(name, as: declaration, referringTo: references)
        waiting[name] = nil
      }
    }
  }

  /// The guide that `value` names, on `axis` if one is needed. There `center` is that axis's.
  func guide(_ value: JSONValue, on axis: Axis? = nil) throws -> Guide {
    let word = try value.asString()
    if let axis, word.lowercased() == "center" { return .center(axis) }
    let guide = try guide(named: word)
    guard let axis, guide.axis != axis else { return guide }
    throw TypometerError(
      message: "\(quoted(word)) is a \(guide.axis) guide, on the wrong axis: use a \(axis) one")
  }

  /// A name such as `topLeading`, or a guide for either axis.
  func alignment(_ value: JSONValue) throws -> Alignment {
    if case .string = value { return try value.asNamed("alignment", among: Alignment.named) }
    guard case .object = value else { throw value.mismatch("a name or an object") }
    let object = try value.asObject(keys: Axis.allCases.map(\.description))
    func guide(on axis: Axis) throws -> Guide {
      try object.optional(axis.description) { try self.guide($0, on: axis) } ?? .center(axis)
    }
    return Alignment(
      horizontal: HorizontalAlignment(guide: try guide(on: .horizontal)),
      vertical: VerticalAlignment(guide: try guide(on: .vertical)))
  }

  /// The `value` of an `alignmentGuide`.
  func function(_ value: JSONValue) throws -> @Sendable (ViewDimensions) -> CGFloat {
    let formula = try value.asGuideFormula()
    return formula.function(
      of: try formula.guideNames.map(guide(named:)), path: "value", isLocated: false)
  }

  private func guide(named word: String) throws -> Guide {
    if let guide = byName[word] { return guide }
    let names = ["width", "height"] + byName.keys.sorted()
    guard let guide = byName[try Self.spelling(of: word, among: names)] else {
      throw TypometerError.unknown("guide", word, among: byName.keys.sorted())
    }
    return guide
  }

  /// The name that `word` is, in any letter case.
  private static func spelling(of word: String, among names: some Collection<String>) throws
    -> String
  {
    if names.contains(word) { return word }
    if let name = names.filter({ $0.lowercased() == word.lowercased() }).min() { return name }
    guard word.lowercased() != "center" else {
      throw TypometerError(
        message: "\(quoted(word)) is ambiguous here: use horizontalCenter or verticalCenter")
    }
    throw TypometerError.unknown("guide", word, among: names.sorted())
  }

  private static func declaration(_ value: JSONValue) throws -> Declaration {
    let object = try value.asObject(keys: ["axis", "default"])
    return Declaration(
      axis: try object.required("axis") { try $0.asAxis() },
      formula: try object.required("default") { try $0.asGuideFormula() })
  }

  /// The guides that each declared guide's default reads.
  private func dependencies(among declarations: [String: Declaration]) throws -> [String: [String]]
  {
    let reserved = Set(byName.keys.map { $0.lowercased() } + ["center", "width", "height"])
    let names = Set(byName.keys).union(declarations.keys)
    var dependencies: [String: [String]] = [:]
    for (name, declaration) in declarations.sorted(by: { $0.key < $1.key }) {
      guard !reserved.contains(name.lowercased()) else {
        throw TypometerError(path: name, message: "is a built-in name; choose another")
      }
      dependencies[name] = try withErrors(within: "\(printable(name)).default") {
        try declaration.formula.guideNames.map { try Self.spelling(of: $0, among: names) }
      }
    }
    return dependencies
  }

  private mutating func define(
    _ name: String, as declaration: Declaration, referringTo references: [String]
  ) {
    let defaultValue = declaration.formula.function(
      of: references.compactMap { byName[$0] }, path: "guides.\(printable(name)).default",
      isLocated: true)
    byName[name] = Guide(name: name, axis: declaration.axis, defaultValue: defaultValue)
  }

  /// Every waiting guide reads another that waits, so following them leads into a circle.
  private static func cycleError(in waiting: [String: [String]]) -> TypometerError {
    var trail: [String] = []
    var next = waiting.keys.min()
    while let name = next, !trail.contains(name) {
      trail.append(name)
      next = waiting[name]?.first { waiting[$0] != nil }
    }
    let circle = trail.drop { $0 != next }.map(printable)
    return TypometerError(
      kind: .layoutFailed, path: "\(circle[0]).default",
      message: "guide cycle: the defaults refer to each other in a circle, "
        + (circle + [circle[0]]).joined(separator: " → "))
  }
}
