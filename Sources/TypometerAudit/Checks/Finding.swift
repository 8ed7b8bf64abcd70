public import Typometer
import TypometerCatalogs
import TypometerIO

/// Something that is wrong with one variant of one string in one language.
public struct Finding: Sendable, CustomStringConvertible {
  /// What can be wrong, from the most serious to the least.
  @nonexhaustive public enum Kind: String, CaseIterable, Sendable {
    /// The format garbles, or its arguments differ from the source's.
    case badFormat
    /// No font has one of the characters.
    case missingGlyph
    /// Part of the text is cut off.
    case truncated
    /// A word is split over two lines.
    case brokenWord
    /// The text passes a side of the screen, or of a fixed frame around it.
    case overflow
    /// The text fits only at a smaller size.
    case shrunk

    var rank: Int { Self.allCases.prefix { $0 != self }.count }
  }

  /// Where an app's Swift shows the string.
  package struct Use: Sendable, CustomStringConvertible {
    package let source: SourceLine
    package let view: String
    package let screen: String

    package init(source: SourceLine, view: String, screen: String) {
      (self.source, self.view, self.screen) = (source, view, screen)
    }

    package var description: String { "\(source), in \(printable(view)) on \(printable(screen))" }
  }

  /// What is wrong.
  public let kind: Kind
  /// The string's key.
  public let key: String
  /// Its `CatalogString.id`; nil for a literal that is in no catalog.
  let stringID: Int?
  /// The forms that were chosen, such as `["plural": "few"]`.
  public let variant: [String: String]
  /// The string at fault.
  package let subject: LocalizedText
  /// The source string, given the same arguments.
  package let source: LocalizedText
  /// False if the source's text is unknown, and `source` only says where the key is.
  let hasSource: Bool
  /// Set for all but `badFormat` and `missingGlyph`.
  package let fitFailure: FitFailure?
  /// The smallest type size at which the source has the same kind of finding.
  let sourceFrom: TypeSize?
  /// Set for `badFormat` and `missingGlyph`.
  let cause: String?
  package var use: Use?
  /// The unknown that the finding rests on, which makes it uncertain.
  package var doubt: String?
  /// That unknown's name in the source, if it has one.
  var unknownName: String?

  /// The BCP 47 tag of the string's language.
  public var language: String { subject.language }
  /// The string, with its arguments filled in.
  public var text: String { subject.text }
  /// The smallest type size that shows the fault; nil if size makes no difference.
  public var typeSize: TypeSize? { fitFailure?.from }
  /// Whether the fault may be only the error of an estimate, or rests on something unknown.
  public var isUncertain: Bool { doubt != nil || fitFailure?.isUncertain == true }

  /// Whether it fails an audit that has not been told which kinds do.
  package var isFailure: Bool {
    !isUncertain && kind != .shrunk && (kind != .overflow || use != nil)
  }

  /// `plural: few, device: mac`; empty if the string does not vary.
  package var variantDescription: String { variant.summary }

  /// What is wrong, in a phrase that stands without the other fields.
  public var message: String {
    guard let fitFailure else { return shortfall }
    let verbs: [Kind: String] = [
      .brokenWord: "splits a word", .shrunk: "shrinks", .overflow: "overflows",
    ]
    return "\(verbs[kind] ?? "is truncated") from \(fitFailure.from.rawValue); \(shortfall)"
  }

  /// The key, the language and the message.
  public var description: String { "\(quoted(key)) in \(language): \(printable(message))" }

  /// The cause, or the room that is lacking, and any doubt.
  var shortfall: String {
    let lack =
      kind == .overflow ? "it is larger than its frame or its screen" : fitFailure?.shortfall
    return (cause ?? lack ?? "") + (doubt.map { "; uncertain: \($0)" } ?? "")
  }

  /// A length for people, to a tenth of a point.
  package static func points(_ length: Double) -> String {
    plainNumber((length * 10).rounded() / 10)
  }
}

/// How a string fails to fit, at the smallest type size where it does.
package struct FitFailure: Sendable {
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

  init(
    _ kind: Finding.Kind, from size: TypeSize, fit: Fit, isUncertain: Bool, typesetter: Typesetter
  ) {
    (from, width, self.isUncertain) = (size, fit.width, isUncertain)
    shown = fit.measurement.lines.map(\.text)
    firstSplitLine = fit.measurement.lines.firstIndex(where: \.splitsWord)
    neededWidth = fit.widthClearing(kind, by: typesetter)
    isEstimated = fit.measurement.isEstimated
  }

  package var missingWidth: Double? { neededWidth.flatMap { needed in width.map { needed - $0 } } }

  var shortfall: String {
    guard let width, let neededWidth else { return "needs more lines, at any width" }
    let doubt = isUncertain ? ", which is within the margin of the estimate" : ""
    return "needs \(Finding.points(neededWidth)) pt and has \(Finding.points(width))\(doubt)"
  }
}

/// What one language says, with its arguments filled in, and where that is written.
package struct LocalizedText: Sendable {
  package let language: String
  package let text: String
  package let file: String
  let line: Int?
  /// The text in its box, if the audit keeps fits and the box shows it.
  let fit: Fit?

  /// `file:line`, harmless to a terminal.
  package var place: String { InputFile.name(of: file) + (line.map { ":\($0)" } ?? "") }
}

extension Finding {
  /// A finding for a text that an app's own views lay out.
  ///
  /// `string` is nil for a literal in no catalog. With `placement`, the page draws its row.
  init(
    _ kind: Kind, in text: PlacedText, placement: Fit.Placement?, string: CatalogString?,
    language: String,
    from size: TypeSize, sourceFrom: TypeSize?, isWithinMargin: Bool, doubt: String?, use: Use,
    typesetter: Typesetter
  ) {
    let fit = Fit(text, placement: placement)
    let drawn = placement == nil ? nil : fit
    if let string {
      self.init(
        kind: kind, key: string.key, stringID: string.id,
        variant: text.lookups.first { $0.entry == string.entry }?.variant ?? [:],
        subject: LocalizedText(text.string, of: string.localization(for: language), fit: drawn),
        source: LocalizedText(string.sourceMessage.usualFormat, of: string.source, fit: nil),
        hasSource: false,
        fitFailure: FitFailure(
          kind, from: size, fit: fit, isUncertain: isWithinMargin, typesetter: typesetter),
        sourceFrom: sourceFrom, cause: nil, use: use, doubt: doubt)
    } else {
      let literal = LocalizedText(
        language: language, text: text.string, file: use.source.file, line: use.source.line,
        fit: drawn)
      self.init(
        kind: kind, key: text.lookups.first?.key ?? text.string, stringID: nil, variant: [:],
        subject: literal, source: literal, hasSource: false,
        fitFailure: FitFailure(
          kind, from: size, fit: fit, isUncertain: isWithinMargin, typesetter: typesetter),
        sourceFrom: sourceFrom, cause: nil, use: use, doubt: doubt)
    }
  }
}

extension LocalizedText {
  init(_ text: String, of localization: CatalogString.Localization, fit: Fit?) {
    self.init(
      language: localization.language, text: text, file: localization.file, line: localization.line,
      fit: fit)
  }
}

extension Variant {
  var summary: String { sorted(by: <).map { "\($0): \($1)" }.joined(separator: ", ") }
}
