package import TypometerSupport

/// Runs `body`, and puts `parent` in front of the path of any error that it throws.
package func withErrors<Result>(
  within parent: @autoclosure () -> String, _ body: () throws -> Result
) throws -> Result {
  do { return try body() } catch let error as TypometerError { throw error.within(parent()) }
}

/// Runs `body`, and starts any error that it throws with the name of the file at `path`.
package func withErrors<Result>(inFile path: String, _ body: () throws -> Result) throws -> Result {
  do { return try body() } catch let error as TypometerError { throw error.inFile(path) }
}

extension TypometerError {
  /// The same error, starting with the name of the file at `file`.
  package func inFile(_ file: String) -> TypometerError {
    var error = self
    error.path = InputFile.name(of: file) + (path.isEmpty ? "" : ": \(path)")
    return error
  }
}
