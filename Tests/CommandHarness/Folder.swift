import Foundation

/// A temporary folder, removed with this object, in which to write files and run the command.
package final class Folder: Sendable {
  package let path = NSTemporaryDirectory() + "typometer-test-\(UUID())"

  package init(_ files: [String: String] = [:]) throws {
    try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    for (name, text) in files { try write(text.utf8, to: name) }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  /// The root of the repository.
  package static let repository = URL(filePath: #filePath).deletingLastPathComponent()
    .deletingLastPathComponent().deletingLastPathComponent().path

  /// Writes a file, making any folders in its name, and returns its whole path.
  @discardableResult
  package func write(_ bytes: some Sequence<UInt8>, to name: String) throws -> String {
    let file = URL(filePath: "\(path)/\(name)")
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(bytes).write(to: file)
    return file.path
  }

  package func text(of name: String) throws -> String {
    String(decoding: try Data(contentsOf: URL(filePath: "\(path)/\(name)")), as: UTF8.self)
  }

  package func names() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: path).sorted()
  }

  /// Runs a line of bash here, with the built `typometer` on the path.
  package func shell(_ script: String, input: String = "") throws -> Outcome {
    try Outcome(running: ["bash", "-c", script], in: path, input: input)
  }

  package func typometer(_ arguments: [String], input: String = "") throws -> Outcome {
    try Outcome(running: ["typometer"] + arguments, in: path, input: input)
  }
}
