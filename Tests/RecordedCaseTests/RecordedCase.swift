import CommandHarness
import Foundation
import TypometerIO

/// One line of a suite: a request for a batch, or some files and a command, and what to expect.
struct RecordedCase {
  static let folder = Folder.repository + "/Tests/RecordedCaseTests/Cases"

  private let json: JSONValue
  private let expected: JSONMembers
  private let tolerance: Double

  private var request: JSONValue { json["request"] ?? .null }

  init(_ line: String) throws {
    json = try JSONValue(parsing: line)
    expected = try json.asOpenObject().required("expect") { try $0.asOpenObject().members }
    tolerance = try json["tolerance"]?.asNumber() ?? 0.011
  }

  /// What is wrong with each case that is not met.
  static func misses(in cases: [RecordedCase]) throws -> [String] {
    let misses =
      cases.first?.json["files"] == nil
      ? try batchMisses(cases) : try cases.map { try $0.commandMiss() }
    return zip(cases, misses).compactMap { item, miss in
      miss.map { "\(item.json["id"].text): \($0)" }
    }
  }

  /// Numbers are close, lists are as long, and objects have at least the wanted members.
  private func agrees(_ got: JSONValue?, _ wanted: JSONValue) -> Bool {
    switch (got, wanted) {
    case (.number(let got), .number(let wanted)): abs(got - wanted) <= tolerance
    case (.string(let got), .string(let wanted)): ExactKey(got) == ExactKey(wanted)
    case (.array(let got), .array(let wanted)): got.elementsEqual(wanted) { agrees($0, $1) }
    case (.object(let got), .object(let wanted)):
      wanted.allSatisfy { agrees(got[$0.key], $0.value) }
    default: got == wanted
    }
  }

  // MARK: Requests

  private static func batchMisses(_ cases: [RecordedCase]) throws -> [String?] {
    let isLayout = ["root", "swift"].contains { cases.first?.request[$0] != nil }
    func ask(_ requests: [JSONValue]) throws -> [JSONValue] {
      let outcome = try Outcome(
        running: ["typometer", isLayout ? "layout" : "measure", "--batch", "-"], in: folder,
        input: requests.map { Optional($0).text + "\n" }.joined())
      guard outcome.lines.count == requests.count else {
        throw MissingAnswers(errors: outcome.errors)
      }
      return try outcome.lines.map { try JSONValue(parsing: $0) }
    }
    let answers = try ask(cases.map(\.request))
    let followUps = try zip(cases, answers).map { try $0.followUps(to: $1) }
    var seconds = try ask(followUps.joined().map(\.request))[...]
    return try cases.indices.map { index in
      let second = followUps[index].map { ($0.key, seconds.removeFirst()) }
      return try cases[index].miss(
        in: answers[index], seconds: Dictionary(uniqueKeysWithValues: second))
    }
  }

  private struct MissingAnswers: Error { let errors: String }

  /// The second requests that some expectations need.
  private func followUps(to answer: JSONValue) throws -> [(key: String, request: JSONValue)] {
    var unwrapped = try request.asDictionary { $0 }
    var boxed = unwrapped
    unwrapped["width"] = nil
    (boxed["width"], boxed["height"]) = (answer["width"], answer["height"])
    return [("unwrappedWidth", JSONValue.object(unwrapped)), ("stable", .object(boxed))]
      .filter { expected[$0.0] != nil && answer["error"] == nil }
  }

  private func miss(in answer: JSONValue, seconds: [String: JSONValue]) throws -> String? {
    if answer["error"] != nil, expected["error"] == nil { return answer["error"].text }
    for (key, wanted) in expected {
      let got = try reading(key, wanted: wanted, in: answer, second: seconds[key])
      if !agrees(got ?? .null, wanted) {
        return "\(key) is \(got.text), not \(Optional(wanted).text)"
      }
    }
    return nil
  }

  /// The value in an answer that the expectation under `key` is compared with.
  private func reading(_ key: String, wanted: JSONValue, in answer: JSONValue, second: JSONValue?)
    throws -> JSONValue?
  {
    func each(_ key: String, of list: JSONValue?) throws -> [JSONValue] {
      try list?.asArray { $0[key] ?? .null } ?? []
    }
    let lines = answer["lines"]
    let texts = try each("text", of: lines)
    switch key {
    case "error":
      return try answer["error"]?.asString().contains(wanted.asString()) == true
        ? wanted : answer["error"]
    case "unwrappedWidth": return second?["width"]
    case "stable":
      return .boolean(try !texts.isEmpty && each("text", of: second?["lines"]) == texts)
    case "fits":
      let (widest, room) = (
        try each("width", of: lines).map { try $0.asNumber() }.max(),
        try request["width"]?.asNumber()
      )
      return .boolean(widest ?? .nan <= (room ?? .nan) + 1e-6)
    case "linesMatch":
      let pattern = try NSRegularExpression(pattern: "\\A(?:\(wanted.asString()))\\z")
      let isMatch = try texts.map { try $0.asString() }.allSatisfy {
        pattern.firstMatch(in: $0, range: NSRange(location: 0, length: $0.utf16.count)) != nil
      }
      return isMatch && !texts.isEmpty ? wanted : .array(texts)
    case "lineCount": return .number(Double(texts.count))
    case "families":
      return .array(
        try Set(each("family", of: answer["fonts"]).map { try $0.asString() }).sorted().map(
          JSONValue.string))
    case "lineStarts", "lineTexts", "lineWidths", "lineXs":
      return .array(try each(key.dropFirst(4).dropLast().lowercased(), of: lines))
    default: return answer[key]
    }
  }

  // MARK: Commands

  private func commandMiss() throws -> String? {
    let folder = try Folder()
    for (name, content) in try json["files"]?.asOpenObject().members ?? JSONMembers([]) {
      let binary = try content["base64"].flatMap { Data(base64Encoded: try $0.asString()) }
      try folder.write(binary ?? Data(content.asString().utf8), to: name)
    }
    let outcome = try folder.typometer(json["run"]?.asArray { try $0.asString() } ?? [])
    let said = outcome.output + outcome.errors
    let rows = try outcome.lines.filter { $0.hasPrefix("{") }.map { try JSONValue(parsing: $0) }
    let certain = rows.filter { $0["kind"] != nil && $0["uncertain"] != .boolean(true) }

    guard expected["status"] == .number(Double(outcome.status)) else {
      return "exit \(outcome.status): \(said)"
    }
    if let words = try expected["says"]?.asString(), !said.contains(words) {
      return "does not say \(words): \(said)"
    }
    if let last = expected["last"], !agrees(rows.last, last) {
      return "ends with \(rows.last.text)"
    }
    guard let findings = try expected["findings"]?.asArray(of: { $0 }) else { return nil }
    let isMet =
      certain.count == findings.count
      && findings.allSatisfy { wanted in certain.contains { agrees($0, wanted) } }
    return isMet ? nil : "finds \(certain.map { Optional($0).text })"
  }
}

extension JSONValue? {
  fileprivate var text: String {
    var writer = JSONWriter()
    write(to: &writer)
    return writer.text
  }
}
