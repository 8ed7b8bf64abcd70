/// The runner's flags. `scripts/bench` supplies the paths of the programs and passes on the rest.
struct Options {
  enum Suite: String, CaseIterable {
    case pango, scaling, layout, process
  }

  static let usage = """
    usage: scripts/bench [--corpus DIR] [--json] [--svg FILE] [--suite NAME] [--workload NAME]
      --corpus DIR     Texts laid out like Benchmarks/Corpus, which is the default
      --json           One object per result; only the pango suite unless --suite names another
      --svg FILE       Plot the scaling suite
      --suite NAME     pango (the library against Pango), scaling (the twelve type sizes), layout
                       (10,000 rows, against Yoga if YOGA names a checkout of it) or process (the
                       command as a whole, and its growth); the first two by default
      --earlier FILE   An earlier release's command, for the layout and process suites to race
      --workload NAME  Only this workload of the pango suite
      --catalog FILE   The .xcstrings file that the process suite audits
      --app DIR        Audit this app from its Swift, and run no suite unasked; may be repeated
    """

  var corpus = ""
  var peer = ""
  var yoga: String?
  var command = ""
  var earlier: String?
  var catalog: String?
  var apps: [String] = []
  var svg: String?
  var workloads = Workload.all
  var isJSON = false
  var wantsHelp = false
  private var chosenSuites: Set<Suite> = []

  init(_ arguments: some Sequence<String>) throws {
    var rest = Array(arguments)[...]
    while let argument = rest.popFirst() {
      let parts = argument.split(separator: "=", maxSplits: 1).map(String.init)
      func value() throws -> String {
        guard let value = parts.dropFirst().first ?? rest.popFirst() else {
          throw BenchmarkError("\(argument) needs a value")
        }
        return value
      }
      switch parts.first {
      case "--corpus": corpus = try value()
      case "--peer": peer = try value()
      case "--yoga": yoga = try value()
      case "--command": command = try value()
      case "--earlier": earlier = try value()
      case "--catalog": catalog = try value()
      case "--app": apps.append(try value())
      case "--svg": svg = try value()
      case "--json": isJSON = true
      case "--help", "-h": wantsHelp = true
      case "--suite":
        chosenSuites.insert(try Self.find(value(), among: Suite.allCases, by: \.rawValue))
      case "--workload":
        workloads = [try Self.find(value(), among: Workload.all, by: \.name)]
        chosenSuites.insert(.pango)
      default: throw BenchmarkError("unknown argument \(argument); see --help")
      }
    }
  }

  /// The suites whose results are printed.
  var suites: Set<Suite> {
    chosenSuites.isEmpty && apps.isEmpty ? (isJSON ? [.pango] : [.pango, .scaling]) : chosenSuites
  }

  private static func find<Choice>(
    _ name: String, among choices: [Choice], by key: (Choice) -> String
  ) throws -> Choice {
    guard let choice = choices.first(where: { key($0) == name.lowercased() }) else {
      throw BenchmarkError("\(name) is not one of \(choices.map(key).joined(separator: ", "))")
    }
    return choice
  }
}
