import Foundation
import Typometer
package import TypometerIO

/// How a flag's value is written. It becomes JSON, so that flags and files share their readers.
///
/// The strings are what help calls the value: `PT` in `--width PT`.
package enum FlagSyntax: Sendable {
  /// No value, or `=true` or `=false`.
  case toggle
  case word(String)
  /// A word that may be a file's path, which shells complete.
  case path(String)
  case number(String)
  /// One of some names, which help lists and shells complete.
  case choice([String])
  case numberOrChoice(String, [String])
  /// Words between commas.
  case list(String)
  /// `name=number` between commas. `bare` is the number of a name alone, if that is allowed.
  case numbers(String, bare: Double?)
  /// `12,8` or `x=12,y=8`.
  case point
  /// `0,0,80,60` or `x=0,y=0,width=80,height=60`, and any more after a comma or a semicolon.
  case rectangles

  /// What help calls the value; nil if there is none.
  package var placeholder: String? {
    switch self {
    case .toggle: nil
    case .word(let name), .path(let name), .number(let name), .list(let name): name
    case .numberOrChoice(let name, _), .numbers(let name, _): name
    case .choice: "NAME"
    case .point: "X,Y"
    case .rectangles: "X,Y,W,H"
    }
  }

  package var choices: [String] {
    switch self {
    case .choice(let names), .numberOrChoice(_, let names): names
    default: []
    }
  }

  /// `text` as JSON would have it. What is not the number or boolean that it should be stays a
  /// string, for the value's reader to refuse.
  package func value(of text: String) throws -> JSONValue {
    switch self {
    case .toggle: Bool(text.lowercased()).map(JSONValue.boolean) ?? .string(text)
    case .word, .path, .choice: .string(text)
    case .number, .numberOrChoice: Self.numberOrString(text)
    case .list: .array(Self.parts(of: text).map(JSONValue.string))
    case .numbers(_, let bare): try Self.numbers(in: text, bare: bare)
    case .point: try Self.point(text)
    case .rectangles: try Self.rectangles(text)
    }
  }

  private static func numberOrString(_ text: String) -> JSONValue {
    guard let value = Double(text), !value.isNaN else { return .string(text) }
    return .number(value)
  }

  private static func parts(of text: String, between separator: Character = ",") -> [String] {
    text.split(separator: separator).map { $0.trimmingCharacters(in: .whitespaces) }
      .filter { !$0.isEmpty }
  }

  private static func numbers(in text: String, bare: Double?) throws -> JSONValue {
    var members: [String: JSONValue] = [:]
    for part in parts(of: text) {
      let sides = parts(of: part, between: "=")
      if sides.count == 2 {
        members[sides[0]] = numberOrString(sides[1])
      } else if let bare, !part.contains("=") {
        members[part] = .number(bare)
      } else {
        throw JSONValue.string(part).mismatch("NAME=NUMBER")
      }
    }
    return .object(members)
  }

  private static func rectangles(_ text: String) throws -> JSONValue {
    let keys = ["x", "y", "width", "height"]
    let groups = parts(of: text, between: ";").map { parts(of: $0) }
    guard groups.allSatisfy({ $0.count.isMultiple(of: keys.count) }) else {
      throw JSONValue.string(text).mismatch("X,Y,WIDTH,HEIGHT for each rectangle")
    }
    let values = Array(groups.joined())
    return .array(
      try stride(from: 0, to: values.count, by: keys.count).map { start in
        let named = zip(keys, values[start...]).map { $1.contains("=") ? $1 : "\($0)=\($1)" }
        return try numbers(in: named.joined(separator: ","), bare: nil)
      })
  }

  private static func point(_ text: String) throws -> JSONValue {
    if text.contains("=") { return try numbers(in: text, bare: nil) }
    let coordinates = parts(of: text).map(numberOrString)
    guard coordinates.count == 2 else { throw JSONValue.string(text).mismatch("X,Y") }
    return .object(["x": coordinates[0], "y": coordinates[1]])
  }
}
