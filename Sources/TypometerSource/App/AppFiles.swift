import Foundation
package import TypometerIO

/// The Swift, the assets and the fonts at and under some paths.
package struct AppFiles {
  package let swift: [String]
  /// The folders of images, symbols and colours.
  package let assets: [String]
  /// The folders that hold font files.
  package let fontFolders: [String]

  /// Swift that no iPhone runs is left out, unless its own path is among `paths`.
  package init(paths: [String], excluding exclusions: PathExclusions) {
    func search(_ extensions: [String], findsFolders: Bool = false) -> [String] {
      var seen: Set<[String]> = []
      return paths.flatMap { root in
        let depth = absoluteComponents(of: root).count
        return FileSearch(
          [root], extensions: extensions, excluding: exclusions, findsFolders: findsFolders
        ).paths
          .filter {
            let components = absoluteComponents(of: $0)
            return !Self.isForAnotherTarget(components.dropFirst(depth).dropLast())
              && seen.insert(components).inserted
          }
      }
    }
    assets = search(Resources.assetExtensions, findsFolders: true)
    fontFolders = Set(search(["ttf", "otf", "ttc"]).map(folder(holding:))).map {
      $0.isEmpty ? "." : $0
    }.sorted()
    swift = search(["swift"])
  }

  /// Whether a file below `folders` is a test, a build product, or for the watch, the TV or the Mac.
  static func isForAnotherTarget(_ folders: some Collection<String>) -> Bool {
    folders.enumerated().contains { depth, folder in
      let words = folder.split { " -_.".contains($0) }.map { $0.lowercased() }
      if folder.hasSuffix("Tests") || ["tests", "test"].contains(words.last) { return true }
      if ["build", "deriveddata", "pods", "carthage", "sourcepackages"].contains(
        folder.lowercased())
      {
        return true
      }
      let systems = ["watchos", "watchkit", "watchapp", "tvos", "macos", "osx", "visionos"]
      if words.contains(where: { word in systems.contains(where: word.hasSuffix) }) { return true }
      // Further in, `Watch` or `Live TV` is more likely one of the app's features.
      return depth < 2 && words.contains(where: ["watch", "tv", "mac"].contains)
        && (depth == 0 || words.count == 1)
    }
  }
}
