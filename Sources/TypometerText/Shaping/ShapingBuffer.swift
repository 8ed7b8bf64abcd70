internal import CTypometerSystem

/// A glyph as HarfBuzz places it, in font units.
struct ShapedGlyph {
  let id: UInt32
  /// The UTF-8 offset of the first character that it comes from.
  var cluster: Int32
  var advance: Double
  var xOffset: Int32
  /// Upward.
  let yOffset: Int32
  /// Whether the text can be cut before this glyph's cluster without either side changing.
  let isSafeToBreak: Bool
}

/// A HarfBuzz buffer, reused for every run.
final class ShapingBuffer {
  private let handle = hb_buffer_create()
  // The latest font's settings in HarfBuzz's terms.
  private var configuredSerial: Int?
  private var features: [hb_feature_t] = []
  private var language: hb_language_t?
  private var lacksHyphens = false

  deinit { hb_buffer_destroy(handle) }

  /// Shapes the bytes in `range`, and appends their glyphs in logical order. Letters at its edges
  /// join those in `context`, which holds it.
  func shape(
    _ range: Range<Int>, context: Range<Int>, of text: Span<UInt8>, run: Run, font: ShapingFont,
    into glyphs: inout [ShapedGlyph]
  ) {
    if configuredSerial != font.serial { configure(for: font) }
    hb_buffer_clear_contents(handle)
    text.extracting(context).withUnsafeBufferPointer { bytes in
      bytes.withMemoryRebound(to: CChar.self) { characters in
        hb_buffer_add_utf8(
          handle, characters.baseAddress, Int32(characters.count),
          UInt32(range.lowerBound - context.lowerBound), Int32(range.count))
      }
    }
    if lacksHyphens { replaceNoBreakHyphens() }
    hb_buffer_set_direction(handle, run.isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
    hb_buffer_set_script(handle, run.harfBuzzScript)
    hb_buffer_set_language(handle, language)
    withExtendedLifetime(font) {
      hb_shape(font.instance.handle, handle, features, UInt32(features.count))
    }
    if run.isRightToLeft { hb_buffer_reverse(handle) }

    // If shaping gave up, on a font that loops or for want of memory, there are no glyphs.
    var count: UInt32 = 0
    guard hb_buffer_get_content_type(handle) == HB_BUFFER_CONTENT_TYPE_GLYPHS,
      let infos = hb_buffer_get_glyph_infos(handle, &count),
      let positions = hb_buffer_get_glyph_positions(handle, nil)
    else { return }
    for index in 0..<Int(count) {
      let (info, position) = (infos[index], positions[index])
      glyphs.append(
        ShapedGlyph(
          id: info.codepoint, cluster: Int32(context.lowerBound + Int(info.cluster)),
          advance: Double(position.x_advance), xOffset: position.x_offset,
          yOffset: position.y_offset,
          isSafeToBreak: info.mask & HB_GLYPH_FLAG_UNSAFE_TO_BREAK.rawValue == 0))
    }
  }

  /// HarfBuzz draws a missing U+2011 with U+2010, but never with the hyphen-minus.
  private func replaceNoBreakHyphens() {
    var count: UInt32 = 0
    guard let infos = hb_buffer_get_glyph_infos(handle, &count) else { return }
    for index in 0..<Int(count) where infos[index].codepoint == 0x2011 {
      infos[index].codepoint = 0x2D
    }
  }

  private func configure(for font: ShapingFont) {
    configuredSerial = font.serial
    features = font.features.map {
      hb_feature_t(tag: $0.tag.rawValue, value: $0.value, start: 0, end: .max)
    }
    language = font.language.flatMap { hb_language_from_string($0, -1) }
    lacksHyphens = !font.instance.face.covers(0x2010) && !font.instance.face.covers(0x2011)
  }
}

extension Run {
  fileprivate var harfBuzzScript: hb_script_t {
    script == 0 ? HB_SCRIPT_COMMON : hb_script_t(rawValue: script)
  }

  /// Whether the run goes the way its script is written. HarfBuzz turns round one that does not,
  /// depending on all that is in it.
  var hasNativeDirection: Bool {
    (hb_script_get_horizontal_direction(harfBuzzScript) == HB_DIRECTION_RTL) == isRightToLeft
  }
}
