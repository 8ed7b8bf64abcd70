internal import Typometer

/// One workload, timed in both engines.
struct Comparison: Row {
  /// Line counts further apart than this mean that the engines are not doing the same work.
  /// The system font is narrower than the Inter that Pango sets, and hyphens fill lines, so both
  /// wrap less often.
  private static func lineTolerance(of workload: Workload) -> Double {
    workload.font == "system" || workload.hyphens == .auto ? 0.05 : 0.02
  }
  /// The engines take turns, so that a busy moment on the machine falls on neither alone.
  private static let turns = 3...15
  /// Past this many seconds, no more than the least number of turns is taken.
  private static let patience: Double = 10
  private static let passes = 3
  /// The peer's first pass of each turn also loads its fonts.
  private static let peerPasses = 2

  let workload: String
  let seconds: Double
  let pangoSeconds: Double
  let ratio: Double
  let target: Double
  let lines: Int
  let pangoLines: Int

  init(_ workload: Workload, corpus: Corpus, peer: Peer, fonts: FontLibrary) throws {
    let texts = try corpus.texts(in: workload.texts)
    var ours = (seconds: Double.infinity, lines: 0)
    var theirs = ours
    let deadline = ContinuousClock.now + .seconds(Self.patience)
    for turn in 1...Self.turns.upperBound {
      if turn > Self.turns.lowerBound, .now > deadline { break }
      let best = try fastest(of: Self.passes) { try workload.run(on: texts, fonts: fonts) }
      ours = (min(ours.seconds, best.seconds), best.result.lines)
      let peerBest = try peer.run(workload, on: texts, passes: Self.peerPasses)
      theirs = (min(theirs.seconds, peerBest.seconds), peerBest.lines)
    }
    guard
      Double(abs(ours.lines - theirs.lines)) <= Double(theirs.lines)
        * Self.lineTolerance(of: workload)
    else {
      throw BenchmarkError(
        "\(workload.name): \(ours.lines) lines against Pango's \(theirs.lines), "
          + "so the two are not doing the same work")
    }
    self.workload = workload.name
    seconds = ours.seconds
    pangoSeconds = theirs.seconds
    ratio = theirs.seconds / ours.seconds
    target = workload.target
    lines = ours.lines
    pangoLines = theirs.lines
  }

  static let headings = ["workload", "seconds", "Pango", "ratio", "target", "lines", "Pango's"]

  var cells: [String] {
    [
      workload, fixed(seconds, 4), fixed(pangoSeconds, 4), fixed(ratio, 1), fixed(target, 1),
      String(lines), String(pangoLines),
    ]
  }
}
