import CommandHarness
import Testing

/// How the audit finds files, and names them.
struct AuditFileTests {
  private let long = "a = Donaudampfschiff;"

  @Test func aMissingSemicolonIsOneLineOfError() throws {
    let folder = try Folder(["a.strings": "a = b\n\nc = d;\n"])
    #expect(
      try folder.shell("typometer audit a.strings --width 99")
        == .refusal("a.strings: invalid property list: a ; is missing on line 1"))
  }

  @Test func theConfigurationExcludesFromItsOwnFolder() throws {
    let folder = try Folder([
      "App/typometer.json": #"{"paths": ["."], "exclude": ["/Old"], "defaults": {"width": 999}}"#,
      "App/Old/a.strings": "damaged = ", "App/New/Old/a.strings": "a = b;",
    ])
    #expect(
      try folder.shell("typometer audit --config App/typometer.json")
        == Outcome(output: "0 findings in 1 string: 1 key in 1 language\n"))
  }

  @Test func annotationsStartAtTheRepositoryAndGiveEachKeyOneFirst() throws {
    let folder = try Folder([
      ".git/HEAD": "", "App/en.lproj/t.strings": long + "\nb = Schifffahrt;",
      "App/de.lproj/t.strings": long,
    ])
    let outcome = try folder.shell(
      "cd App; typometer audit . --width 60 --line-limit 1 --format github | grep -o 'file=[^,]*,line=.'"
    )
    #expect(
      outcome.lines == [
        "file=App/en.lproj/t.strings,line=1", "file=App/en.lproj/t.strings,line=2",
        "file=App/de.lproj/t.strings,line=1",
      ])
  }

  @Test(arguments: ["z", "./z", "link"]) func twoOutputsCannotShareAFile(name: String) throws {
    let folder = try Folder(["a.strings": long])
    let outcome = try folder.shell(
      "ln -s z link; typometer audit a.strings --width 60 --html z --write-baseline \(name)")
    #expect(outcome == .refusal(#"--html and --write-baseline cannot name the same file"#))
  }
}
