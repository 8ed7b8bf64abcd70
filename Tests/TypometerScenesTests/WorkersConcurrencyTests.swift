import CommandHarness
import Foundation
import Testing
import Typometer
import TypometerIO
import TypometerScenes

struct WorkersConcurrencyTests {
  @Test(arguments: [1, 2, 7]) func keepsTheOrder(count: Int) throws {
    var reports: [Int] = []
    let doubles = try Workers(count: count) { 2 }.map(Array(0..<5000)) {
      reports.append($0)
    } _: {
      $0 * $1
    }
    #expect(doubles == (0..<5000).map { $0 * 2 })
    #expect(reports == reports.sorted() && reports.last == 5000)
  }

  @Test func throwsTheEarliestError() {
    let message = refusal {
      try Workers(count: 4) {}.map(Array(0..<1000)) { number, _ in
        if number >= 300 { throw TypometerError(message: "\(number)") }
      }
    }
    #expect(message == "300")
  }

  @Test func deliversAndStopsWhileInputIsAwaited() throws {
    // Both start at zero: Dispatch traps on freeing a semaphore below its first value.
    let (inputIsAwaited, inputEnds) = (DispatchSemaphore(value: 0), DispatchSemaphore(value: 0))
    defer { inputEnds.signal() }
    var inputs = [1]
    var delivered: [Int] = []
    try Workers(count: 2) {}.stream {
      if let input = inputs.popLast() { return input }
      inputIsAwaited.signal()
      inputEnds.wait()
      return nil
    } transform: { (number: Int, _) in
      inputIsAwaited.wait()
      return number + 1
    } deliver: {
      delivered.append($0)
      return false
    }
    #expect(delivered == [2])
  }
}
