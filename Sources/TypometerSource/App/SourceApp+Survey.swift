package import Typometer

extension SourceApp {
  /// What a survey learned, beside the variants that it handed out.
  package struct Survey {
    /// The strings that are only spoken, or are shown by the system.
    package let systemLookups: [StringLookup]
    /// The views that have more branches than the limit on variants lets be tried.
    package let unfinished: [(name: String, source: SourceLine)]
  }

  /// Hands `visit` every variant of every root.
  ///
  /// Branches and presented views are found while a variant is laid out, so `visit` must do that.
  /// `progress` is told how many of the app's views have been reached, and of how many.
  package func survey(progress: (Int, Int) -> Void, visit: (SourceView) throws -> Void) rethrows
    -> Survey
  {
    interpreter.usesFirstValues = false
    let used = usedNames(among: viewUsers)
    // Nothing outside its file can show a private view.
    let types = viewTypes.filter { type in
      !isScaffolding(type) && (type.declaration?.header.isPrivate != true || isUsedInItsFile(type))
    }
    var unfinished: [(name: String, source: SourceLine)] = []
    let record = Exploration.Record()

    func explore(_ roots: [Root]) throws {
      var queue = roots[...]
      while let root = queue.popFirst() {
        let exploration = Exploration(sharing: record)
        while let variant = exploration.next() {
          try visit(SourceView(root, of: self, variant: variant))
          variant.close()
        }
        if exploration.isIncomplete { unfinished.append((root.name, root.place.source)) }
        queue += interpreter.discoveries.roots
        interpreter.discoveries.roots = []
        progress(types.count(where: isReached), types.count)
      }
    }

    try explore(sceneRoots + types.filter { !used.contains($0.name) }.compactMap(root))
    // What is left is used in ways that could not be followed. The outermost of those go first.
    while case let left = types.filter({ !isReached($0) }), !left.isEmpty {
      let inner = usedNames(among: left)
      let outermost = left.filter { !inner.contains($0.name) }
      for type in outermost.isEmpty ? [left[0]] : outermost where !isReached(type) {
        interpreter.discoveries.reachedTypes.insert(ObjectIdentifier(type))
        guard var root = root(for: type) else { continue }
        root.doubts = [
          Doubt(name: "where \(type.name) is shown", source: root.place.source, isPervasive: true)
        ]
        try explore([root])
      }
    }
    return Survey(systemLookups: interpreter.discoveries.systemLookups, unfinished: unfinished)
  }

  private func isReached(_ type: NamedType) -> Bool {
    interpreter.discoveries.reachedTypes.contains(ObjectIdentifier(type))
  }
}
