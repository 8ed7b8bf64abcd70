/// The four-character name of a table, feature, axis or script.
package struct OpenTypeTag: Hashable, Comparable, Sendable, CustomStringConvertible {
  package let rawValue: UInt32

  package init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Nil unless `text` is four printable ASCII characters.
  package init?(_ text: String) {
    guard text.utf8.count == 4, text.utf8.allSatisfy({ (0x20...0x7E).contains($0) }) else {
      return nil
    }
    self.init(packing: text)
  }

  private init(packing text: String) { rawValue = text.utf8.reduce(0) { $0 << 8 | UInt32($1) } }

  package var description: String {
    String(
      decoding: [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: rawValue >> $0) }, as: UTF8.self)
  }

  package static func < (lhs: Self, rhs: Self) -> Bool { lhs.rawValue < rhs.rawValue }

  package static let weight = Self(packing: "wght")
  package static let opticalSize = Self(packing: "opsz")
  package static let italic = Self(packing: "ital")
  package static let slant = Self(packing: "slnt")

  package static let contextualAlternates = Self(packing: "calt")
  package static let tabularNumbers = Self(packing: "tnum")
  package static let optionalLigatures = ["liga", "clig", "dlig", "hlig"].map(Self.init(packing:))

  static let fractions = ["frac", "numr", "dnom"].map(Self.init(packing:))
  /// Both a feature and a table.
  static let kerning = Self(packing: "kern")

  static let substitutions = Self(packing: "GSUB")
  static let positions = Self(packing: "GPOS")
  /// The tables that shape text without OpenType lookups.
  static let lookupAlternatives = ["kern", "kerx", "morx", "mort", "Silf"].map(Self.init(packing:))
}

/// An OpenType feature, and the value that it is set to for a whole text.
package struct FontFeature: Hashable, Sendable {
  package let tag: OpenTypeTag
  package let value: UInt32

  package init(tag: OpenTypeTag, value: UInt32) { (self.tag, self.value) = (tag, value) }
}
