import Typometer
import TypometerCatalogs
import TypometerIO
import TypometerScenes

/// A scene in which a string is judged, with every other text in the same language.
struct SceneBox: Sendable {
  /// The strings that the configuration puts in one of the scene's texts.
  struct Neighbour: Sendable {
    var strings: [CatalogString] = []
    let box: (arguments: SampleArguments, readsMarkdown: Bool?)
  }

  let scene: Scene
  let path: String
  /// The id of the text that the string replaces; nil if the scene names the string by its key.
  let node: String?
  /// By the id of their text.
  var neighbours: [String: Neighbour] = [:]
  var table: CatalogTable?

  /// Throws if the scene cannot be laid out, or if every string would fit it.
  func validate(with typesetter: Typesetter) throws {
    if let node, !scene.textIDs.contains(node) {
      throw TypometerError.unknown("text id", node, among: scene.textIDs).within("node")
    }
    let texts = try withErrors(inFile: path) { try scene.layout(with: typesetter) }.placedTexts
      .filter { text in node.map(text.ids.contains) ?? !text.lookups.isEmpty }
    // A frame in the scene may limit the text, though its root is free.
    if scene.request.width == nil, !texts.isEmpty, texts.allSatisfy({ $0.proposal.width == nil }) {
      throw TypometerError(
        message:
          "the scene offers \(node.map(quoted) ?? "its texts") no width; give one here, or in its proposal"
      )
    }
  }

  /// The lookups that the scene's texts make at any of `sizes`, each once.
  func lookups(at sizes: [TypeSize], with typesetter: Typesetter) throws -> [(
    lookup: StringLookup, ids: [String]
  )] {
    var found: [(lookup: StringLookup, ids: [String])] = []
    var seen: Set<[ExactKey]> = []
    for size in sizes {
      let result = try withErrors(inFile: path) {
        try scene.layout(with: typesetter) { $0.dynamicTypeSize = size }
      }
      for text in result.placedTexts {
        for lookup in text.lookups
        where seen.insert([lookup.key, lookup.table ?? ""].map(ExactKey.init)).inserted {
          found.append((lookup.request, text.ids))
        }
      }
    }
    return found
  }
}

/// What each text of a scene says while one string is judged in one language.
struct SceneStrings: StringTable {
  /// Marks a lookup whose key is a text's id. No file can have this name.
  private static let nodeTable = "/"

  private let table: CatalogTable?
  private let subject: Translation
  private var byNode: [String: Translation] = [:]
  private(set) var lookupsByID: [String: StringLookup] = [:]

  /// Of several strings that take turns in one text, the longest stands beside the subject.
  init(subject: Translation, readsMarkdown: Bool, language: String, in box: SceneBox) {
    (table, self.subject) = (box.table, subject)
    for (node, neighbour) in box.neighbours where node != box.node {
      guard var table = box.table else { break }
      table.samples = neighbour.box.arguments
      let options = neighbour.strings.compactMap { string in
        table.translation(of: string, language: language).map { (string, $0) }
      }
      guard let (string, longest) = options.max(by: { $0.1.length < $1.1.length }) else { continue }
      show(longest, in: node, readsMarkdown: neighbour.box.readsMarkdown ?? string.readsMarkdown)
    }
    if let node = box.node { show(subject, in: node, readsMarkdown: readsMarkdown) }
  }

  private mutating func show(_ translation: Translation, in node: String, readsMarkdown: Bool) {
    byNode[node] = translation
    lookupsByID[node] = StringLookup(key: node, table: Self.nodeTable, readsMarkdown: readsMarkdown)
  }

  func translation(of lookup: StringLookup, language: String?) -> Translation? {
    guard
      var found = lookup.table == Self.nodeTable
        ? byNode[lookup.key] : table?.translation(of: lookup, language: language)
    else { return nil }
    if found.entry == subject.entry { found = subject }
    // The configuration's samples count as real text, and are judged.
    found.parts = found.parts.map { if case .sample(let text) = $0 { .value(text) } else { $0 } }
    return found
  }

  func showsSubject(_ text: PlacedText) -> Bool {
    text.lookups.contains { $0.entry == subject.entry }
  }
}

extension Translation {
  fileprivate var length: Int {
    parts.reduce(0) { length, part in
      switch part {
      case .literal(let text), .value(let text), .sample(let text): length + text.count
      default: length
      }
    }
  }
}
