import CommandHarness
import Testing

struct UsageTests {
  static let commands = ["measure", "scale", "layout", "audit", "fonts", "manual", "completions"]

  @Test func printsItsVersion() throws {
    #expect(try shell("typometer --version") == Outcome(output: "typometer 1.0.0\n"))
  }

  @Test func withoutACommandItShowsHelpAndFails() throws {
    let help = try shell("typometer --help")
    #expect(help.status == 0)
    #expect(try shell("typometer") == Outcome(status: 2, errors: help.output))
    for command in Self.commands { #expect(help.output.contains("\n  typometer \(command) ")) }
  }

  @Test(arguments: commands) func eachCommandHasHelpWithAnExample(command: String) throws {
    let help = try shell("typometer \(command) --help")
    #expect(help.output.contains("Examples:\n  typometer \(command) "))
    #expect(try shell("typometer help \(command)") == help)
    #expect(try shell("typometer \(command) -h") == help)
  }

  @Test(arguments: [
    ("mesure a", #"unknown command "mesure"; did you mean "measure"?"#),
    ("--width 3 measure a", #"name a command before "--width""#),
    ("measure", "give a text, or --file"),
    ("measure a --line-limt 2", #"unknown flag "--line-limt"; did you mean "--line-limit"?"#),
    ("measure a --lineLimit 2", #"unknown flag "--lineLimit"; did you mean "--line-limit"?"#),
    ("scale a --type-size large", "--type-size: is a flag only of measure, layout, audit"),
    ("measure --spans []", "--spans: is no flag; give it as JSON, with --batch"),
    ("measure a --fallback System", #"--fallback[0]: "System" can only be the main font"#),
    (
      "measure a --font Inter-Bold --no-system-fonts",
      #"--font: unknown font "Inter-Bold"; did you mean "InterVariable-Bold"?"#
    ),
    ("fonts system", #""system" has no file to describe; measure --json gives its metrics"#),
    ("measure a --width", "--width: needs a value (PT)"),
    ("measure a --width --json", "--width: needs a value (PT)"),
    ("measure a --width 3px", #"--width: must be a number, not "3px""#),
    ("measure a --width nan", #"--width: must be a number, not "nan""#),
    ("measure a --width=-1", "--width: must be at least 0, not -1"),
    ("measure a --size 0", "--size: must be above 0 and at most 10000, not 0"),
    ("measure a --line-limit 0", "--line-limit: must be at least 1 and at most 1000000000, not 0"),
    ("measure a --style hedline", #"--style: unknown value "hedline"; did you mean "headline"?"#),
    ("measure a --italic=yes", #"--italic: must be true or false, not "yes""#),
    ("measure a --variations wdth", #"--variations: must be NAME=NUMBER, not "wdth""#),
    (
      "measure a --features tabular",
      #"--features: "tabular" is not an OpenType tag, which has four characters"#
    ),
    ("measure a --hit 3", #"--hit: must be X,Y, not "3""#),
    ("measure a --jobs 0", "--jobs: must be at least 1 and at most 1024, not 0"),
    ("measure a --font Intr", #"--font: unknown font "Intr"; did you mean "Inter"?"#),
    ("measure --batch - --font Intr", #"--font: unknown font "Intr"; did you mean "Inter"?"#),
    ("measure a --each-line", "--each-line needs --file"),
    ("measure a --file b", "give either a text or --file, not both"),
    ("measure --file a --file b", "--file: can be given only once"),
    ("measure --file a --batch b", "--file cannot be used with --batch"),
    ("measure --file nowhere", "nowhere: cannot read: No such file or directory"),
    ("measure --batch Sources", "Sources: cannot read: Is a directory"),
    ("measure --file Fonts/InterVariable.ttf", "Fonts/InterVariable.ttf: is not UTF-8 text"),
    (#"measure $'caf\xe9'"#, "argument 2 is not UTF-8 text"),
    (#"measure a $'--\e[2J'"#, #"unknown flag "--\u{1B}[2J""#),
    ("measure a >/dev/full", "standard output: cannot write: No space left on device"),
    ("scale two words", "give one text; put quotes around one that holds spaces"),
    (
      "fonts Noto Sans",
      #"unexpected argument "Sans"; put quotes around an argument that holds spaces"#
    ),
    ("completions", "give a shell: bash, zsh or fish"),
  ])
  func refusals(arguments: String, message: String) throws {
    #expect(try shell("typometer \(arguments)") == .refusal(message))
  }

  @Test(arguments: [
    "--features TNUM", "--variations WGHT=900", "--font system --variations Wght=900",
  ])
  func tagsMayBeInAnyLetterCase(flags: String) throws {
    func answer(_ flags: String) throws -> Outcome { try shell("typometer measure 111 \(flags)") }
    let withoutTag = flags.split(separator: " ").dropLast(2).joined(separator: " ")
    #expect(try answer(flags) == answer(flags.lowercased()))
    #expect(try answer(flags) != answer(withoutTag))
  }

  @Test(arguments: [
    ("typometer me", "measure"),
    ("typometer measure --line-l", "--line-limit"),
    ("typometer scale a --style title", "title title2 title3"),
    ("typometer measure --rules = m", "macos"),
    ("typometer measure --file ''", ""),
  ])
  func bashCompletes(line: String, words: String) throws {
    let script = """
      source <(typometer completions bash)
      COMP_WORDS=(\(line)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _typometer
      echo "${COMPREPLY[*]}"
      """
    #expect(try shell(script) == Outcome(output: words + "\n"))
  }

  @Test func theManualPageTheCompletionsAndTheDocsNameEveryFlag() throws {
    let help = try shell(Self.commands.map { "typometer \($0) --help" }.joined(separator: ";"))
    let flags = Set(help.lines.filter { $0.hasPrefix("  --") }.map { $0.split(separator: " ")[0] })
    #expect(flags.isSuperset(of: ["--line-limit", "--font-dir"]))
    for source in ["typometer manual | tr -d '\\\\'", "typometer completions zsh"] {
      let text = try shell(source).output
      #expect(flags.filter { !text.contains($0) }.isEmpty, "\(source)")
    }
    let fish = try shell("typometer completions fish").output
    #expect(flags.filter { !fish.contains("-l \($0.dropFirst(2)) ") }.isEmpty)
    // The docs list a measure key's flag under the key's own name.
    let docs = try shell("cat docs/*.md | tr -d - | tr A-Z a-z").output
    #expect(flags.filter { !docs.contains("`" + $0.filter { $0 != "-" }) }.isEmpty)
  }
}
