import CTypometerProcess
import Foundation
import TypometerSupport
import TypometerSyntax

/// The parser's executable, running. Only it loads SwiftSyntax, and only it can be crashed by a file.
final class ParserProcess: Sendable {
  private let id: pid_t
  private let channel: Int32

  init() throws(TypometerError) {
    // The Debian package brings the parser's libraries. Otherwise they are the toolchain's.
    let command = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
    let libraries = command.deletingLastPathComponent().appending(path: "../lib/typometer").path
    let settings: [String] = ["LD_LIBRARY_PATH=\(libraries)", "SWIFT_BACKTRACE=enable=no"]
    let environment = settings.map { strdup($0) }
    defer { for entry in environment { free(entry) } }

    let image = [UInt8](Data(base64Encoded: encodedParser.description) ?? Data())
    var channel: Int32 = -1
    id = typometer_start_process(
      image, image.count, environment + [nil], Int32(Limits.parseSeconds), &channel)
    guard id >= 0 else { throw Self.failure(String(cString: strerror(errno))) }
    self.channel = channel
    guard parse([]) != nil else {
      throw Self.failure("it needs the libraries of the Swift toolchain that built this command")
    }
  }

  deinit {
    close(channel)
    kill(id, SIGKILL)
    waitpid(id, nil, 0)
  }

  /// Nil if the parser died or took too long, after which it is of no more use.
  func parse(_ source: [UInt8]) -> SourceFile? {
    var unsent = ((0..<8).map { UInt8(truncatingIfNeeded: source.count >> (8 * $0)) } + source)[...]
    while !unsent.isEmpty {
      let count = unsent.withUnsafeBytes {
        send(channel, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
      }
      guard count > 0 || errno == EINTR else { return nil }
      unsent.removeFirst(max(count, 0))
    }
    guard let header = receive(count: 8),
      let tree = receive(count: header.reversed().reduce(0) { $0 << 8 | Int($1) })
    else { return nil }
    return try? SourceFile(decoding: tree)
  }

  private func receive(count: Int) -> [UInt8]? {
    guard (0...Limits.fileBytes).contains(count) else { return nil }
    var bytes = [UInt8](repeating: 0, count: count)
    var received = 0
    while received < count {
      let more = bytes[received...].withUnsafeMutableBytes {
        recv(channel, $0.baseAddress, $0.count, 0)
      }
      guard more > 0 || more < 0 && errno == EINTR else { return nil }
      received += max(more, 0)
    }
    return bytes
  }

  private static func failure(_ cause: String) -> TypometerError {
    TypometerError(kind: .file, message: "cannot start the Swift parser: \(cause)")
  }
}
