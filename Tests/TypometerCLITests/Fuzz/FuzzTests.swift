import CommandHarness
import Foundation
import SeededRandom
import Testing
import TypometerIO

/// One round here; `scripts/fuzz` asks for more.
private let seeds: [Int] = {
  let environment = ProcessInfo.processInfo.environment
  let first = environment["TYPOMETER_FUZZ_SEED"].flatMap(Int.init) ?? 1
  return Array(first..<first + (environment["TYPOMETER_FUZZ_ROUNDS"].flatMap(Int.init) ?? 1))
}()

/// Damaged input gets an answer or an error: never a signal, and never a hang.
@Suite(.serialized) struct FuzzTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  @Test(arguments: seeds) func requests(seed: Int) throws {
    try fuzzBatch("measure", from: Samples.requests, seed: seed)
  }

  @Test(arguments: seeds) func scenes(seed: Int) throws {
    try fuzzBatch("layout", from: Samples.scenes, seed: seed)
  }

  @Test(arguments: seeds) func markdown(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let requests = (0..<300).map { _ in
      JSONValue.object(["text": .string(random.jumble(Samples.markdown, upTo: 20))]).bytes
    }
    #expect(try answers(to: requests, from: ["measure", "--markdown"]) == requests.count)
  }

  @Test(arguments: seeds) func guideArithmetic(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let scenes = (0..<300).map { _ in
      let (formula, value) = (
        random.jumble(Samples.arithmetic, upTo: 6), random.pick(["mark", "other"])
      )
      return Array(
        """
        {"guides": {"mark": {"axis": "vertical", "default": "\(formula)"}, \
        "other": {"axis": "vertical", "default": "mark * 2"}}, \
        "root": {"type": "hstack", "alignment": "\(value)", \
        "children": [{"type": "circle"}, {"type": "rectangle"}]}}
        """.utf8)
    }
    #expect(try answers(to: scenes, from: ["layout"]) > 0)
  }

  @Test(arguments: seeds) func formatSpecifiers(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    for language in ["en", "ar"] {
      let entries = (0..<150).map {
        "k\($0) = \"\(random.jumble(Samples.specifiers, upTo: 6))\";\n"
      }
      try folder.write(entries.joined().utf8, to: "\(language).lproj/A.strings")
    }
    let outcome = try survives(["audit", ".", "--width", "80", "--type-sizes", "large", "--json"])
    #expect(outcome.output.contains("badFormat"))
  }

  @Test(arguments: seeds) func catalogs(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let catalog = try JSONValue(parsing: Samples.stringCatalog)
    let binary = try PropertyListSerialization.data(
      fromPropertyList: PropertyListSerialization.propertyList(
        from: Data(Samples.stringsDictionary.utf8), format: nil), format: .binary, options: 0)
    for index in 0..<15 {
      let files = [
        "a\(index).xcstrings": random.damage(catalog).bytes,
        "b\(index).xcstrings": random.damage(bytes: catalog.bytes),
        "de.lproj/c\(index).strings": random.damage(bytes: Samples.strings.utf8),
        "de.lproj/d\(index).stringsdict": random.damage(bytes: Samples.stringsDictionary.utf8),
        "de.lproj/e\(index).stringsdict": random.damage(bytes: binary),
      ]
      for (name, bytes) in files { try folder.write(bytes, to: name) }
    }
    let outcome = try survives(["audit", ".", "--width", "80", "--type-sizes", "large", "--json"])
    #expect(outcome.output.contains("summary"))
  }

  @Test(arguments: seeds) func configurationsAndBaselines(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let audit = ["audit", "--type-sizes", "xxxLarge"]
    try folder.write(Samples.stringCatalog.utf8, to: "good.xcstrings")
    try folder.write(Samples.configuration.utf8, to: "typometer.json")
    try #require(survives(audit + ["--write-baseline", "good.json"]).status == 0)
    for (flag, sample) in [
      ("--config", Samples.configuration), ("--baseline", try folder.text(of: "good.json")),
    ] {
      for _ in 0..<4 {
        try folder.write(random.damage(JSONValue(parsing: sample)).bytes, to: "damaged.json")
        try survives(audit + [flag, "damaged.json"])
      }
    }
  }

  @Test(arguments: seeds) func flags(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    try folder.write(Samples.scenes[0].utf8, to: "scene.json")
    try folder.write(Samples.strings.utf8, to: "A.strings")
    // None is an absolute path or leads out of the folder, since some flags write files.
    let values =
      Samples.numbers.map(\.description) + Samples.characters.filter { $0 != "\0" }
      + [
        "", "nan", "-", "--", ",", "=", "a=1,b", "1,2", "3%", "large...", "ios", "*", "scene.json",
      ]
    for start in [
      ["measure", "Hi"], ["scale", "Hi"], ["layout", "scene.json"], ["fonts", "Inter"],
      ["audit", "A.strings", "--width=9"],
    ] {
      let flags = try survives([start[0], "--help"]).lines.filter { $0.hasPrefix("  --") }
        .map { String($0.dropFirst(2).prefix { $0 != " " }) }
      for _ in 0..<5 {
        let words = (0..<random.int(1...2)).flatMap { _ in
          let (flag, value) = (random.pick(flags), random.pick(values))
          return random.pick([[flag], [flag, value], [flag, value], ["\(flag)=\(value)"]])
        }
        try survives(start + words)
      }
    }
  }

  @Test(arguments: seeds) func fonts(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let originals = try [
      Folder.repository + "/Fonts/InterVariable.ttf",
      "/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf",
    ].map { Array(try Data(contentsOf: URL(filePath: $0))) }
    let names = (0..<16).map { "fonts/\($0).ttf" }
    for name in names { try folder.write(random.damage(font: random.pick(originals)), to: name) }

    let text = "Office H x لا مرحبا\té"
    let requests = names.map {
      JSONValue.object([
        "text": .string(text), "font": .string($0),
        "rules": .string(random.pick(["exact", "ios", "macos", "css"])),
      ]).bytes
    }
    let flags = ["--width=60", "--line-limit=2", "--minimum-scale-factor=0.8", "--glyphs"]
    #expect(try answers(to: requests, from: ["measure"] + flags) > 0)
    try survives(["measure", text, "--font-dir", "fonts", "--no-system-fonts"])
    for name in names.prefix(3) {
      try survives(["fonts", name])
      try survives(["measure", text, "--font", name, "--svg", "a.svg", "--png", "a.png"])
    }
  }

  private func fuzzBatch(_ command: String, from samples: [String], seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let values = try samples.map { try JSONValue(parsing: $0) }
    let requests = (0..<300).map { _ in
      let bytes = random.damage(random.pick(values)).bytes
      guard random.chance(oneIn: 5) else { return bytes }
      return bytes.prefix(1)
        + random.damage(bytes: bytes.dropFirst()).filter { ![10, 13].contains($0) }
    }
    // If nearly all were refused, the engines would go untested.
    #expect(try answers(to: requests, from: [command]) > requests.count / 10)
  }

  /// How many of the requests were answered and not refused.
  private func answers(to requests: [[UInt8]], from command: [String]) throws -> Int {
    try folder.write(requests.flatMap { $0 + [10] }, to: "batch.jsonl")
    let answers = try survives(command + ["--batch", "batch.jsonl"]).lines.map {
      try JSONValue(parsing: $0)
    }
    #expect(answers.count == requests.count)
    for (request, answer) in zip(requests, answers) where answer["error"] == nil {
      let hasNaN = ["width", "height", "firstBaseline", "lastBaseline"].contains {
        answer[$0] == .null
      }
      #expect(!hasNaN, "\(String(decoding: request, as: UTF8.self))")
    }
    return answers.count { $0["error"] == nil }
  }

  @discardableResult private func survives(_ arguments: [String]) throws -> Outcome {
    let outcome = try folder.typometer(arguments)
    if outcome.status > 2 {
      let kept = NSTemporaryDirectory() + "typometer-fuzz-\(UUID())"
      try FileManager.default.copyItem(atPath: folder.path, toPath: kept)
      Issue.record(
        "status \(outcome.status) from \(arguments) in \(kept): \(outcome.errors.prefix(400))")
    }
    return outcome
  }
}
