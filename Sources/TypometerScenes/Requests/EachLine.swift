package import Typometer
package import TypometerIO

/// One request, for each line of a file that is not blank. A bad line ends the run.
package struct EachLine {
  private let path: String
  private let request: MeasureRequest
  private let workers: Workers<Typesetter>

  package init(path: String, request: MeasureRequest, workers: Workers<Typesetter>) {
    (self.path, self.request, self.workers) = (path, request, workers)
  }

  package func answers() throws -> [MeasureAnswer] {
    var answers: [MeasureAnswer] = []
    try run { forEachAnswer in
      var chunk: [MeasureAnswer] = []
      forEachAnswer { chunk.append($0) }
      return chunk
    } deliver: {
      answers += $0
      return true
    }
    return answers
  }

  /// Prints the answers as they come, so that memory stays flat.
  package func streamJSON() throws {
    let writers = JSONWriterPool()
    try run { forEachAnswer in
      writers.bytes { writer in forEachAnswer { answer in writer.line { answer.write(to: &$0) } } }
    } deliver: {
      try Console.write($0)
    }
  }

  /// Answers the lines a few at a time. `gather` makes a chunk of them, on a worker's thread.
  private func run<Chunk: Sendable>(
    gather: @escaping @Sendable (_ forEachAnswer: ((MeasureAnswer) -> Void) -> Void) -> Chunk,
    deliver: @escaping (Chunk) throws -> Bool
  ) throws {
    let reader = LineReader(try InputFile(path: path))
    try workers.stream(next: reader.nextLines) { [request] lines, typesetter in
      var failure: (any Error)?
      let chunk = gather { take in
        do {
          var first: MeasureAnswer?
          for line in lines {
            let text = try line.text()
            let answer = try withErrors(within: "line \(line.number)") {
              try typesetter.answer(request, for: text, after: first)
            }
            if first == nil { first = answer }
            take(answer)
          }
        } catch {
          failure = error
        }
      }
      return (chunk: chunk, failure: failure)
    } deliver: { [path] chunk, failure in
      // The answers before a bad line are still given.
      guard try deliver(chunk) else { return false }
      if let failure { try withErrors(inFile: path) { throw failure } }
      return true
    }
  }
}
