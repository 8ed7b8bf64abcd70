import Typometer
import TypometerCatalogs
import TypometerIO
import TypometerScenes

/// The box of each string of some catalogs, and what matching them showed of the entries.
struct BoxAssignment: Sendable {
  /// Suggesting a key takes a pass over all of them.
  private static let mostSuggestions = 20

  private let boxes: Boxes
  /// The entry that wins each string, by its id.
  private var winners: [Int?]
  /// The lookup by which the winning entry's scene names a string, where it has no `node`.
  private var lookups: [Int: StringLookup] = [:]
  private var neighbours: [String: [String: SceneBox.Neighbour]] = [:]
  private let table: CatalogTable
  /// An entry left behind by a renamed key would otherwise let that key go unchecked for ever.
  private(set) var unmatchedEntry: TypometerError?
  /// Likely mistakes, in entries that do match something.
  private(set) var warnings: [TypometerError] = []

  init(_ boxes: Boxes, to catalogs: Catalogs, device: AuditOptions.Device, typesetter: Typesetter)
    throws
  {
    self.boxes = boxes
    var table = CatalogTable(catalogs)
    table.display = MessageExpander.Display(device: device.rawValue)
    self.table = table
    winners = []
    // An entry with a scene and no node can match only the keys that the scene names.
    let scopes = try boxes.entries.map { entry -> Set<Int>? in
      guard let scene = entry.box.scene, scene.node == nil, entry.keys != nil, !entry.isIgnored
      else { return nil }
      return Set(
        try scene.lookups(at: entry.box.typeSizes, with: typesetter).compactMap {
          table.string(for: $0.lookup)?.id
        })
    }
    matchPatterns(in: catalogs.strings, scopes: scopes)
    for (string, winner) in zip(catalogs.strings, winners) {
      guard let winner, case let box = boxes.entries[winner].box, let scene = box.scene,
        let node = scene.node
      else { continue }
      neighbours[scene.identity, default: [:]][
        node, default: .init(box: (box.arguments, box.readsMarkdown))
      ]
      .strings.append(string)
    }
    try matchSceneKeys(with: typesetter)
  }

  /// Whether an entry, and not the default box, decides what becomes of `string`.
  func hasEntry(for string: CatalogString) -> Bool { winners[string.id] != nil }

  /// Nil if the string is ignored.
  func box(for string: CatalogString) -> StringBox? {
    guard let winner = winners[string.id] else { return boxes.standard }
    guard !boxes.entries[winner].isIgnored else { return nil }
    var box = boxes.entries[winner].box
    guard let scene = box.scene else { return box }
    var table = table
    table.samples = box.arguments
    let lookup = lookups[string.id]
    box.scene = SceneBox(
      scene: scene.scene, path: scene.path, node: lookup == nil ? scene.node : nil,
      neighbours: neighbours[scene.identity] ?? [:], table: table)
    if let lookup {
      (box.values, box.readsMarkdown) = (
        lookup.arguments.map(ArgumentValue.init), lookup.readsMarkdown
      )
    }
    return box
  }

  private mutating func matchPatterns(in strings: [CatalogString], scopes: [Set<Int>?]) {
    let owners = boxes.entries.indices.flatMap { index in
      (boxes.entries[index].keys ?? []).map { _ in index }
    }
    let patterns = KeyPatterns(boxes.entries.flatMap { $0.keys ?? [] })
    var (matching, deciding) = (Set<Int>(), Set<Int>())
    for string in strings {
      let matches = patterns.matches(string.key).filter {
        scopes[owners[$0]]?.contains(string.id) ?? true
      }
      let winner = matches.max().map { owners[$0] }
      winners.append(winner)
      matching.formUnion(matches)
      deciding.formUnion(matches.filter { owners[$0] == winner })
    }

    let keys = strings.map(\.key)
    let matchingEntries = Set(matching.map { owners[$0] })
    if let index = boxes.entries.indices.first(where: {
      boxes.entries[$0].keys != nil && !matchingEntries.contains($0)
    }) {
      let candidates = scopes[index].map { $0.sorted().map { keys[$0] } }
      let error = owners.firstIndex(of: index).map {
        patterns.matchesNothing(
          $0, among: candidates ?? keys,
          of: candidates == nil ? "" : " of the scene; give its text a \"key\", or name a \"node\"")
      }
      unmatchedEntry = boxes.locating(
        error ?? TypometerError(message: "is empty"), at: "keys", of: index)
    }
    for pattern in owners.indices where !deciding.contains(pattern) {
      let hidden =
        "\(quoted(patterns.all[pattern])) has no effect, as later entries take all its keys"
      let warning =
        matching.contains(pattern)
        ? TypometerError(message: hidden)
        : patterns.matchesNothing(pattern, among: warnings.count < Self.mostSuggestions ? keys : [])
      warnings.append(boxes.locating(warning, at: "keys", of: owners[pattern]))
    }
  }

  /// Gives each scene the strings that its texts name by key.
  private mutating func matchSceneKeys(with typesetter: Typesetter) throws {
    var searched: Set<String> = []
    for (index, entry) in boxes.entries.enumerated() where !entry.isIgnored {
      guard let scene = entry.box.scene,
        searched.insert(scene.identity).inserted || scene.node == nil
      else { continue }
      // A text that some entry names as its `node` no longer shows its own key.
      let replaced = neighbours[scene.identity] ?? [:]
      var isMatched = false
      for (lookup, ids) in try scene.lookups(at: entry.box.typeSizes, with: typesetter)
      where !ids.contains(where: replaced.keys.contains) {
        guard let id = table.string(for: lookup)?.id else {
          let warning = TypometerError(message: "no catalog has its key \(quoted(lookup.key))")
          warnings.append(boxes.locating(warning, at: "scene", of: index))
          continue
        }
        isMatched = true
        // Without `keys` an entry matches all of its scene's. With a `node` it takes the spare ones.
        let wins =
          if entry.keys == nil { winners[id] ?? index <= index } else if scene.node == nil {
            winners[id] == index
          } else { winners[id] == nil }
        if wins { (winners[id], lookups[id]) = (index, lookup) }
      }
      if scene.node == nil, !isMatched, unmatchedEntry == nil {
        let error = TypometerError(
          message: "has no text with a key of the catalogs; give one, or a \"node\"")
        unmatchedEntry = boxes.locating(error, at: "scene", of: index)
      }
    }
  }
}

extension SceneBox {
  /// The same however the path is spelled.
  fileprivate var identity: String { absoluteComponents(of: path).joined(separator: "/") }
}
