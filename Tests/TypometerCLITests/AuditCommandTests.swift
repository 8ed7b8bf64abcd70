import CommandHarness
import Foundation
import Testing

struct AuditCommandTests {
  private let box = "--width 120 --line-limit 1 --no-system-fonts"

  private func project(_ more: [String: String] = [:]) throws -> Folder {
    let files = [
      "App/en.lproj/a.strings": "ok = Ok;\nsettings = Set;",
      "App/de.lproj/a.strings": "ok = Ok;\nsettings = Einstellungen;",
    ]
    return try Folder(files.merging(more) { $1 })
  }

  @Test func jsonHasALineForEachFindingAndASummary() throws {
    let outcome = try project().shell("typometer audit . \(box) --json --type-sizes accessibility5")
    #expect(outcome.status == 1)
    let width = /"neededWidth":[0-9.]+|needs [0-9.]+/
    #expect(
      outcome.lines.map { $0.replacing(width, with: "_") } == [
        """
        {"kind":"truncated","file":"App/de.lproj/a.strings","line":2,"key":"settings",\
        "language":"de","variant":{},"text":"Einstellungen","shown":["Ein…"],\
        "from":"accessibility5","sourceFrom":null,"width":120,_,"estimated":true,\
        "uncertain":false,"message":"is truncated from accessibility5; _ pt and has 120"}
        """,
        """
        {"summary":{"keys":2,"languages":2,"checked":4,"skipped":0,"untranslated":0,"unboxed":0,\
        "findings":1,"baselined":0}}
        """,
      ])
  }

  @Test(arguments: [
    ("", 1), ("--type-sizes ...LARGE", 0), ("--type-sizes small,xxxLarge...", 1),
    ("--type-size large", 0), ("--keys 'o*'", 0), ("--languages en", 0), ("--fail-on none", 0),
    ("--fail-on badFormat,truncated", 1), ("--minimum-scale-factor 0.1", 0),
    ("--minimum-scale-factor 0.1 --fail-on shrunk", 1), ("--type-sizes xxxLarge", 1),
    ("--type-sizes xxxLarge --margin 50%", 0),
  ])
  func flagsDecideWhatFails(flags: String, status: Int32) throws {
    #expect(try project().shell("typometer audit App \(box) \(flags)").status == status)
  }

  @Test(arguments: [
    ("App", "no box to put the strings in, and no SwiftUI view"), ("--width 9", "name a catalog"),
    ("Ap --width 9", "Ap: cannot read"), ("notes.txt --width 9", "notes.txt: is not a .xcstrings"),
    ("App --width 9 --font Intr", "--font: unknown font"),
    ("App --width 9 --languages fr", #"--languages: unknown language "fr""#),
    ("App --width 9 --keys setings", #"--keys: "setings" matches no key; did you mean"#),
    ("App --width 9 --type-sizes large...small", "--type-sizes: must be a range"),
    ("App --width 9 --type-sizes small..large", "--type-sizes: must be a size, or a range with"),
    ("App --width 9 --margin 0.03", "--margin: must be a percentage"),
    ("App --width 9 --fail-on ''", "--fail-on: needs a value"),
    ("App --width 9 --json --format github", "--format cannot be used with --json"),
    ("App --width 9 --baseline none.json", "none.json: cannot read"),
  ])
  func mistakesAreRefused(arguments: String, start: String) throws {
    let outcome = try project(["notes.txt": ""]).shell("typometer audit \(arguments)")
    #expect(outcome.status == 2 && outcome.output.isEmpty)
    #expect(outcome.errors.hasPrefix("typometer: \(start)"))
  }

  @Test func aBaselinePassesUntilATranslationGrows() throws {
    let folder = try project([
      "typometer.json": #"{"paths": ["App"], "defaults": {"width": 120, "lineLimit": 1}}"#
    ])
    #expect(try folder.shell("typometer audit --write-baseline b.json").status == 0)
    #expect(
      try folder.shell("cd App; typometer audit --config ../typometer.json --baseline ../b.json")
        .status == 0)

    try folder.write(
      "ok = Einverstanden;\nsettings = Einstellungen;".utf8, to: "App/de.lproj/a.strings")
    let outcome = try folder.shell("typometer audit --baseline b.json --format github")
    #expect(outcome.status == 1 && outcome.lines.count == 2)
    #expect(
      outcome.output.hasPrefix(
        #"::error file=App/de.lproj/a.strings,line=1,title=truncated (de)::"ok""#))
  }

  @Test func anUnreadableFileFailsTheAuditButNotTheOtherFiles() throws {
    let folder = try project(["App/b.xcstrings": "{", "b.json": "old"])
    let outcome = try folder.shell("typometer audit App \(box) --write-baseline b.json")
    #expect(outcome.status == 2 && outcome.output.contains("Einstell"))
    #expect(outcome.errors.hasPrefix("typometer: App/b.xcstrings: invalid JSON"))
    #expect(try folder.text(of: "b.json") == "old")
  }

  @Test func usersTextStaysText() throws {
    let hostile = #"::error::</svg><script>\U001B[2J%0A\n::warning::"#
    let folder = try Folder(["a,b:%.strings": #""\#(hostile)" = "\#(hostile)";"#])
    let table = try folder.shell("typometer audit . \(box) --html page.html")
    #expect(table.status == 1 && !table.output.contains("\u{1B}"))
    #expect(!table.lines.contains { $0.drop { $0 == " " }.hasPrefix("::") })

    let page = try folder.text(of: "page.html")
    #expect(page.contains("&lt;/svg&gt;&lt;script&gt;"))
    #expect(!page.contains("<script") && !page.contains("\u{1B}"))

    let github = try folder.shell("typometer audit . \(box) --format github")
    #expect(github.lines.count == 2 && github.output.hasPrefix("::error file=a%2Cb%3A%25.strings,"))
    #expect(github.output.contains("%250A") && !github.output.contains("%0A"))
  }

  @Test func thePageDrawsEachFindingBesideItsSourceAndNeedsNoOtherFile() throws {
    let folder = try project()
    _ = try folder.shell("typometer audit App \(box) --html page.html")
    let page = try folder.text(of: "page.html")
    #expect(page.matches(of: /<figure><div><svg/).count == 2)
    #expect(page.matches(of: /<td><a href/).count == 2 * 7, "de and the total, from xxLarge up")
    let targets = Set(page.matches(of: /id="([^"]*)"/).map { "#" + $0.1 })
    let references = Set(page.matches(of: /(?:href|src)="([^"]*)"/).map { String($0.1) })
    #expect(references.subtracting(targets) == ["#"])
  }
}
