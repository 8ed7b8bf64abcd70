internal import Foundation

/// The CPU seconds that `work` takes, and its result.
func timed<Result>(_ work: () throws -> Result) rethrows -> (seconds: Double, result: Result) {
  func now() -> Double {
    var time = timespec()
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }
  let start = now()
  let result = try work()
  return (now() - start, result)
}

/// The quickest of several passes, which is the one least disturbed by the rest of the machine.
func fastest<Result>(of passes: Int, _ work: () throws -> Result) rethrows
  -> (seconds: Double, result: Result)
{
  var best = try timed(work)
  for _ in 1..<passes {
    let pass = try timed(work)
    if pass.seconds < best.seconds { best = pass }
  }
  return best
}

/// The least seconds of each of two jobs. `turn` runs both once, so that a change in the machine's
/// speed falls on both.
func fastestOfEach(turns: Int, _ turn: () throws -> (Double, Double)) rethrows -> (Double, Double) {
  try (0..<turns).reduce((.infinity, .infinity)) { best, _ in
    let seconds = try turn()
    return (min(best.0, seconds.0), min(best.1, seconds.1))
  }
}
