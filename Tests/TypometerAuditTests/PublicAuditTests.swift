import CommandHarness
import Foundation
import Testing
import TypometerAudit

/// The library as another package sees it. `docs/audit.md` shows the first two tests.
@Suite struct PublicAuditTests {
  private let folder: Folder
  private var appFolder: URL { URL(filePath: folder.path) }

  init() throws {
    folder = try Folder([
      "en.lproj/Localizable.strings": #""Settings" = "Settings"; "Hi, %@" = "Hi, %@";"#,
      "de.lproj/Localizable.strings":
        #""Settings" = "Grundeinstellungen"; "Hi, %@" = "Hallo, %d";"#,
    ])
  }

  @Test func auditsCatalogs() throws {
    let catalogs = try Catalogs(contentsOf: [appFolder])
    var options = AuditOptions()
    options.typeSizes = [.large, .xxxLarge]
    let audit = try Audit(boxes: [Audit.Box(width: 140, lineLimit: 1)], options: options)
    let report = try audit.run(on: catalogs)

    #expect(catalogs.languages == ["de", "en"])
    #expect(report.findings.map(\.kind) == [.badFormat, .truncated])
    #expect(report.findings.map(\.typeSize) == [nil, .large])
    #expect(report.findings.map(\.text) == ["Hallo, 128", "Grundeinstellungen"])
    #expect(report.summary == "2 findings in 4 strings: 2 keys in 2 languages")
  }

  @Test func laysOutAViewInEachLanguage() throws {
    let catalogs = try Catalogs(contentsOf: [appFolder])
    let faults = try Typesetter(fonts: FontLibrary()).faults(
      in: Text("Settings").lineLimit(1), width: 140, typeSizes: [.large],
      languages: catalogs.languages, strings: catalogs)

    #expect(faults.map(\.language) == ["de"])
  }

  @Test func errorsNameNoFlag() throws {
    #expect(refusal { try Audit(boxes: []) } == "no box to put the strings in; give a width")
    let audit = try Audit(boxes: [Audit.Box(keys: ["Setings"], width: 9)])
    #expect(
      refusal { try audit.run(on: Catalogs(contentsOf: [appFolder])) }
        == #"boxes[0].keys: "Setings" matches no key; did you mean "Settings"?"#)
    #expect(throws: TypometerError.self) {
      try Catalogs(contentsOf: [appFolder.appending(path: "none")])
    }
  }
}
