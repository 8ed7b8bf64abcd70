import CommandHarness
import Foundation
import Testing

struct SourceAuditTests {
  private static let cut = #"Text("alerts").lineLimit(1).frame(width: 60)"#
  private let audit = "typometer audit . --type-sizes large --no-system-fonts"

  private func app(_ body: String, _ more: [String: String] = [:]) throws -> Folder {
    let files = [
      "App/en.lproj/Localizable.strings": "alerts = Alerts;",
      "App/de.lproj/Localizable.strings": "alerts = Benachrichtigungen;",
      "App/Screen.swift": "struct Screen: View {\n  var body: some View {\n\(body)\n  }\n}",
    ]
    return try Folder(files.merging(more) { $1 })
  }

  @Test func anAnnotationMarksTheSwiftLine() throws {
    let outcome = try app(Self.cut).shell("\(audit) --format github")
    #expect(outcome.status == 1)
    #expect(outcome.output.hasPrefix("::error file=App/Screen.swift,line=3,"))
  }

  @Test func aSheetIsNamedForTheViewThatItShows() throws {
    let folder = try app(
      "Spacer().sheet(isPresented: $isShown) { NavigationStack { Notices() } }",
      ["App/Notices.swift": "struct Notices: View { var body: some View { \(Self.cut) } }"])
    #expect(try folder.shell("\(audit) --json").output.contains(#""view":"Notices""#))
  }

