import Testing
import TypometerSupport

@Test(arguments: [
  ("headlne", "headline"), ("BDOY", "body"), ("cap", "caption"), ("head", "headline"),
  ("zzzzzz", nil), ("", nil),
])
func nearestWordIsNamedOnlyWhenPlausible(word: String, expected: String?) {
  #expect(nearestWord(to: word, among: ["body", "heavy", "headline", "caption"]) == expected)
}

@Test func errorReadsAsOneLine() {
  let error = TypometerError.unknown("style", "bod\n", among: ["body"]).within("style")
  #expect(
    error.within("[2]").within("spans").description
      == #"spans[2].style: unknown style "bod\n"; did you mean "body"?"#)
}

@Test func quotedTextCannotSteerATerminal() {
  #expect(quoted("\u{1B}[2J\u{202E}") == #""\u{1B}[2J\u{202E}""#)
  #expect(printable("a ##[error]") == #"a ##\u{5B}error]"#)
  #expect(quoted(String(repeating: "a", count: 10_000)).count == 203)
}

@Test(arguments: [0, -1, 10_001, .infinity, .nan])
func numberOutOfRangeNamesItsKey(size: Double) {
  let error = #expect(throws: TypometerError.self) { try Limits.pointSize.check(size, at: "size") }
  #expect(error?.description.hasPrefix("size: must be above 0 and at most 10000, not ") == true)
}

@Test func pixelRoundingIgnoresFloatingPointError() {
  let grid = PixelGrid(scale: 2)
  #expect(grid.roundingUp(10.0000001) == 10)
  #expect(grid.roundingUp(10.01) == 10.5)
  #expect(grid.roundingUp(0).sign == .plus)
  #expect(grid.nearest(10.25) == 10.5)
}

@Test func fullCacheStartsAfresh() {
  var cache = BoundedCache<Int, Int>(capacity: 2)
  for key in 1...3 { _ = cache.insert(key * 10, for: key) }
  #expect([cache[1], cache[2], cache[3]] == [nil, nil, 30])
}
