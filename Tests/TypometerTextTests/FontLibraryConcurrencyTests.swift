import Testing
import TypometerText

/// Also run under the thread sanitizer.
@Suite struct FontLibraryConcurrencyTests {
  func widths(fonts: FontLibrary, shared: PreparedText) throws -> [Double] {
    let setter = Typesetter(fonts: fonts)
    let texts = ["Lines cast off", "تغادر العبارة", "किश्ती सुबह", "明日は雨 😀"]
    let own = try [nil, "system", "Noto Sans", "Lato-Bold"].flatMap { font in
      try texts.map { try setter.prepare($0, font: font, style: .body) }
    }
    return (own + [shared]).flatMap { text in
      let result = setter.measure(setter.resize(text, typeSize: .xxLarge), width: 60)
      return [
        result.width, setter.measure(text, width: 9).height,
        setter.glyphs(of: result).ink?.width ?? 0,
      ]
    }
  }

  @Test func tasksShareOneLibraryAndOnePreparedText() async throws {
    let fonts = FontLibrary()
    let shared = try Typesetter(fonts: fonts).prepare("AVATAR Wave", style: .title)
    let results = try await withThrowingTaskGroup { group in
      for _ in 0..<8 { group.addTask { try widths(fonts: fonts, shared: shared) } }
      return try await group.reduce(into: []) { $0.append($1) }
    }
    let alone = try widths(fonts: FontLibrary(), shared: shared)
    #expect(results == Array(repeating: alone, count: 8))
  }
}
