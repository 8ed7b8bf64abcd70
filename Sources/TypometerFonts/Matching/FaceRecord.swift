internal import CTypometerSystem

/// What fontconfig knows of one face without opening its file.
final class FaceRecord: CharacterCoverage {
  let pattern: OpaquePointer
  /// Whether the face is from one of the caller's folders.
  let isAdded: Bool
  let file: String
  let faceIndex: Int
  /// The position among the face's named instances, if this entry is one.
  let namedInstance: Int?
  let family: String
  let lowercasedFamilies: [String]
  private let charset: OpaquePointer?

  /// Nil for formats that HarfBuzz cannot shape with.
  init?(pattern: OpaquePointer, isAdded: Bool) {
    guard let file = Self.string(FC_FILE, in: pattern), FontLibrary.isShapeable(file: file),
      let family = Self.string(FC_FAMILY, in: pattern)
    else { return nil }
    var families = [family]
    while let other = Self.string(FC_FAMILY, at: families.count, in: pattern) {
      families.append(other)
    }
    var index: Int32 = 0
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index)
    var charset: OpaquePointer?
    FcPatternGetCharSet(pattern, FC_CHARSET, 0, &charset)

    FcPatternReference(pattern)
    self.pattern = pattern
    self.isAdded = isAdded
    self.file = file
    self.family = family
    self.charset = charset
    // FreeType's convention: the high half counts named instances from 1.
    faceIndex = Int(index & 0xFFFF)
    namedInstance = index >> 16 > 0 ? Int(index >> 16) - 1 : nil
    lowercasedFamilies = families.map { $0.lowercased() }
  }

  deinit { FcPatternDestroy(pattern) }

  /// Nil in the record of a whole variable font.
  var style: String? { Self.string(FC_STYLE, in: pattern) }
  var postScriptName: String? { Self.string(FC_POSTSCRIPT_NAME, in: pattern) }

  /// Lazy because only fallback asks, and a machine may have thousands of faces.
  private(set) lazy var isEmoji = Face.isEmojiFont(family: family, hasColor: isSet(FC_COLOR))

  func covers(_ scalar: UInt32) -> Bool { FcCharSetHasChar(charset, scalar) != FcFalse }

  /// Whether it has any of the 256 characters from `start` on, which is a multiple of that.
  func coversAny(inPageAt start: UInt32) -> Bool {
    var (next, bits) = (start, [UInt32](repeating: 0, count: Int(FC_CHARSET_MAP_SIZE)))
    return charset != nil && FcCharSetNextPage(charset, &bits, &next) == start
  }

  /// Whether this is the record of a whole variable font, beside those of its instances.
  var isVariable: Bool { isSet(FC_VARIABLE) }

  /// As a font menu lists a family: by width, then weight, then slant.
  var menuOrder: (Double, Double, Double) {
    (
      abs(widths.lowerBound - 100), range(FC_WEIGHT)?.lowerBound ?? 0,
      range(FC_SLANT)?.lowerBound ?? 0
    )
  }

  /// In percent of the normal width.
  var widths: ClosedRange<Double> { range(FC_WIDTH) ?? 100...100 }

  /// Read once, since fallback compares a family's faces for each new character.
  private lazy var traits:
    (widths: ClosedRange<Double>, isItalic: Bool, weights: ClosedRange<Double>) = {
      let weights = range(FC_WEIGHT) ?? Double(FC_WEIGHT_REGULAR)...Double(FC_WEIGHT_REGULAR)
      let (lightest, heaviest) = (
        FcWeightToOpenTypeDouble(weights.lowerBound), FcWeightToOpenTypeDouble(weights.upperBound)
      )
      return (widths, range(FC_SLANT)?.lowerBound ?? 0 > 0, min(lightest, heaviest)...heaviest)
    }()

  func distance(from style: FaceStyle) -> (Double, Int, Double, Double) {
    let traits = traits
    return style.distance(
      toWidths: traits.widths, isItalic: traits.isItalic, weights: traits.weights)
  }

  private static func string(_ key: String, at position: Int = 0, in pattern: OpaquePointer)
    -> String?
  {
    var text: UnsafeMutablePointer<FcChar8>?
    guard FcPatternGetString(pattern, key, Int32(position), &text) == FcResultMatch else {
      return nil
    }
    return text.map { String(cString: $0) }
  }

  private func isSet(_ key: String) -> Bool {
    var value = FcFalse
    FcPatternGetBool(pattern, key, 0, &value)
    return value != FcFalse
  }

  /// A property that is one number in a static face and a range in a variable one.
  private func range(_ key: String) -> ClosedRange<Double>? {
    var (low, high) = (0.0, 0.0)
    if FcPatternGetDouble(pattern, key, 0, &low) == FcResultMatch { return low...low }
    var range: OpaquePointer?
    guard FcPatternGetRange(pattern, key, 0, &range) == FcResultMatch,
      FcRangeGetDouble(range, &low, &high) != FcFalse, low <= high
    else { return nil }
    return low...high
  }
}
