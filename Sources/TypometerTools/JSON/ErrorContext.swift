package import Typometer

/// Runs `body`, and puts `parent` in front of the path of any error that it throws.
package func withErrors<Result>(
  within parent: @autoclosure () -> String, _ body: () throws -> Result
) throws -> Result {
  do { return try body() } catch let error as TypometerError { throw error.within(parent()) }
}

/// Runs `body`, and starts any error that it throws with the name of the file at `path`.
package func withErrors<Result>(inFile path: String, _ body: () throws -> Result) throws -> Result {
  do {
    return try body()
  } catch var error as TypometerError {
    error.path = InputFile.name(of: path) + (error.path.isEmpty ? "" : ": \(error.path)")
    throw error
  }
}

extension TypometerError {
  /// The error for an unknown word: it names the nearest choice or, if none is near, a short list.
  package static func unknown(_ kind: String, _ word: String, choices: [String]) -> TypometerError {
    let error = unknown(kind, word, among: choices)
    guard error.suggestion == nil, (1...20).contains(choices.count) else { return error }
    let list = choices.map(printable).joined(separator: ", ")
    return TypometerError(message: "\(error.message); use one of \(list)")
  }
}
