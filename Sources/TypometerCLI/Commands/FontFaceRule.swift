import Typometer
import TypometerIO

/// The CSS that makes a fallback font take the room of a web font, so that nothing on a page moves
/// when the web font arrives (CSS Fonts 5, `size-adjust`).
struct FontFaceRule: JSONWritable {
  typealias NamedFont = (name: String, details: FontDetails)

  /// Plain prose, so that letters, spaces and kerned pairs count about as often as they occur.
  private static let sample = """
    When the first boat of the day comes in, most of the town is still asleep. The people who work \
    on the quay have been there for an hour, and they know what each of them has to do. Some will \
    check the ropes, while others make a list of everything that was brought from the islands. By \
    nine o'clock the market is open, and you can find almost anything you might need: fresh fish, \
    bread, books, or just a quiet place to sit and read about what is going on in the world. It has \
    not changed very much in the last 20 years, although there are more visitors now than before.
    """

  private let target: FontDetails
  private let fallback: FontDetails
  private let weight: FontWeight?
  private let sizeAdjust: Double

  /// `attributes` give the size and the weight at which the two are compared.
  init(
    fitting fallback: NamedFont, to target: NamedFont, _ attributes: TextAttributes,
    typesetter: Typesetter
  ) throws {
    func width(in font: NamedFont) throws -> Double {
      var attributes = attributes
      (attributes.font, attributes.size) = (font.name, attributes.size ?? 16)
      let text = typesetter.measure(try typesetter.prepare(Self.sample, attributes: attributes))
      guard text.fonts.count == 1, text.width > 0 else {
        throw TypometerError(
          message: "\(quoted(font.name)) cannot set English text, by whose widths fonts are matched"
        )
      }
      return text.width
    }
    (self.target, self.fallback, weight) = (target.details, fallback.details, attributes.weight)
    sizeAdjust = try width(in: target) / width(in: fallback)
  }

  /// Each descriptor's name in JSON and in CSS, and its value as a fraction. A browser scales the
  /// overrides by `size-adjust` too, so they are divided by it.
  private var descriptors: [(key: String, name: String, value: Double)] {
    let font = target.description
    let em = Double(font.unitsPerEm) * sizeAdjust
    return [
      ("sizeAdjust", "size-adjust", sizeAdjust),
      ("ascentOverride", "ascent-override", max(0, font.ascent / em)),
      ("descentOverride", "descent-override", max(0, font.descent / em)),
      ("lineGapOverride", "line-gap-override", max(0, font.lineGap / em)),
    ]
  }

  var css: String {
    // `local` takes the name of one face, not of a family.
    let face = fallback.description.postScriptName ?? fallback.description.identity.family
    var lines = [
      "font-family: \(Self.cssString(target.description.identity.family + " Fallback"))",
      "src: local(\(Self.cssString(face)))",
    ]
    if let weight { lines.append("font-weight: \(shortNumber(weight.value))") }
    if target.isItalic { lines.append("font-style: italic") }
    lines += descriptors.map { "\($0.name): \(shortNumber($0.value * 100))%" }
    return "@font-face {\n\(lines.map { "  \($0);\n" }.joined())}\n"
  }

  func write(to writer: inout JSONWriter) {
    writer.object { writer in
      writer.field("family", target.description.identity.family)
      writer.field("fallback", fallback.description.identity.family)
      for (key, _, value) in descriptors {
        writer.key(escaping: key)
        writer.write(value)
      }
    }
  }

  /// A font's name comes from its file, so all but letters, digits and a few signs are escaped.
  private static func cssString(_ text: String) -> String {
    let escaped = text.unicodeScalars.map { scalar in
      let isPlain =
        scalar.properties.isAlphabetic || "0123456789 -_.+".unicodeScalars.contains(scalar)
      return isPlain ? String(scalar) : "\\\(String(scalar.value, radix: 16)) "
    }
    return "\"\(escaped.joined())\""
  }
}
