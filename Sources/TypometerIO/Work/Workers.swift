import Foundation

/// Spreads work over threads and hands the results on in order.
///
/// Each thread makes its own `State`, such as a `Typesetter`, and has a stack deep enough for a
/// scene at the nesting limit.
package struct Workers<State>: Sendable {
  private let count: Int
  /// How long the first thread works alone, in seconds.
  private let headStart: Double
  private let makeState: @Sendable () -> State

  /// At most `count` threads.
  ///
  /// If it is nil there is one for each core, once the job has proved long enough to repay
  /// filling their caches.
  package init(count: Int? = nil, makeState: @escaping @Sendable () -> State) {
    self.count = max(count ?? ProcessInfo.processInfo.activeProcessorCount, 1)
    headStart = count == nil ? 0.2 : 0
    self.makeState = makeState
  }

  /// Transforms every input, or throws the error of the first that fails.
  ///
  /// `progress` is told how many are done, by one thread at a time.
  package func map<Input: Sendable, Output: Sendable>(
    _ inputs: [Input], progress: @escaping (Int) -> Void = { _ in },
    _ transform: @escaping @Sendable (Input, State) throws -> Output
  ) throws -> [Output] {
    let chunkSize = min(max(inputs.count / count / 8, 1), 64)
    var rest = inputs[...]
    var outputs: [Output] = []
    try stream {
      defer { rest = rest.dropFirst(chunkSize) }
      return rest.isEmpty ? nil : rest.prefix(chunkSize)
    } transform: { (chunk: ArraySlice<Input>, state) in
      try chunk.map { try transform($0, state) }
    } deliver: { chunk in
      outputs += chunk
      progress(outputs.count)
      return true
    }
    return outputs
  }

  /// Transforms inputs until `next` returns nil, `deliver` returns false, or something throws.
  ///
  /// `next` and `deliver` are each called by one thread at a time, but may overlap one another:
  /// a result is delivered even while `next` waits for input. A thread holds one input at a time,
  /// so memory stays flat.
  package func stream<Input: Sendable, Output: Sendable>(
    next: @escaping () throws -> Input?,
    transform: @escaping @Sendable (Input, State) throws -> Output,
    deliver: @escaping (Output) throws -> Bool
  ) throws {
    try Pipeline(
      threadLimit: count, makeState: makeState, next: next, transform: transform, deliver: deliver
    ).run(headStart: headStart)
  }
}
