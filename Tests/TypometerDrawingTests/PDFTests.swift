import CommandHarness
import Foundation
import Testing
import Typometer

@testable import TypometerDrawing

/// Poppler is the reader throughout.
struct PDFTests {
  private let studio = Studio()
  private let folder: Folder

  init() throws { folder = try Folder() }

  private static let texts = [
    ("Die Abendfähre legt an Pier 4 ab", #""weight": 650"#),
    ("The official waffle", #""font": "Lato", "italic": true"#),
    ("An official Cantarell waffle", #""font": "Cantarell""#),
    ("Lines under and through", #""underline": true, "strikethrough": true"#),
    ("Tracked capitals", #""tracking": 3"#),
    ("Estimated widths", #""font": "system", "rules": "ios""#),
    ("السلام عليكم ورحمة الله لا بأس", #""font": "Noto Sans Arabic""#),
    ("مَرْحَبًا بالعالم", #""font": "Noto Naskh Arabic""#),
    ("שלום עולם", #""font": "Noto Sans Hebrew""#),
    ("夕方のフェリーは4番桟橋から出ます", #""font": "Noto Sans CJK JP""#),
    ("हिन्दी किताब क्षत्रिय", #""font": "Noto Sans Devanagari""#),
    ("Red 🟥 and e\u{301}", #""color": "red""#),
    (") Tj ET endstream (", #""size": 20"#),
  ]

  @Test(arguments: texts)
  func textExtractsInLogicalOrder(text: String, keys: String) throws {
    try write(studio.picture(#"{"text": "\#(text)", \#(keys)}"#))
    #expect(try extractedText().unicodeScalars.elementsEqual(text.unicodeScalars))
  }

  @Test(arguments: texts)
  func aPageLooksLikeThePNG(text: String, keys: String) throws {
    let picture = try studio.picture(#"{"text": "\#(text)", \#(keys)}"#)
    #expect(try folder.difference(of: picture, as: .pdf, scale: 4) < 0.02)
  }

  @Test func aPageOfAnotherWeightDoesNotLookLikeThePNG() throws {
    let (regular, bold) = (#"{"text": "Harbour"}"#, #"{"text": "Harbour", "weight": 600}"#)
    let page = try folder.rendering(of: studio.picture(regular), as: .pdf, scale: 4)
    #expect(try page.difference(from: Pixels(studio.picture(bold), scale: 4)) > 0.1)
  }

  @Test func linesExtractAsTheyAreShown() throws {
    try write(studio.picture(#"{"text": "Lines cast off at dawn", "width": 70, "lineLimit": 2}"#))
    let shown = try studio.answer(
      #"{"text": "Lines cast off at dawn", "width": 70, "lineLimit": 2}"#)
    #expect(try extractedText() == shown.measurement.shownText)
    #expect(shown.measurement.shownText.hasSuffix("…"))
  }

  @Test func fontsAreEmbeddedAsSubsets() throws {
    let file = try write(
      studio.picture(
        #"{"text": "Harbour", "weight": 700}"#, #"{"text": "港", "font": "Noto Sans CJK JP"}"#,
        #"{"text": "Quay", "font": "Cantarell"}"#))
    let fonts = try folder.shell("pdffonts a.pdf").lines.dropFirst(2).map {
      $0.dropFirst(7).split(separator: " ").dropLast(2).joined(separator: " ")
    }
    #expect(
      fonts == [
        "Inter-Bold CID TrueType Custom yes yes yes",
        "NotoSansCJKJP-Regular CID Type 0C Custom yes yes yes",
        "Cantarell-Regular CID Type 0C Custom yes yes yes",
      ])
    #expect(file.count < 10_000)
  }

  @Test func equalPicturesGiveEqualBytes() throws {
    let request = #"{"text": "Harbour 港 مرفأ 🟥"}"#
    #expect(try write(studio.picture(request)) == write(Studio().picture(request)))
  }

  @Test(arguments: [(1e-7, "0"), (-0.25, "-0.25"), (12.0, "12"), (1e20, "1000000000"), (.nan, "0")])
  func numbersHaveNoExponent(number: Double, written: String) { #expect(number.pdf == written) }

  @discardableResult private func write(_ picture: Picture) throws -> [UInt8] {
    let file = try Canvas(picture).encoded(as: .pdf)
    try folder.write(file, to: "a.pdf")
    return file
  }

  /// Less the direction marks that poppler adds.
  private func extractedText() throws -> String {
    let outcome = try folder.shell("pdftotext a.pdf -")
    #expect(outcome.errors == "")
    return String(outcome.output.unicodeScalars.filter { !("\u{202A}"..."\u{202C}").contains($0) })
      .trimmingCharacters(in: .whitespacesAndNewlines)
  }
}
