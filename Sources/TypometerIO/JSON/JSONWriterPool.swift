import Foundation

/// Writers for the chunks of a stream. A new one for each would have its pages mapped afresh.
package final class JSONWriterPool: @unchecked Sendable {
  private final class Lease {
    var writer = JSONWriter()
  }

  // NSLock, because the thread sanitizer misjudges Mutex.
  private let lock = NSLock()
  private var idle: [Lease] = []

  package init() {}

  /// The bytes that `body` writes. Any thread may call this.
  package func bytes(of body: (inout JSONWriter) -> Void) -> [UInt8] {
    let lease = lock.withLock { idle.popLast() } ?? Lease()
    body(&lease.writer)
    let bytes = lease.writer.bytes
    lease.writer.removeAll(after: 0)
    lock.withLock { idle.append(lease) }
    return bytes
  }
}
