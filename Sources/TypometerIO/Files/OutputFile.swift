import Foundation
import Synchronization
import TypometerSupport

/// Writing files whole or not at all.
package enum OutputFile {
  /// Replaces the file at `path`, or the one that it links to, and keeps its permissions.
  ///
  /// `-` is standard output. That, a pipe or a device cannot be replaced, so it is written to.
  package static func write(_ bytes: some Sequence<UInt8>, to path: String) throws {
    let bytes = Array(bytes)
    var status = stat()
    let exists = stat(path, &status) == 0
    if path == "-" || (exists && isStandardOutput(status)) {
      try Console.write(bytes)
      return
    }
    do throws(POSIXError) {
      if exists, status.st_mode & S_IFMT != S_IFREG {
        try write(bytes, toOpened: open(path, O_WRONLY | O_CLOEXEC), permissions: nil)
      } else {
        if exists { try check(access(path, W_OK)) }
        try replace(followingLinks(path), with: bytes, permissions: exists ? status.st_mode : nil)
      }
    } catch {
      // A reader that has gone wanted no more.
      guard error.code != .EPIPE else { return }
      throw TypometerError(error.code.rawValue, whenTryingTo: "write", path)
    }
  }

  /// The same for two paths only if writing to them would make the same file.
  package static func destination(of path: String) -> String {
    let target = (try? followingLinks(path)) ?? path
    let parent = folder(holding: target)
    let real = URL(fileURLWithPath: resolve(path: ".", from: parent)).resolvingSymlinksInPath()
    return resolve(path: String(target.dropFirst(parent.count)), from: real.path)
  }

  private static func replace(
    _ path: String, with bytes: [UInt8], permissions: mode_t?
  ) throws(POSIXError) {
    let temporary = resolve(path: ".typometer-\(UUID()).tmp", from: folder(holding: path))
    let interruptions = DeferredInterruptions()
    defer { interruptions.resume() }
    do throws(POSIXError) {
      let descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
      try write(bytes, toOpened: descriptor, permissions: permissions)
      try check(rename(temporary, path))
    } catch {
      unlink(temporary)
      throw error
    }
  }

  private static func write(
    _ bytes: [UInt8], toOpened descriptor: Int32, permissions: mode_t?
  ) throws(POSIXError) {
    try check(descriptor)
    defer { close(descriptor) }
    // Some file systems have no permissions to set, which is no reason to fail.
    if let permissions { fchmod(descriptor, permissions & 0o777) }
    try write(bytes, toDescriptor: descriptor)
    // Some report a full disk only now. Pipes and devices cannot be synchronized.
    if fsync(descriptor) < 0, errno != EINVAL { try check(-1) }
  }

  static func write(_ bytes: [UInt8], toDescriptor descriptor: Int32) throws(POSIXError) {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
      if count < 0, !canRetry(descriptor, waitingFor: POLLOUT) { try check(-1) }
      rest = rest.dropFirst(max(count, 0))
    }
  }

  /// The end of a chain of symbolic links, which need not exist yet.
  private static func followingLinks(_ path: String) throws(POSIXError) -> String {
    var path = path
    let mostLinks = 40
    for _ in 0..<mostLinks {
      guard let target = try? FileManager.default.destinationOfSymbolicLink(atPath: path) else {
        return path
      }
      path = resolve(path: target, from: folder(holding: path))
    }
    throw POSIXError(.ELOOP)
  }

  private static func isStandardOutput(_ file: stat) -> Bool {
    var output = stat()
    return fstat(STDOUT_FILENO, &output) == 0 && FileIdentity(file) == FileIdentity(output)
  }

  private static func check(_ result: Int32) throws(POSIXError) {
    if result < 0 { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
  }
}

/// Holds back the signals that end a process, so that none leaves a temporary file behind.
///
/// A signal mask would cover only one thread.
struct DeferredInterruptions {
  private static let signals = [SIGHUP, SIGINT, SIGQUIT, SIGTERM]
  private static let received = Atomic<Int32>(0)
  /// Handlers belong to the whole process.
  private static let lock = NSLock()

  private let handlers: [sig_t?]

  init() {
    Self.lock.lock()
    Self.received.store(0, ordering: .relaxed)
    handlers = Self.signals.map {
      signal($0) { DeferredInterruptions.received.store($0, ordering: .relaxed) }
    }
  }

  func resume() {
    for (number, handler) in zip(Self.signals, handlers) { signal(number, handler) }
    let number = Self.received.load(ordering: .relaxed)
    Self.lock.unlock()
    if number != 0 { raise(number) }
  }
}
