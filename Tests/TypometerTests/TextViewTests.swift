import Foundation
import Testing
import Typometer

struct TextViewTests {
  private let sentence = "Lines cast off at dawn and the ferry left"

  private func measure(
    _ view: some View, width: CGFloat? = nil, images: [String: ImageMetrics] = [:]
  ) throws -> TextMeasurement {
    try layOut(view.id("text"), width: width, rules: .exact, images: images).text("text")
  }

  private func lines(_ view: some View, width: CGFloat? = nil) throws -> [String] {
    try measure(view, width: width).lines.map(\.text)
  }

  @Test func textIsBodyInTheSystemFont() throws {
    let setter = try makeTypesetter()
    let direct = setter.measure(
      try setter.prepare(sentence, font: "system", style: .body), width: 150)
    let result = try setter.layout(Text(sentence), width: 150)
    #expect(result.size == size(direct.width, direct.height))
    #expect(result.dimensions[explicit: .lastTextBaseline] == CGFloat(direct.lastBaseline))
  }

  @Test func everyStyleHasItsFont() throws {
    let fonts: [Font] = [
      .largeTitle, .title, .title2, .title3, .headline, .body, .callout, .subheadline, .footnote,
      .caption, .caption2,
    ]
    #expect(
      try fonts.map { try measure(Text("A").font($0)).size } == [
        34, 28, 22, 20, 17, 17, 16, 15, 13, 12, 11,
      ])
  }

  @Test func onlyFontsWithAStyleScale() throws {
    let fonts: [Font] = [
      .system(.body), .system(size: 17, weight: .bold), .custom("Inter", size: 17),
      .custom("Inter", size: 34, relativeTo: .largeTitle), .custom("Inter", fixedSize: 17),
    ]
    let sizes = try fonts.map {
      try measure(Text("A").font($0).dynamicTypeSize(.accessibility5)).size
    }
    #expect(sizes == [53, 17, 48, 58, 17])
  }

  @Test func aCustomFontTakesNoWeightFromItsStyle() throws {
    let fonts: [Font] = [
      .custom("Inter", size: 17, relativeTo: .headline),
      .custom("InterVariable-Light", size: 17, relativeTo: .headline), .headline,
    ]
    #expect(
      try fonts.map { try measure(Text("A").font($0)).fonts[0].style } == [
        "Regular", "Light", "SemiBold",
      ])
  }

  @Test func theInnermostFontWinsAndAWeightOutlastsIt() throws {
    let view = VStack { Text("Harbour").font(.caption).font(.title).id("inner") }.font(.largeTitle)
      .bold()
    let inner = try layOut(view, rules: .exact).text("inner")
    #expect(inner.size == 12)
    #expect(try inner.width == measure(Text("Harbour").font(.caption.bold())).width)
    #expect(try inner.width > measure(Text("Harbour").font(.caption)).width)
  }

  @Test func aSettingIsTheSameOnAFontATextOrAView() throws {
    let font = Font.custom("Inter", fixedSize: 17)
    let text = Text("Pier 11")
    func box(_ view: some View) throws -> CGSize { try layOut(view.font(font), rules: .exact).size }
    let view = AnyView(text)
    let alike = try [
      [
        box(text.font(font.weight(.black))), box(text.fontWeight(.black)),
        box(view.fontWeight(.black)),
      ],
      [box(text.font(font.italic())), box(text.italic()), box(view.italic())],
      [
        box(text.font(font.monospacedDigit())), box(text.monospacedDigit()),
        box(view.monospacedDigit()),
      ],
      [box(text.tracking(2)), box(view.tracking(2))],
      [box(text.baselineOffset(3)), box(view.baselineOffset(3))],
    ]
    for sizes in alike {
      #expect(try sizes.allSatisfy { try $0 == sizes[0] && $0 != box(text) }, "\(sizes)")
    }
  }

  @Test func onlyALiteralIsMarkdown() throws {
    let stars = "**2**"
    #expect(try lines(Text("**2** berths", comment: "A count")) == ["2 berths"])
    #expect(try lines(Text(LocalizedStringKey(stars))) == ["2"])
    #expect(try lines(Text(stars)) == [stars])
    #expect(try lines(Text(verbatim: "**2**")) == [stars])
    #expect(try lines(Text("_\(stars)_ \(3) \(1.5, specifier: "%.2f")")) == ["**2** 3 1.50"])
    #expect(
      try measure(Text("**\(2)** berths")).width
        == measure(Text("2").bold() + Text(" berths")).width)
  }

  @Test func valuesCanBeFormatted() throws {
    let percent = FloatingPointFormatStyle<Double>.Percent(locale: Locale(identifier: "en_US"))
    #expect(
      try lines(Text(0.5, format: percent) + Text(" \(0.25, format: percent)")) == ["50% 25%"])
  }

  @Test func aFormatFollowsTheEnvironmentsLocale() throws {
    let number = FloatingPointFormatStyle<Double>(locale: Locale(identifier: "en_US"))
    let text = Text(1234.5, format: number) + Text(" **\(Text("\(0.5, format: number)"))** kn")
    #expect(try lines(text) == ["1,234.5 0.5 kn"])
    #expect(
      try lines(text.environment(\.locale, Locale(identifier: "de_DE"))) == ["1.234,5 0,5 kn"])
  }

  @Test func anAttributedStringIsShownAsItsCharacters() throws {
    #expect(try lines(Text("To \(AttributedString("Oban"))")) == ["To Oban"])
  }

  @Test func nilAndFalseUndoWhatIsAroundATextOrAView() throws {
    func font(_ view: some View) throws -> String {
      let text = try measure(AnyView(view).font(.custom("Inter", fixedSize: 9)).bold().italic())
      return "\(text.size) \(text.fonts[0].style)"
    }
    let (text, view) = (Text("A"), AnyView(Text("A")))
    let fonts = try [
      [font(text.bold(false)), font(view.bold(false)), font(text.fontWeight(nil))],
      [font(text.italic(false)), font(view.italic(false))],
      [font(text.font(nil)), font(view.font(nil))],
      [font(text.bold(false).fontWeight(.black)), font(view.bold(false).fontWeight(.black))],
    ]
    #expect(
      fonts.map(Set.init) == [
        ["9.0 Italic"], ["9.0 Bold"], ["17.0 SemiBold"], ["9.0 Black Italic"],
      ])
  }

  @Test func aNilColourUndoesTheOneAroundIt() throws {
    let text = try measure((Text("a").foregroundColor(nil) + Text("b")).foregroundStyle(.red))
    #expect(
      try makeTypesetter().glyphs(of: text).lines[0].map { $0.color == nil } == [true, false])
  }

  @Test func joinedTextsKeepTheirOwnStylesAndColours() throws {
    let price =
      Text("49").font(.title).foregroundStyle(.red) + Text(" a night")
    let text = try measure(price.font(.footnote).foregroundStyle(Color(red: 0, green: 0, blue: 1)))
    let runs = try makeTypesetter().glyphs(of: text).lines[0]
    #expect(runs.map(\.size) == [28, 13])
    #expect(runs.map(\.color?.red) == [1, 0])
  }

  @Test func aJoinedTextsFontTakesNothingFromTheFontAroundIt() throws {
    func sizes(inside font: Font) throws -> [Double] {
      let joined = Text("a").font(.system(size: 20)) + Text("b").font(.title)
      let text = try measure(AnyView(joined).font(font).dynamicTypeSize(.accessibility5))
      return try makeTypesetter().glyphs(of: text).lines[0].map(\.size)
    }
    #expect(try [sizes(inside: .body), sizes(inside: .system(size: 9))] == [[20, 58], [20, 58]])
  }

  @Test func anImageFlowsWithText() throws {
    let icon = Image(size: size(20, 40))
    let joined = try measure(Text(icon) + Text(" Moorings").bold())
    #expect(try isClose(joined.width, 20 + measure(Text(" Moorings").bold()).width))
    #expect(joined.firstBaseline == 40)
    #expect(try measure(Text("\(icon)**\(Text(" Moorings"))**")).width == joined.width)
  }

  @Test func namedImagesAreInPointsAndSymbolsInEms() throws {
    let images = [
      "logo": ImageMetrics(width: 30, height: 20),
      "star": ImageMetrics(width: 1.5, height: 1, baseline: 0.75),
    ]
    #expect(try layOut(Image("logo").font(.title), images: images).size == size(30, 20))
    let star = try layOut(Image(systemName: "star").font(.title), images: images)
    #expect(star.size == size(42, 28))
    #expect(star.dimensions[explicit: .firstTextBaseline] == 21)
    #expect(try measure(Text(Image(systemName: "star")).font(.title), images: images).width == 42)
    #expect(
      refusal(Image("stars"), images: images)
        == #"root: the image "stars" is not in the table of images given to layout; did you mean "star"?"#
    )
  }

  @Test func textIsLimitedTruncatedAndShrunk() throws {
    let text = Text(sentence)
    #expect(try lines(text.lineLimit(1).truncationMode(.head), width: 100).first?.first == "…")
    #expect(try lines(text.lineLimit(0), width: 100).count == 1)
    #expect(try lines(text.lineLimit(.max), width: 200).count == 2)
    #expect(try lines(text.lineLimit(nil).lineLimit(1), width: 200).count == 2)
    #expect(try measure(text.lineLimit(1).minimumScaleFactor(0.5), width: 200).scaleFactor < 1)
    #expect(
      try measure(text.lineLimit(2, reservesSpace: true)).height == measure(text, width: 200).height
    )
    #expect(try measure(text.lineSpacing(5), width: 200).height > measure(text, width: 200).height)
  }

  @Test func letterCaseFollowsTheLocale() throws {
    let turkish = Text("iskele").textCase(.uppercase).environment(
      \.locale, Locale(identifier: "tr_TR"))
    #expect(try lines(turkish) == ["İSKELE"])
    #expect(try lines(Text("PIER").textCase(.lowercase)) == ["pier"])
  }

  @Test func textTakesTheTypesettingModifiers() throws {
    let word = Text("Hafenmeister").environment(\.locale, Locale(identifier: "de"))
    #expect(try lines(word.textHyphens(.auto), width: 70) == ["Hafen-", "meister"])
    #expect(try lines(Text("한국어 낱말").textWordBreak(.keepAll), width: 70) == ["한국어", "낱말"])
    let corner = CGRect(x: 0, y: 0, width: 40, height: 10)
    #expect(try measure(word.textExclusions([corner]), width: 200).lines[0].x == 40)
    #expect(try measure(word.textBaselineGrid(30)).height == 60)

    let marked = (Text("a").underline(false) + Text("b").strikethrough(color: .red)).underline()
    let decorations = try makeTypesetter().glyphs(of: measure(marked)).decorations[0]
    #expect(decorations.map(\.kind) == [.underline, .strikethrough])
    #expect(decorations.map { $0.color == nil } == [true, false] && decorations[0].frame.x > 0)
  }

  @Test func textCanBeBalancedJustifiedAndTrimmed() throws {
    let text = Text(sentence)
    #expect(try measure(text.textWrap(.balance), width: 270).width < 200)
    #expect(try measure(text.multilineTextAlignment(.justified), width: 270).width == 270)
    #expect(try measure(text.multilineTextAlignment(.trailing), width: 270).lines[1].x > 100)
    let trimmed = try measure(text.textTrim(.capHeight))
    #expect(isClose(trimmed.height, trimmed.capHeight))
  }
}
