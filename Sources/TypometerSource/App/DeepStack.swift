import Foundation

/// Runs `body` to its end on a thread with a stack that the interpreter's limits cannot exhaust.
///
/// Every `SourceApp` must be made, used and let go within one such call.
package func onDeepStack<Value>(_ body: () throws -> Value) throws -> Value {
  try withoutActuallyEscaping(body) { body in
    let (job, finished) = (Unshared(Job(body)), DispatchSemaphore(value: 0))
    let thread = Thread {
      job.value.run()
      finished.signal()
    }
    // Only the pages that are touched cost memory.
    thread.stackSize = 512 << 20
    thread.start()
    finished.wait()
    return try job.value.result.get()
  }
}

private final class Job<Value> {
  private var body: (() throws -> Value)?
  private(set) var result: Result<Value, any Error> = .failure(CancellationError())

  init(_ body: @escaping () throws -> Value) { self.body = body }

  /// Lets go of the closure, which must not outlive the call that lent it.
  func run() {
    if let body { result = Result(catching: body) }
    body = nil
  }
}
