import Foundation
package import TypometerSupport

/// A file open for reading, or standard input for `-`. Every error starts with its name.
package final class InputFile: Sendable {
  package static let standardInputPath = "-"
  package static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

  package let path: String
  private let descriptor: Int32

  package init(path: String) throws {
    let descriptor =
      path == Self.standardInputPath ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw TypometerError(errno, whenTryingTo: "read", path) }
    (self.path, self.descriptor) = (path, descriptor)
  }

  deinit { close(descriptor) }

  /// What messages call the file at `path`.
  package static func name(of path: String) -> String {
    path == standardInputPath ? "standard input" : printable(path)
  }

  /// The whole file, which must be UTF-8, less any byte order mark.
  package func readText() throws -> String {
    let body = try readBytes()[...].withoutByteOrderMark
    guard let text = String(validating: body, as: UTF8.self) else { throw notUTF8 }
    return text
  }

  var notUTF8: TypometerError {
    TypometerError(path: Self.name(of: path), message: "is not UTF-8 text")
  }

  package func readBytes() throws -> [UInt8] {
    var bytes: [UInt8] = []
    while case let block = try readAvailable(), !block.isEmpty {
      guard bytes.count + block.count <= Limits.fileBytes else {
        throw TypometerError(
          kind: .limitExceeded, path: Self.name(of: path),
          message: "is over the limit of \(Limits.fileBytes) bytes")
      }
      bytes += block
    }
    return bytes
  }

  /// Waits for some bytes, but not for a full block of them. Empty at the end of the file.
  func readAvailable() throws -> [UInt8] {
    let blockSize = 64 << 10
    return try [UInt8](unsafeUninitializedCapacity: blockSize) { block, count in
      var result = read(descriptor, block.baseAddress, blockSize)
      while result < 0, canRetry(descriptor, waitingFor: POLLIN) {
        result = read(descriptor, block.baseAddress, blockSize)
      }
      guard result >= 0 else { throw TypometerError(errno, whenTryingTo: "read", path) }
      count = result
    }
  }
}

extension ArraySlice<UInt8> {
  var withoutByteOrderMark: Self {
    starts(with: InputFile.byteOrderMark) ? dropFirst(InputFile.byteOrderMark.count) : self
  }
}

/// Whether the call that just failed was only interrupted, or early on a non-blocking descriptor.
func canRetry(_ descriptor: Int32, waitingFor event: Int32) -> Bool {
  guard errno == EAGAIN else { return errno == EINTR }
  var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
  return poll(&request, 1, -1) >= 0 || errno == EINTR
}

extension TypometerError {
  /// The error for a failed system call: "a.txt: cannot read: No such file or directory".
  package init(_ code: Int32, whenTryingTo action: String, _ path: String) {
    self.init(
      kind: .file, path: InputFile.name(of: path),
      message: "cannot \(action): \(String(cString: strerror(code)))"
    )
  }
}
