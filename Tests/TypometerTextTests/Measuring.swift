import Testing
import TypometerText

let sharedFonts = FontLibrary()

/// A request that a test adjusts in a closure.
struct Setup {
  var attributes = TextAttributes()
  var options = TextOptions()
}

extension Typesetter {
  convenience init() { self.init(fonts: sharedFonts) }

  func prepare(_ text: String, _ setup: Setup) throws -> PreparedText {
    try prepare(text, attributes: setup.attributes, options: setup.options)
  }
}

func measure(
  _ text: String, font: String? = nil, size: Double = 20, width: Double? = nil,
  height: Double? = nil, _ adjust: (inout Setup) -> Void = { _ in }
) throws -> TextMeasurement {
  var setup = Setup(attributes: TextAttributes(font: font, size: size))
  adjust(&setup)
  let setter = Typesetter()
  return setter.measure(try setter.prepare(text, setup), width: width, height: height)
}

func measure(
  spans: [TextSpan], width: Double? = nil, _ adjust: (inout Setup) -> Void = { _ in }
) throws -> TextMeasurement {
  var setup = Setup(attributes: TextAttributes(size: 20))
  adjust(&setup)
  let setter = Typesetter()
  return setter.measure(
    try setter.prepare(spans: spans, attributes: setup.attributes, options: setup.options),
    width: width)
}

/// The width of one line of the bundled font at 20 points.
func width(_ text: String, font: String? = nil) throws -> Double {
  try measure(text, font: font).width
}

extension TextMeasurement {
  var texts: [String] { lines.map(\.text) }
  var starts: [Int] { lines.map(\.range.lowerBound) }
  var families: [String] { fonts.map(\.family) }
}

/// Equal but for floating-point error.
func ~= (lhs: Double, rhs: Double) -> Bool { abs(lhs - rhs) <= 1e-6 }
func ~= (lhs: [Double], rhs: [Double]) -> Bool { lhs.elementsEqual(rhs, by: ~=) }
