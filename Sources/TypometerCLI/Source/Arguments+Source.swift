import Typometer
import TypometerCatalogs
import TypometerIO
import TypometerParsing
import TypometerSource
import TypometerSyntax

extension Flag {
  static let view = Flag("view", .word("NAME"), "The view, or the title of the preview, to lay out")
  static let sources = Flag("sources", .path("DIR"), "A folder of the app's Swift; may be repeated")
  static let screen = Flag(
    "screen", .word("NAME"), "A screen, such as iphone-16 or 393x852; by default iphone-se")
}

extension Arguments {
  /// The screens that the flags name; the narrowest current iPhone if they name none.
  func screens() throws -> [DeviceScreen] {
    let named = try withErrors(within: Flag.screen.spelling) {
      try texts(.screen).map(DeviceScreen.init(named:))
    }
    return named.isEmpty ? [.standard] : named
  }

  /// The fonts that the flags and `directories` ask for, and the app's own.
  ///
  /// A folder of the app's that cannot be read costs only its own fonts, whose uses are reported.
  func fontLibrary(adding directories: [String] = [], for appFolders: [String]) throws
    -> FontLibrary
  {
    let readable = appFolders.filter { folder in
      do {
        _ = try FontLibrary(directories: [folder], includesSystemFonts: false)
        return true
      } catch {
        Program.warn(TypometerError(error))
        return false
      }
    }
    return try fontLibrary(adding: directories + readable)
  }
}

extension SourceApp {
  /// A file that does not parse draws a warning. `others` are trees that were parsed already.
  convenience init(
    _ files: AppFiles, adding others: [ParsedSource], catalogs: Catalogs, parser: SwiftParser,
    jobs: Int?
  ) throws {
    let known = Set(others.map { absoluteComponents(of: $0.path) })
    let (sources, failures) = try parser.parse(
      files: files.swift.filter { !known.contains(absoluteComponents(of: $0)) }, jobs: jobs)
    failures.forEach(Program.warn)
    self.init(
      others + sources,
      resources: Resources(keys: catalogs.strings.map { ($0.key, $0.table) }, assets: files.assets))
  }
}
