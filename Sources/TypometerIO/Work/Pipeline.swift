import Foundation

/// One run of `Workers.stream`. A thread takes an input and a ticket, transforms the input, and
/// delivers the result when the ticket's turn comes.
final class Pipeline<State, Input: Sendable, Output: Sendable>: @unchecked Sendable {
  private let makeState: @Sendable () -> State
  private let transform: @Sendable (Input, State) throws -> Output

  /// Apart from `turns`, so that the caller is not woken for every ticket.
  private let finished = DispatchSemaphore(value: 0)

  /// Guards `next`, and is held while it waits.
  private let inputLock = NSLock()
  private let next: () throws -> Input?

  /// Guards everything below.
  private let turns = NSCondition()
  private let deliver: (Output) throws -> Bool
  private var threadsLeft: Int
  /// Whether a thread that takes an input starts another, to take the next.
  private var addsThreads = false
  private var ticketsIssued = 0
  private var ticketsServed = 0
  private var takesInput = true
  private var delivers = true
  private var failure: (any Error)?

  init(
    threadLimit: Int, makeState: @escaping @Sendable () -> State,
    next: @escaping () throws -> Input?,
    transform: @escaping @Sendable (Input, State) throws -> Output,
    deliver: @escaping (Output) throws -> Bool
  ) {
    (threadsLeft, self.makeState) = (threadLimit, makeState)
    (self.next, self.transform, self.deliver) = (next, transform, deliver)
  }

  /// Returns once every ticket is served. After a failure it does not wait for a thread that is
  /// still inside `next`, since input may never come.
  func run(headStart: Double) throws {
    turns.withLock(addThread)
    if finished.wait(timeout: .now() + headStart) == .timedOut {
      turns.withLock {
        addsThreads = true
        addThread()
      }
      finished.wait()
    }
    if let failure = turns.withLock({ failure }) { throw failure }
  }

  /// Called with `turns` locked, after anything that may have been the last thing to do.
  private func signalIfFinished() {
    if !takesInput, ticketsServed == ticketsIssued { finished.signal() }
  }

  private func addThread() {
    guard takesInput, threadsLeft > 0 else { return }
    threadsLeft -= 1
    let thread = Thread { self.work() }
    thread.stackSize = 16 << 20
    thread.start()
  }

  private func work() {
    lazy var state = makeState()
    while let (ticket, input) = takeInput() {
      serve(ticket, Result { try transform(input.get(), state) })
    }
  }

  /// A failure to read takes a ticket too, so that it follows the results before it.
  private func takeInput() -> (ticket: Int, input: Result<Input, any Error>)? {
    inputLock.withLock {
      guard turns.withLock({ takesInput }) else { return nil }
      let input: Result<Input, any Error>?
      do { input = try next().map(Result.success) } catch { input = .failure(error) }
      return turns.withLock {
        guard takesInput, let input else {
          takesInput = false
          signalIfFinished()
          return nil
        }
        if case .failure = input { takesInput = false } else if addsThreads { addThread() }
        ticketsIssued += 1
        return (ticketsIssued - 1, input)
      }
    }
  }

  private func serve(_ ticket: Int, _ result: Result<Output, any Error>) {
    turns.withLock {
      while ticketsServed < ticket { turns.wait() }
      do {
        if delivers { delivers = try deliver(result.get()) }
      } catch {
        (failure, delivers) = (error, false)
      }
      if !delivers { takesInput = false }
      ticketsServed += 1
      turns.broadcast()
      signalIfFinished()
    }
  }
}
