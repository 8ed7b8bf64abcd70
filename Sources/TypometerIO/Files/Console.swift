import Foundation
package import TypometerSupport

/// The process's own output streams, unbuffered.
package enum Console {
  /// Writes to standard output. Returns false if its reader has gone, which is no error.
  @discardableResult package static func write(_ bytes: [UInt8]) throws -> Bool {
    do {
      try OutputFile.write(bytes, toDescriptor: STDOUT_FILENO)
      return true
    } catch {
      guard error.code != .EPIPE else { return false }
      throw TypometerError(error.code.rawValue, whenTryingTo: "write", "standard output")
    }
  }

  @discardableResult package static func write(_ text: String) throws -> Bool {
    try write(Array(text.utf8))
  }

  /// Writes to standard error, where a failure has nowhere to be reported.
  package static func writeDiagnostic(_ text: String) {
    try? OutputFile.write(Array(text.utf8), toDescriptor: STDERR_FILENO)
  }

  /// Reports a likely mistake that changes no exit status.
  package static func warn(_ warning: TypometerError) {
    writeDiagnostic("typometer: warning: \(printable(warning.description))\n")
  }

  /// Whether a person is watching standard error, so that progress is worth showing.
  package static var showsProgress: Bool { isatty(STDERR_FILENO) == 1 }
}