  @Test(arguments: ["overlay", "background"])
  func textThatTakesItsRoomFromAnUnknownViewIsUncertain(modifier: String) throws {
    let outcome = try app(#"MapView().\#(modifier) { Text("alerts").lineLimit(1) }"#)
      .shell("\(audit) --json")
    #expect(outcome.status == 0)
    #expect(outcome.output.contains(#""uncertain":true"#))
  }

  @Test(arguments: [("model.isLandscape", 0), ("!model.isCompact", 0), ("model.isCompact", 1)])
  func anArmForAnotherShapeOfScreenIsUncertain(test: String, status: Int32) throws {
    #expect(try app("if \(test) { \(Self.cut) }").shell(audit).status == status)
  }

  @Test func aFaultIsNotConfirmedByAnotherUseOfTheSameLine() throws {
    let folder = try app(
      #"HStack { Chip(text: "Owner of the boat: \(name)"); Chip(text: "Harbour master's office hours") }"#,
      [
        "App/Chip.swift": """
        struct Chip: View {
          let text: String
          var body: some View { Text(text).lineLimit(1).frame(width: 170) }
        }
        """
      ])
    let lines = try folder.shell("\(audit) --json").lines
    #expect(try #require(lines.first { $0.contains("Owner") }).contains(#""uncertain":true"#))
    #expect(try #require(lines.first { $0.contains("Harbour") }).contains(#""uncertain":false"#))
  }

  @Test func aSpinnerTakesNoRoomFromATitle() throws {
    let title =
      #"Spacer().navigationTitle("Harbour master's office hours today").toolbarTitleDisplayMode(.inline)"#
    let items = { ".toolbar { \($0); \($0) }" } as (String) -> String
    #expect(try app(title + items(#"Image(systemName: "gear")"#)).shell(audit).status == 1)
    #expect(try app(title + items("ProgressView()")).shell(audit).status == 0)
  }

  @Test func aTitleThatIsOnlySpokenIsReached() throws {
    let folder = try app(#"Label("alerts", systemImage: "bell").labelStyle(.iconOnly)"#)
    #expect(try folder.shell("\(audit) --json").output.contains(#""placed":0,"system":1"#))
  }

  @Test func aDeclarationMakesAFindingCertain() throws {
    let folder = try app(Self.cut + ".tracked()")
    let before = try folder.shell("\(audit) --json --coverage")
    #expect(before.status == 0 && before.output.contains(#"{"unknown":".tracked","findings":1}"#))
    try folder.write(
      Data(#"{"declarations": ["extension View { func tracked() -> some View { self } }"]}"#.utf8),
      to: "typometer.json")
    #expect(try folder.shell(audit).status == 1)
  }

  @Test func aPushedScreenKeepsItsPresentersInlineTitle() throws {
    let link = #"NavigationLink("a") { Spacer().navigationTitle("Harbour master's office hours") }"#
    #expect(try app(link).shell(audit).status == 1)
    #expect(try app(link + ".navigationBarTitleDisplayMode(.inline)").shell(audit).status == 0)
  }

  @Test func aTitleThatStopsGrowingFailsFromWhereItFirstDoes() throws {
    let folder = try app(
      #"Spacer().navigationTitle("Harbour master's office hours for the winter months").toolbarTitleDisplayMode(.inline)"#
    )
    #expect(
      try folder.shell("typometer audit . --type-sizes large... --json").output.contains(
        #""from":"large""#))
  }

  @Test func aViewThatChangesItsWaysIsTriedOnBothSides() throws {
    let folder = try app(
      "Sized()",
      [
        "App/Sized.swift": """
        struct Sized: View {
          @Environment(\\.dynamicTypeSize) var size
          var body: some View { if size > .small { Text("alerts") } else { \(Self.cut) } }
        }
        """
      ])
    #expect(try folder.shell("typometer audit . --json").output.contains(#""from":"xSmall""#))
  }

  /// An audit of one language at one size skips nothing.
  @Test func skippingLayoutsLosesNoFinding() throws {
    func findings(_ flags: String) throws -> [String] {
      try shell("typometer audit Examples/Harbour/App --json \(flags)").lines.compactMap {
        $0.firstMatch(of: /"kind":"\w+".*?"key":".*?","language":".*?"/).map { String($0.output) }
      }
    }
    let separate = try ["de", "fr", "pl"].flatMap { language in
      try ["xxxLarge", "accessibility5"].flatMap {
        try findings("--languages \(language) --type-sizes \($0)")
      }
    }
    #expect(separate.count > 10)
    #expect(try Set(findings("")) == Set(separate))
  }

  @Test func aBaselineSurvivesMovingCodeToAnotherFile() throws {
    let literal = #"Text("Not in any catalog").lineLimit(1).frame(width: 60)"#
    let folder = try app("VStack { \(Self.cut); \(literal) }")
    #expect(try folder.shell("\(audit) --write-baseline b.json").errors.contains("2 findings"))
    let moved = try folder.shell(
      "(echo; cat App/Screen.swift) > Moved.swift && rm App/Screen.swift && \(audit) --baseline b.json --json"
    )
    #expect(moved.status == 0 && moved.output.contains(#""findings":0,"baselined":2"#))
  }

  @Test func keysThatOnlyTranslationsKeepAreObsolete() throws {
    let folder = try app(
      Self.cut,
      [
        "App/en.lproj/Localizable.strings": "alerts = Alerts; unused = Unused;",
        "App/de.lproj/Localizable.strings": "alerts = Alarm; old = Alt;",
      ])
    #expect(
      try folder.shell("\(audit) --json").output
        .contains(#""placed":1,"system":0,"unreached":1,"obsolete":1"#))
  }

  @Test func sourceAsEditorsSaveItGivesTheSameFindings() throws {
    let folder = try app(Self.cut)
    let clean = try folder.shell("\(audit) --json")
    let saved = try folder.shell(
      #"sed -i 's/$/\r/; 1s/^/\xEF\xBB\xBF/' App/Screen.swift && \#(audit) --json"#)
    #expect(clean.status == 1 && saved == clean)
  }

  @Test func thePageDrawsTheDeviceVariationThatWasJudged() throws {
    let folder = try Folder([
      "Localizable.xcstrings": """
      {"sourceLanguage": "en", "version": "1.0", "strings": {"alerts": {"localizations": {"en":
        {"variations": {"device": {"iphone": {"stringUnit": {"value": "Notifications"}},
          "other": {"stringUnit": {"value": "On"}}}}}}}}}
      """,
      "A.swift":
        #"struct A: View { var body: some View { HStack { \#(Self.cut); Text("<b>") } } }"#,
    ])
    #expect(try folder.shell("\(audit) --html audit.html").status == 1)
    #expect(try folder.text(of: "audit.html").contains("&lt;b&gt;"))
  }

  @Test func thePageDrawsTheRowAndKeepsTextAsText() throws {
    let folder = try app(#"HStack { \#(Self.cut); Text("<b>") }"#)
    _ = try folder.shell("\(audit) --html audit.html")
    let page = try folder.text(of: "audit.html")
    #expect(page.contains("App/Screen.swift:3") && page.contains("&lt;b&gt;"))
  }
}
