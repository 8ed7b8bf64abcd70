import TypometerIO
import TypometerScenes

/// A command-line option. Declare one as a static constant, list it in a `Command`, and read it
/// from `Arguments`.
struct Flag: Sendable {
  /// In kebab-case, without the dashes.
  let name: String
  let syntax: FlagSyntax
  let summary: String
  /// The measure key that it sets, if any.
  private(set) var key: String?

  init(_ name: String, _ syntax: FlagSyntax = .toggle, _ summary: String) {
    (self.name, self.syntax, self.summary) = (name, syntax, summary)
  }

  /// As the user types it: `--line-limit`.
  var spelling: String { "--" + name }
}

extension Flag {
  /// The flags of the measure keys in `scopes`, less those of the keys named in `excluded`.
  static func measureKeys(
    in scopes: [MeasureKey.Scope] = MeasureKey.Scope.allCases, except excluded: [String] = []
  ) -> [Flag] {
    let names = MeasureKey.names(in: scopes, except: excluded)
    return MeasureKey.all.compactMap { key in
      guard names.contains(key.name), let syntax = key.syntax else { return nil }
      let name = key.name.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined()
      var flag = Flag(name, syntax, key.summary)
      flag.key = key.name
      return flag
    }
  }

  static let help = Flag("help", .toggle, "Show this help")
  static let version = Flag("version", .toggle, "Show the version")
  static let json = Flag("json", .toggle, "Print one JSON object per line, not a table")
  static let batch = Flag("batch", .path("FILE"), "Answer each line of JSON in a file, or in -")
  static let jobs = Flag("jobs", .number("N"), "The most threads to use; by default, one per core")

  static let fontDirectory = Flag(
    "font-dir", .path("DIR"), "Add a folder of fonts; may be repeated")
  static let noSystemFonts = Flag("no-system-fonts", .toggle, "Leave out the installed fonts")
  /// The flags that `Arguments.fontLibrary` reads.
  static let fontSources = [fontDirectory, noSystemFonts]
}
