import Testing
import Typometer
import TypometerSource

struct KeyTests {
  private static let swiftGen = """
    enum L10n {
      static func boats(_ p1: Int) -> String { L10n.tr("Harbour", "boats", p1) }
      static func tr(_ table: String, _ key: String, _ args: CVarArg...) -> String {
        for language in Bundle.main.preferredLocalizations {
          if let found = look(language, table, key, args) { return found }
        }
        return key
      }
      static func look(_ language: String, _ table: String, _ key: String, _ args: CVarArg...) -> String? {
        guard let bundle = Bundle.of(language) else { return nil }
        return String(format: NSLocalizedString(key, tableName: table, bundle: bundle, comment: ""), arguments: args)
      }
    }
    """

  @Test(arguments: [
    (#"Text("Map")"#, "", ["Map"]),
    (#"Text(verbatim: "Map")"#, "", []),
    (#"let name = "Map"; Text(name)"#, "", []),
    (#"let name: LocalizedStringKey = "Map"; Text(name)"#, "", ["Map"]),
    (#"Text(true ? "Map" : "Chart")"#, "", ["Map"]),
    (#"let name = "x"; Text(true ? "Map" : name)"#, "", []),
    (#"Text("\(3) boats, \(2.5) m, \("a"), 5%")"#, "", ["%lld boats, %lf m, %@, 5%%"]),
    (#"Text("\(2.5, specifier: "%.1f") m")"#, "", ["%.1f m"]),
    (#"Text(String(localized: "Map").uppercased() + ":")"#, "", ["Map"]),
    (
      #"Text("Map".localized)"#,
      #"extension String { var localized: String { NSLocalizedString(self, comment: "") } }"#,
      ["Map"]
    ),
    (#"Text(LocalizedStringKey(Page.map.rawValue))"#, #"enum Page: String { case map }"#, ["map"]),
    (#"Text(L10n.boats(2))"#, swiftGen, ["boats"]),
    (#"Text(.settingsTitle)"#, "", ["settings.title"]),
    (#"Text(Strings.Settings.title)"#, "", ["settings.title"]),
    (#"Text(Model.shared.settingsTitle)"#, "", []),
    (#"Button("Map") {}; Toggle("Tide", isOn: .constant(true))"#, "", ["Map", "Tide"]),
    (
      #"Row(title: "Map")"#,
      "struct Row: View { let title: LocalizedStringResource; var body: some View { Text(title) } }",
      ["Map"]
    ),
  ])
  func stringsKeepTheirKeys(body: String, declarations: String, keys: [String]) throws {
    let resources = Resources(keys: [("settings.title", "Localizable")])
    #expect(try read(body: body, declarations, resources: resources).keys == keys)
  }

  @Test func aWrapperGivesItsTableAndArguments() throws {
    let lookup = try #require(
      read(body: "Text(L10n.boats(2))", Self.swiftGen).texts.first?.lookups.first)
    #expect(lookup.table == "Harbour")
    #expect("\(lookup.request.arguments)".contains("integer(2)"))
  }
}
