import CommandHarness
import Testing

@Suite struct UsersTextTests {
  @Test(arguments: ["", "--json"])
  func textCannotPassForACICommand(flag: String) throws {
    let outcome = try shell("typometer measure $'a\\n::error::x ##[error]y' \(flag)")
    #expect(outcome.output.contains("error]y") && !outcome.output.contains("##["))
    #expect(!outcome.lines.contains { $0.drop(while: \.isWhitespace).hasPrefix("::") })
  }

  @Test func localeOfTheMachineChangesNoAnswer() throws {
    let answers = try ["C", "ur_PK.UTF-8", "ko_KR.UTF-8"].map {
      try shell("FC_LANG=\($0) typometer measure مرحبا 直骨 --json").output
    }
    #expect(Set(answers).count == 1 && answers[0].contains("Noto Sans CJK"))
  }

  @Test func linesBeforeABadOneAreAnswered() throws {
    let outcome = try shell(
      #"printf 'one\ntwo\n\xff\n' | typometer measure --file - --each-line --json"#)
    #expect(outcome.status == 2 && outcome.lines.count == 2 && outcome.errors.contains("line 3"))
  }
}
