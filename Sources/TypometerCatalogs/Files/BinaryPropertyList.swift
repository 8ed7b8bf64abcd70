import Foundation
import Typometer
import TypometerIO

/// The strings and dictionaries of a binary property list.
///
/// `PropertyListSerialization` crashes on some damaged lists of this format, and expands values
/// that are shared until a kilobyte stands for terabytes. `PropertyListDecoder` does neither, but
/// cannot read the text formats for us: it refuses an emoji spelled with `\U` escapes.
struct BinaryPropertyList: DecodableWithConfiguration {
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  let root: JSONValue

  init(_ bytes: [UInt8]) throws {
    let allowance = min(bytes.count * Limits.listExpansion, Limits.fileBytes)
    do {
      self = try PropertyListDecoder().decode(
        Self.self, from: Data(bytes), configuration: allowance)
    } catch is DecodingError {
      throw TypometerError(message: "is not a sound binary property list of strings")
    }
  }

  init(from decoder: any Decoder, configuration allowance: Int) throws {
    var bytesLeft = allowance
    func object(_ container: KeyedDecodingContainer<Key>, depth: Int) throws -> JSONValue {
      try PropertyList.check(depth: depth)
      var members: [String: JSONValue] = [:]
      for key in container.allKeys {
        let text = try? container.decode(String.self, forKey: key)
        bytesLeft -=
          MemoryLayout<JSONValue>.stride + key.stringValue.utf8.count + (text?.utf8.count ?? 0)
        guard bytesLeft >= 0 else {
          throw TypometerError(message: "expands past the limit of \(allowance) bytes")
        }
        members[key.stringValue] =
          try text.map(JSONValue.string)
          ?? object(container.nestedContainer(keyedBy: Key.self, forKey: key), depth: depth + 1)
      }
      return .object(members)
    }
    root = try object(decoder.container(keyedBy: Key.self), depth: 0)
  }
}
