internal import Foundation
internal import Typometer

@main
enum Runner {
  static func main() {
    do {
      try run(Options(CommandLine.arguments.dropFirst()))
    } catch {
      progress("\(error)")
      exit(1)
    }
  }

  private static func run(_ options: Options) throws {
    guard !options.wantsHelp else { return print(Options.usage) }
    let corpus = Corpus(folder: URL(fileURLWithPath: options.corpus))
    let peer = Peer(path: options.peer, scratch: try Scratch())
    let fonts = FontLibrary()

    if options.suites.contains(.pango) {
      let comparisons = try options.workloads.map { workload in
        progress(workload.name)
        return try Comparison(workload, corpus: corpus, peer: peer, fonts: fonts)
      }
      try report(comparisons, asJSON: options.isJSON)
    }
    if options.suites.contains(.scaling) || options.svg != nil {
      let rows = try TypeScaling.run(corpus: corpus, fonts: fonts)
      if options.suites.contains(.scaling) { try report(rows, asJSON: options.isJSON) }
      if let path = options.svg {
        try TypeScaling.svg(of: rows).write(toFile: path, atomically: true, encoding: .utf8)
      }
    }
    let earlier = options.earlier.map { URL(fileURLWithPath: $0).path }
    if options.suites.contains(.layout) {
      let suite = LayoutSuite(
        command: options.command, earlier: earlier, yoga: options.yoga, scratch: peer.scratch,
        fonts: fonts)
      try report(suite.run(), asJSON: options.isJSON)
    }
    if options.suites.contains(.process) {
      let suite = ProcessSuite(
        command: options.command, earlier: earlier, peer: peer, corpus: corpus)
      try report(suite.run(catalog: options.catalog), asJSON: options.isJSON)
    }
    let audits = try options.apps.map {
      try raceSourceAudit(of: $0, command: options.command, in: peer.scratch)
    }
    if !audits.isEmpty { try report(audits, asJSON: options.isJSON) }
  }
}
