package import Typometer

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
    try run(gathering: [MeasureAnswer]()) {
      $0.append($1)
    } deliver: {
      answers += $0
      return true
    }
    return answers
  }

  /// Prints the answers as they come, so that memory stays flat.
  package func streamJSON() throws {
    try run(gathering: JSONWriter()) {
      $0.line($1.write)
    } deliver: {
      try Console.write($0.bytes)
    }
  }

  private func run<Chunk: Sendable>(
    gathering empty: Chunk, add: @escaping @Sendable (inout Chunk, MeasureAnswer) -> Void,
    deliver: @escaping (Chunk) throws -> Bool
  ) throws {
    let reader = LineReader(try InputFile(path: path))
    try workers.stream(next: reader.nextLines) { [request] lines, typesetter in
      var chunk = empty
      let outcome = Result {
        for line in lines {
          let request = request.measuring(try line.text())
          let answer = try withErrors(within: "line \(line.number)") {
            try typesetter.answer(request)
          }
          add(&chunk, answer)
        }
      }
      return (chunk: chunk, outcome: outcome)
    } deliver: { [path] in
      // The answers before a bad line are still given.
      guard try deliver($0.chunk) else { return false }
      try withErrors(inFile: path, $0.outcome.get)
      return true
    }
  }
}
