/// A text that does not fit, at one type size and in one language.
public struct Fault: Sendable, CustomStringConvertible {
  /// A way in which a text does not fit.
  @nonexhaustive public enum Kind: String, CaseIterable, Sendable {
    /// Some of it is left out.
    case truncated
    /// A word is split across lines.
    case brokenWord
    /// It is set smaller than its font.
    case shrunk
    /// It passes a side of the proposal or the screen along an axis that does not scroll, or is
    /// larger than a fixed frame around it by more than half its point size.
    case overflow
  }

  /// What is wrong.
  public let kind: Kind
  /// The text, as it was placed.
  public let text: PlacedText
  /// The reader's text size.
  public let typeSize: TypeSize
  /// The language of the layout, if one was given.
  public let language: String?

  /// The type size, the language and the text.
  public var description: String {
    "\(kind.rawValue) at \(typeSize.rawValue)\(language.map { " in \(printable($0))" } ?? ""): \(text)"
  }
}

extension Fault: CustomLeafReflectable {
  /// A mirror with no children, so that a failed expectation prints only the description.
  public var customMirror: Mirror { Mirror(self, children: []) }
}

extension LayoutResult {
  /// The faults of all the texts that are shown.
  public var faults: [Fault] { faults(atTypeSize: nil) }

  /// Without the reader's `typeSize`, each fault has that of its text.
  func faults(atTypeSize typeSize: TypeSize?) -> [Fault] {
    placedTexts.flatMap { text in
      text.faults.map {
        Fault(
          kind: $0, text: text, typeSize: typeSize ?? text.measurement.source.options.typeSize,
          language: environment.attributes.language)
      }
    }
  }
}
