package import Typometer
import TypometerIO

/// Something that is wrong with one variant of one string in one language.
package struct Finding: Sendable {
  /// From the most serious to the least.
  package enum Kind: String, CaseIterable, Sendable {
    case badFormat, missingGlyph, truncated, brokenWord, shrunk

    var rank: Int { Self.allCases.prefix { $0 != self }.count }
  }

  /// How a string fails to fit, at the smallest type size where it does.
  package struct Misfit: Sendable {
    package let from: TypeSize
    /// The lines that the user sees.
    package let shown: [String]
    /// The first of those lines that ends inside a word.
    package let firstSplitLine: Int?
    /// What the box, or the scene, offers the text.
    package let width: Double?
    /// The least width that clears the finding at `from`; nil if none does.
    package let neededWidth: Double?
    package let isEstimated: Bool
    /// Whether the estimate's error could be all that is wrong.
    package let isUncertain: Bool

    package var missingWidth: Double? {
      neededWidth.flatMap { needed in width.map { needed - $0 } }
    }

    var shortfall: String {
      guard let width, let neededWidth else { return "needs more lines, at any width" }
      let doubt = isUncertain ? ", which is within the margin of the estimate" : ""
      return "needs \(points(neededWidth)) pt and has \(points(width))\(doubt)"
    }
  }

  /// What one language says, with its arguments filled in.
  package struct Wording: Sendable {
    package let language: String
    package let text: String
    package let file: String
    let line: Int?
    /// The text in its box, if the audit keeps fits and the box shows it.
    let fit: Fit?

    init(_ spans: [TextSpan], of localization: CatalogString.Localization, fit: Fit?) {
      (language, file, line) = (localization.language, localization.file, localization.line)
      (text, self.fit) = (spans.map(\.text).joined(), fit)
    }

    /// `file:line`, harmless to a terminal.
    package var place: String { InputFile.name(of: file) + (line.map { ":\($0)" } ?? "") }
  }

  package let kind: Kind
  package let key: String
  let variant: Variant
  /// The string at fault.
  package let subject: Wording
  /// The source string, given the same arguments.
  package let source: Wording
  /// False if the source's text is unknown, and `source` only says where the key is.
  let hasSource: Bool
  /// Set for `truncated`, `brokenWord` and `shrunk`.
  package let misfit: Misfit?
  /// The smallest type size at which the source has the same kind of finding.
  let sourceFrom: TypeSize?
  /// Set for `badFormat` and `missingGlyph`.
  let cause: String?

  package var isUncertain: Bool { misfit?.isUncertain ?? false }

  /// `plural: few, device: mac`; empty if the string does not vary.
  package var variantDescription: String { variant.summary }

  /// What is wrong, in a phrase that stands without the other fields.
  package var message: String {
    guard let misfit else { return cause ?? "" }
    let verb = kind == .brokenWord ? "splits a word" : kind == .shrunk ? "shrinks" : "is truncated"
    return "\(verb) from \(misfit.from.rawValue); \(misfit.shortfall)"
  }

  /// A length for people, to a tenth of a point.
  package static func points(_ length: Double) -> String {
    plainNumber((length * 10).rounded() / 10)
  }
}

extension Variant {
  var summary: String { sorted(by: <).map { "\($0): \($1)" }.joined(separator: ", ") }
}
