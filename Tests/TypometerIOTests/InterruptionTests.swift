import Foundation
import Testing

@testable import TypometerIO

struct InterruptionTests {
  @Test func aSignalDuringAWriteEndsTheProcessAfterIt() async {
    let result = await #expect(
      processExitsWith: .signal(SIGTERM), observing: [\.standardOutputContent]
    ) {
      // The threads that run tests block signals, unlike the command's.
      var none = sigset_t()
      pthread_sigmask(SIG_SETMASK, &none, nil)
      let interruptions = DeferredInterruptions()
      raise(SIGTERM)
      try Console.write(Array("written".utf8))
      interruptions.resume()
      try Console.write(Array(" and went on".utf8))
    }
    #expect(result?.standardOutputContent == Array("written".utf8))
  }
}
