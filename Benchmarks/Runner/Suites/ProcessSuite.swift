internal import Foundation
internal import Typometer

/// Runs the release command against Pango's programs, and against itself on a tenth of the input.
struct ProcessSuite {
  let command: String
  /// The path of an earlier release's command.
  let earlier: String?
  let peer: Peer
  let corpus: Corpus

  func run(catalog: String?) throws -> [ProcessCost] {
    var costs = try eachLine(.labels, limit: 1 / 4) + eachLine(.prose, limit: 1 / 6) + [startUp()]
    costs += try systemLabels()
    if let catalog { costs.append(try audit(catalog)) }
    for nodes in [10_000, 100_000] {
      costs += try growth("scene of \(nodes) nodes", size: nodes, input: Self.scene) {
        ["layout", $0, "--json"]
      }
    }
    for (name, word) in [("with spaces", "harbour "), ("without spaces", "harbours")] {
      costs += try growth("10 MB \(name)", size: 10_000_000, input: Self.repeating(word)) {
        ["measure", "--file", $0, "--width", "320", "--json"]
      }
    }
    // Time grows with a batch, but memory must stay flat.
    return costs
      + (try growth(
        "1000000 requests", size: 1_000_000, turns: 1, memoryLimit: 1.25, input: Self.batch
      ) {
        ["measure", "--batch", $0]
      })
  }

  /// The peer prints one line where we print megabytes, so the file system's share is shown apart.
  private func eachLine(_ workload: Workload, limit: Double) throws -> [ProcessCost] {
    let pango = try peer.arguments(
      for: workload, texts: corpus.texts(in: workload.texts), passes: 1)
    let ours =
      [command, "measure", "--file", pango[1], "--each-line", "--json", "--font", workload.font]
      + workload.widths.compactMap(\.self).flatMap { ["--width", $0.description] }
    return try [("to a file", true), ("discarded", false)].map { output, keepsOutput in
      try race(
        "--each-line on \(workload.name), \(output)", ours, "one Pango pass", pango, limit: limit,
        keepsOutput: keepsOutput)
    }
  }

  /// A batch of the corpus's labels in `system`, at as many type sizes as it takes to fill it.
  private func systemLabels() throws -> [ProcessCost] {
    let (job, count) = ("30000 system labels", 30_000)
    let (labels, sizes) = (try corpus.texts(in: Workload.labels.texts), TypeSize.allCases)
    let requests = try (0..<count).map { index in
      let typeSize = sizes[(3 + index / labels.count) % sizes.count]
      let request = ["text": labels[index % labels.count], "typeSize": typeSize.rawValue]
      return String(decoding: try JSONEncoder().encode(request), as: UTF8.self) + "\n"
    }
    func arguments(file: String) -> [String] {
      [
        "measure", "--batch", file, "--font", "system", "--rules", "ios", "--style", "body",
        "--width", "343",
      ]
    }
    let costs = try growth(
      job, size: count, input: { requests.prefix($0).joined() }, arguments: arguments)
    guard let earlier else { return costs }
    let line = arguments(file: try peer.scratch.write(requests.joined(), to: "labels.jsonl").path)
    return costs + [
      try race(
        job, [command] + line, "the earlier release", [earlier] + line, limit: 1 / 4, turns: 5)
    ]
  }

  private func startUp() throws -> ProcessCost {
    try race(
      "measure Hello", [command, "measure", "Hello"], "pango-view",
      ["/usr/bin/pango-view", "-q", "--text", "Hello"], limit: 1)
  }

  private func audit(_ catalog: String) throws -> ProcessCost {
    let data = try Data(contentsOf: URL(fileURLWithPath: catalog))
    let workload = Workload(
      name: "audit", texts: catalog, font: Workload.inter, sizes: Workload.twelveSizes,
      widths: [343], target: 2)
    let texts = try JSONDecoder().decode(CatalogValues.self, from: data).values
    return try race(
      "audit", [command, "audit", catalog, "--width", "343", "--line-limit", "1", "--json"],
      "one Pango pass", peer.arguments(for: workload, texts: texts, passes: 1), limit: 0.5, turns: 3
    )
  }

  private func race(
    _ job: String, _ ours: [String], _ against: String, _ theirs: [String], limit: Double,
    turns: Int = 20, keepsOutput: Bool = true
  ) throws -> ProcessCost {
    progress(job)
    let scratch = keepsOutput ? peer.scratch : nil
    // An audit that finds something ends with status 1.
    let allowed: Set<Int32> = ours[1] == "audit" ? [0, 1] : [0]
    let (cost, reference) = try fastestOfEach(turns: turns) {
      try (
        ChildProcess(ours, in: scratch, allowing: allowed).cpuSeconds,
        ChildProcess(theirs, in: scratch).cpuSeconds
      )
    }
    return ProcessCost(job, cost, against: against, reference, unit: "s", limit: limit)
  }

  private func growth(
    _ job: String, size: Int, turns: Int = 3, memoryLimit: Double = 13, input: (Int) -> String,
    arguments: (_ file: String) -> [String]
  ) throws -> [ProcessCost] {
    progress(job)
    func cost(at size: Int, runs count: Int) throws -> (seconds: Double, megabytes: Double) {
      let line = [command] + arguments(try peer.scratch.write(input(size), to: "input").path)
      let runs = try (0..<count).map { _ in try ChildProcess.withPeakMemory(line, in: peer.scratch)
      }
      return (runs.map(\.cpuSeconds).reduce(0, +) / Double(count), runs[0].peakBytes / 1e6)
    }
    // Ten short runs last as long as one long one, so the two meet the same noise on average.
    var (whole, tenth) = (try cost(at: size, runs: 1), try cost(at: size / 10, runs: 10))
    for _ in 1..<turns {
      whole.seconds = min(whole.seconds, try cost(at: size, runs: 1).seconds)
      tenth.seconds = min(tenth.seconds, try cost(at: size / 10, runs: 10).seconds)
    }
    return [
      ProcessCost(job, whole.seconds, against: "a tenth", tenth.seconds, unit: "s", limit: 13),
      ProcessCost(
        job, whole.megabytes, against: "a tenth", tenth.megabytes, unit: "MB", limit: memoryLimit),
    ]
  }
}
