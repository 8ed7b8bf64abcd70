import Testing
import TypometerText

@Suite struct DynamicTypeTests {
  let setter = Typesetter()

  func size(_ attributes: TextAttributes, _ options: TextOptions) throws -> Double {
    setter.measure(try setter.prepare("Hg", attributes: attributes, options: options)).size
  }

  @Test func systemBodyFollowsApplesTable() throws {
    let body = try setter.prepare("Hg", font: "system", style: .body)
    let sizes = TypeSize.allCases.map { setter.measure(setter.resize(body, typeSize: $0)).size }
    #expect(sizes == [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53])
  }

  @Test func otherFontsScaleByTheLeading() throws {
    let largest = TextOptions(typeSize: .accessibility5)
    #expect(try size(TextAttributes(style: .body), largest) == 48)
    #expect(
      try size(TextAttributes(size: 18, style: .headline), TextOptions(typeSize: .xSmall)) == 16)
    #expect(try size(TextAttributes(size: 18.5), largest) == 18.5)
  }

  @Test func capAndMacOSHoldTheSize() throws {
    var capped = TextOptions(typeSize: .accessibility5)
    capped.maxTypeSize = .xxxLarge
    let body = TextAttributes(font: "System", style: .body)
    #expect(try size(body, capped) == 23)
    #expect(try size(body, TextOptions(rules: .macos, typeSize: .accessibility5)) == 13)
  }

  @Test func systemStyleSetsTheDistanceBetweenBaselines() throws {
    let text = try setter.prepare(
      "Hg\nHg", font: "system", style: .caption2, options: TextOptions(typeSize: .xSmall))
    let result = setter.measure(text)
    #expect(result.lastBaseline - result.firstBaseline ~= 13)
  }

  @Test func headlineIsSemiboldUnlessAFaceIsNamed() throws {
    #expect(setter.measure(try setter.prepare("a", style: .headline)).fonts[0].style == "SemiBold")
    let named = try setter.prepare("a", font: "Lato-Light", style: .headline)
    #expect(setter.measure(named).fonts[0].style == "Light")
  }

  @Test(arguments: [(TypeSize.xSmall, 17.5), (.xxxLarge, 26.5), (.accessibility4, 51)])
  func scaledMetricRoundsToAPixel(typeSize: TypeSize, expected: Double) {
    var options = TextOptions(typeSize: typeSize)
    options.scale = 2
    #expect(TextStyle.body.scaled(20, options: options) == expected)
  }

  @Test func lastFiveSizesAreForAccessibility() {
    #expect(TypeSize.allCases.filter(\.isAccessibilitySize) == TypeSize.allCases.suffix(5))
  }
}
