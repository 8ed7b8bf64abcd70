import Foundation
import Testing
import Typometer

@testable import TypometerDrawing

struct LayoutFigureTests {
  private var studio = Studio(isPlain: false)
  private let fault: UInt32 = 0xE513_2BFF

  private func row(_ title: String) -> some View {
    Text(title).lineLimit(1).frame(width: 80, height: 30, alignment: .leading)
  }

  @Test func onlyTextsWithFaultsAreMarked() throws {
    let column = VStack(spacing: 0) {
      row("Berth")
      row("Lines cast off at dawn")
      row("Lines cast off at dusk").hidden()
    }
    let cut = try studio.typesetter.layout(column).placedTexts[1].frame
    let marked = try Pixels(studio.picture(of: column)).extent { $0 == fault }
    #expect(marked?.isWithin(0.5, of: TextRect(cut).expanded(by: 1.5)) == true)
    #expect(try Pixels(Studio().picture(of: column)).extent { $0 == fault } == nil)
  }

  @Test func aPlaceholderShowsItsNameEvenInAPlainPicture() throws {
    let picture = try Studio().picture(of: AnyView(placeholder: "Map"))
    #expect(picture.words == ["Map"])
    #expect(try Pixels(picture).extent() == TextRect(x: 0, y: 0, width: 44, height: 44))
  }

  @Test func aSymbolIsItsBoxInItsColour() throws {
    let symbol = Image(systemName: "star").foregroundStyle(Color(red: 1, green: 0, blue: 0))
    let box = TextRect(CGRect(origin: .zero, size: try studio.typesetter.layout(symbol).size))
    let painted = try Pixels(Studio().picture(of: symbol)).extent { $0 >> 8 == 0xFF0000 }
    #expect(painted?.isWithin(0.5, of: box) == true)
  }

  @Test func aSheetHasAHeadingForEachRowAndColumn() throws {
    let titles = [["Quay", "Kai"], ["Harbour master's office", "Hafen"]]
    let sheet = try studio.illustrator.sheet(columns: ["en", "de"], rows: ["small", "large"]) {
      try studio.typesetter.layout(row(titles[$0][$1]))
    }
    #expect(
      Set(sheet.words).isSuperset(of: ["en", "de", "small", "large", "Quay", "Kai", "Hafen"]))
    #expect(sheet.words.count { $0 == "truncated" } == 1)
    #expect(!sheet.hasOverlappingWords)
    let marked = try #require(Pixels(sheet).extent { $0 == fault })
    #expect(marked.maxX < 90 && marked.y > 30, "the second row of the first column")
  }

  @Test func anExcerptShowsOnlyWhatIsNearItsTextAndSharesGlyphs() throws {
    let layout = try studio.typesetter.layout(
      VStack(spacing: 0) { ForEach(0..<9) { row("Pier \($0)") } })
    var page = InlineSVG(typesetter: studio.typesetter)
    let excerpt = try Elements(page.element(around: layout.placedTexts[4], in: layout))
    #expect(excerpt.characters.filter(\.isNumber) == "4345")
    #expect(excerpt.values(of: "fill").count { $0 == "#e5132b" } == 2, "a fill and a border")
    let definitions = page.definitions
    _ = try page.element(around: layout.placedTexts[4], in: layout)
    #expect(page.definitions == definitions)
  }

  /// Thirty rows on a screen that has room for three, over a blue bar.
  private func longList() throws -> LayoutResult {
    let screen = VStack(spacing: 0) {
      List { ForEach(0..<30) { Text("Pier \($0)") } }
      Color(red: 0, green: 0, blue: 1).frame(height: 20)
    }
    return try studio.typesetter.layout(screen, width: 120, height: 220, rules: .ios)
  }

  @Test mutating func scrolledContentIsClippedOrElseShownWhole() throws {
    let layout = try longList()
    studio.options.annotations = .none
    #expect(try studio.illustrator.picture(of: layout).bounds.maxY == 220)

    studio.options.showsScrolledContent = true
    let pixels = try Pixels(studio.illustrator.picture(of: layout), scale: 1)
    let bar = try #require(pixels.extent { $0 == 0x0000_FFFF })
    #expect(try bar.y > #require(layout.placedTexts.last).frame.maxY && bar.height <= 20)
    #expect(pixels[2, bar.y - 2] == pixels[2, 2], "the list's ground grows with it")
  }

  @Test mutating func aScreenShowsGuidesOnlyOnRequest() throws {
    func hasGuides(_ layout: LayoutResult) throws -> Bool {
      try !studio.illustrator.picture(of: layout).lines(in: Theme.rule).isEmpty
    }
    #expect(try hasGuides(longList()))
    studio.options.annotations = .automatic
    #expect(try !hasGuides(longList()) && hasGuides(studio.typesetter.layout(row("a"), width: 99)))
  }

  @Test(arguments: [3, 25])
  func anExcerptOfAListIsOneRowWhereverItIsScrolledTo(index: Int) throws {
    let layout = try longList()
    var page = InlineSVG(typesetter: studio.typesetter)
    let excerpt = try Elements(page.element(around: layout.placedTexts[index], in: layout))
    #expect(excerpt.characters.filter(\.isNumber) == "\(index)\(index)")
    #expect(excerpt.all[0].attributes["height"] == "58")
    #expect(!excerpt.values(of: "fill").contains("#0000ff"))
  }

  @Test mutating func aCaptionCountsTheFaultsThatAreScrolledOutOfView() throws {
    let cut = row("Lines cast off at dawn")
    let list = List { ForEach(0..<5) { _ in cut } }
    let layout = try studio.typesetter.layout(list, width: 200, height: 150, rules: .ios)
    #expect(try studio.illustrator.picture(of: layout).words.contains("3 out of view"))
    studio.options.showsScrolledContent = true
    #expect(
      try !studio.illustrator.picture(of: layout).words.contains { $0.hasSuffix("out of view") })
  }

  @Test func theManualsCardIsDrawn() throws {
    let photo = try studio.typesetter.draw(Color.red, as: .png)

    let avatar = try Image(data: photo)
    let card = HStack(spacing: 24) {
      avatar.resizable().scaledToFill().frame(width: 140, height: 140).clipShape(.circle)
      Text("Lines cast off at dawn").font(.custom("Inter", fixedSize: 44).bold())
    }
    .foregroundStyle(.white)
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .background(LinearGradient(colors: [.indigo, .teal], startPoint: .top, endPoint: .bottom))

    let typesetter = Typesetter(fonts: FontLibrary())
    let png = try typesetter.draw(card, as: .png, width: 1200, height: 630, scale: 2)
    let pdf = try typesetter.draw(card, as: .pdf, width: 600, height: 315)

    let pixels = try Pixels(png: png)
    #expect(pixels[0, 0] == 0x5856_D6FF && pixels[1199, 629] == 0x30B0_C7FF)
    #expect(pixels[250, 315] == 0xFF3B_30FF && pdf.starts(with: "%PDF".utf8))
  }
}

extension Picture {
  /// The text of each run of glyphs.
  fileprivate var words: [String] {
    flattened().compactMap { if case .glyphs(let run, _) = $0.mark { run.shownText } else { nil } }
  }
}
