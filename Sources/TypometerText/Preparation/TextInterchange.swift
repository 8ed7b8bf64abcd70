public import Foundation

extension AttributeScopes {
  /// The attributes that a typesetter reads from an `AttributedString`.
  public struct TypometerAttributes: AttributeScope {
    /// The key of a stretch's ``TextAttributes``.
    public enum TextAttributesKey: AttributedStringKey {
      /// What the key holds.
      public typealias Value = TextAttributes
      /// The key's name.
      public static let name = "Typometer.textAttributes"
    }

    /// What a stretch sets; it inherits the rest.
    public let textAttributes: TextAttributesKey
  }
}

extension AttributeDynamicLookup {
  /// Lets an `AttributedString` and its parts have `textAttributes`.
  public subscript<Key: AttributedStringKey>(
    dynamicMember keyPath: KeyPath<AttributeScopes.TypometerAttributes, Key>
  ) -> Key { self[Key.self] }
}

extension Typesetter {
  /// Prepares an attributed string. Each run is a span, with its `textAttributes` and its
  /// `languageIdentifier`. A link is blue, as in Markdown.
  @_disfavoredOverload public func prepare(
    _ text: AttributedString, attributes: TextAttributes = TextAttributes(),
    options: TextOptions = TextOptions()
  ) throws(TypometerError) -> PreparedText {
    typealias Key = AttributeScopes.TypometerAttributes.TextAttributesKey
    let spans = text.runs.map { run in
      let implied = TextAttributes(
        language: run.languageIdentifier, color: run.link == nil ? nil : RGBAColor(.blue))
      return TextSpan(
        String(String.UnicodeScalarView(text.unicodeScalars[run.range])),
        attributes: run[Key.self]?.inheriting(from: implied) ?? implied)
    }
    return try prepare(spans: spans, attributes: attributes, options: options)
  }
}

// An offset outside the text is taken as its nearer end, and one inside a scalar as its start.
extension PreparedText {
  /// The index in ``text`` of a UTF-8 offset.
  public func index(at offset: Int) -> String.Index {
    let utf8 = text.utf8
    guard offset < utf8.count else { return text.endIndex }
    guard offset > 0 else { return text.startIndex }
    return utf8.index(text.startIndex, offsetBy: utf8.span.scalarStart(atOrBefore: offset))
  }

  /// The UTF-8 offset of an index in ``text``.
  public func offset(of index: String.Index) -> Int {
    text.utf8.distance(from: text.startIndex, to: min(index, text.endIndex))
  }

  /// The UTF-16 offset of a UTF-8 offset, as `NSRange` and JavaScript count.
  public func utf16Offset(of offset: Int) -> Int { index(at: offset).utf16Offset(in: text) }

  /// The UTF-8 offset of a UTF-16 offset.
  public func offset(ofUTF16 offset: Int) -> Int {
    let utf16 = text.utf16
    guard offset < utf16.count else { return text.utf8.count }
    guard offset > 0 else { return 0 }
    let index = utf16.index(text.startIndex, offsetBy: offset)
    return self.offset(
      of: UTF16.isTrailSurrogate(utf16[index]) ? utf16.index(before: index) : index)
  }
}
