import Foundation
import SeededRandom
import Testing

@testable import TypometerCatalogs

/// `String(format:)` hands its format to `CFStringCreateWithFormatAndArguments`.
@Suite struct FormatOracleTests {
  private static let pieces = [
    "%", "%", "%", "%", "%%", "%1$", "%2$", "%.*f", "%*d", "@", "d", "lld", "i", "u", "o", "x", "f",
    "e", "C",
    "c", " ", " ", "-", "+", "0", "5", ".2", "l", "'", ")", "é", "я", "w", "b",
  ]

  private func value(for argument: FormatArgument) -> any CVarArg {
    switch argument.type {
    case .object: "<\(argument.position)>"
    case .number: Double(argument.position) + 0.5
    case .size: argument.position
    case .integer, .pointer: 64 + argument.position
    }
  }

  @Test(arguments: 0..<4) func textAndArgumentsFallAsInCoreFoundation(seed: Int) {
    var random = SeededRandom(seed: seed)
    var compared = 0
    for _ in 0..<1000 {
      let text = (0..<random.int(1...9)).map { _ in random.pick(Self.pieces) }.joined()
      let format = FormatString(text)
      let passed = Set(format.arguments).sorted()
      // C leaves undefined an argument that is skipped or read as two types.
      guard passed.map(\.position).elementsEqual(1..<passed.count + 1), !text.contains(/\d{3}/)
      else { continue }

      var arguments = format.arguments[...]
      let shown = format.parts.map { part in
        guard case .argument(let specifier, _) = part else {
          return if case .text(let text) = part { text } else { "?" }
        }
        let own = (0...specifier.starPositions.count).map { _ in value(for: arguments.removeFirst())
        }
        return String(format: specifier.spelling.replacing(/[1-9]\d*\$/, with: ""), arguments: own)
      }
      #expect(shown.joined() == String(format: text, arguments: passed.map(value)), "\(text)")
      compared += 1
    }
    #expect(compared > 700)
  }
}
