import Typometer
package import TypometerIO

/// One JSON request per line in, one answer per line out, in order.
package struct Batch<State> {
  /// Writes the answer to a request as one JSON object. If it throws, what it wrote is dropped.
  package typealias Answer = @Sendable (JSONValue, State, inout JSONWriter) throws -> Void

  private let workers: Workers<State>
  private let answer: Answer

  package init(workers: Workers<State>, answer: @escaping Answer) {
    (self.workers, self.answer) = (workers, answer)
  }

  /// Answers the requests in the file at `path`, and returns whether all of them were good.
  package func run(path: String) throws -> Bool {
    let reader = LineReader(try InputFile(path: path))
    let writers = JSONWriterPool()
    var allWereGood = true
    try workers.stream(next: reader.nextLines) { [answer] lines, state in
      var refused = 0
      let bytes = writers.bytes { writer in
        refused = lines.count { !Self.answer($0, with: answer, state, to: &writer) }
      }
      return (bytes: bytes, refused: refused)
    } deliver: { answers in
      if answers.refused > 0 { allWereGood = false }
      return try Console.write(answers.bytes)
    }
    return allWereGood
  }

  /// Returns whether the request was good.
  private static func answer(
    _ line: LineReader.Line, with answer: Answer, _ state: State, to writer: inout JSONWriter
  ) -> Bool {
    var request = JSONValue.null
    do {
      request = try JSONValue(parsing: line.text(), firstLine: line.number)
      try writer.line { try answer(request, state, &$0) }
      return true
    } catch {
      writer.line { writer in
        writer.object {
          if let id = request["id"], id.isIdentifier { $0.field("id", id) }
          $0.field("error", "\(error)")
        }
      }
      return false
    }
  }
}
