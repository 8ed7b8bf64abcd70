import CommandHarness
import Testing

struct BatchTests {
  @Test func badRequestsGetErrorsAndTheRestGoOn() throws {
    let script = #"""
      printf '%b\r\n' '\xef\xbb\xbf{"id": 1, "text": "a"}' '' ' ' '{"id": "b", "txt": "a"}' '{"id": 3' \
        '\xff' '{"id": 9007199254740993}' '{"id": [], "text": "a"}' '{"id": 7, "text": "a", "size": 9}' |
        typometer measure --batch - --size 20
      """#
    let outcome = try shell(script)
    #expect(outcome.status == 1 && outcome.errors.isEmpty)
    #expect(
      outcome.lines.dropFirst().dropLast() == [
        #"{"id":"b","error":"unknown key \"txt\"; did you mean \"text\"?"}"#,
        #"{"error":"invalid JSON at line 5, column 9: it ends too soon"}"#,
        #"{"error":"line 6 is not UTF-8 text"}"#,
        #"{"id":9007199254740993,"error":"needs the key \"text\" or \"spans\""}"#,
        #"{"error":"id: must be a string or a number, not a list"}"#,
      ])
    #expect(try outcome.answers.compactMap { $0["size"] } == [.number(20), .number(9)])
  }

  @Test func theNumberOfJobsChangesNothing() throws {
    let requests = (0..<1000).map { #"{"id": \#($0), "text": "Row \#($0)"}"# }.joined(
      separator: "\n")
    let alone = try shell("typometer measure --batch - --jobs 1", input: requests)
    #expect(try alone.answers.map { $0["id"] } == (0..<1000).map { .number(Double($0)) })
    #expect(try shell("typometer measure --batch - --jobs 5", input: requests) == alone)
  }

  @Test(arguments: ["--batch -", "--file - --each-line --json"])
  func answersAClientThatWaits(flags: String) throws {
    let script = """
      coproc typometer measure --jobs 4 \(flags)
      for _ in 1 2 3; do
        echo '{"text": "a"}' >&"${COPROC[1]}"
        read -r -t 60 answer <&"${COPROC[0]}" && echo "${answer:0:8}"
      done
      """
    #expect(try shell(script).lines == Array(repeating: #"{"width""#, count: 3))
  }

  @Test func aClosedPipeEndsEndlessInputQuietly() throws {
    let script = #"""
      yes '{"text": "a"}' 2>/dev/null | typometer measure --batch - | head -c 1
      echo " ${PIPESTATUS[1]}"
      """#
    #expect(try shell(script) == Outcome(output: "{ 0\n"))
  }

  @Test func aFullDiskIsAnError() throws {
    #expect(
      try shell("typometer measure --batch - >/dev/full", input: #"{"text": "a"}"#)
        == .refusal("standard output: cannot write: No space left on device"))
  }
}
