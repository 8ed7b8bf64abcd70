import Testing
import Typometer

/// Only the bundled font, so that every machine gives the same numbers.
private let fonts = Result { try FontLibrary(directories: [], includesSystemFonts: false) }

func makeTypesetter() throws -> Typesetter { Typesetter(fonts: try fonts.get()) }

func layOut(
  _ view: some View, width: CGFloat? = nil, height: CGFloat? = nil, rules: TextRules = .ios,
  images: [String: ImageMetrics] = [:]
) throws -> LayoutResult {
  try makeTypesetter().layout(view, width: width, height: height, rules: rules, images: images)
}

/// The error from laying out `view`, as one line.
func refusal(_ view: some View, width: CGFloat? = nil, images: [String: ImageMetrics] = [:])
  -> String?
{
  #expect(throws: TypometerError.self) { try layOut(view, width: width, images: images) }?
    .description
}

/// A view of one size.
func box(_ width: CGFloat, _ height: CGFloat) -> some View { Image(size: size(width, height)) }

func size(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }

func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
  CGRect(x: x, y: y, width: width, height: height)
}

func isClose(_ first: CGFloat, _ second: CGFloat) -> Bool { abs(first - second) < 1e-6 }

extension LayoutResult {
  subscript(id: String) -> CGRect {
    get throws { try #require(frames[id]) }
  }

  func text(_ id: String) throws -> TextMeasurement { try #require(texts[id]) }

  func firstBaseline(of id: String) throws -> CGFloat { try self[id].minY + text(id).firstBaseline }

  func lastBaseline(of id: String) throws -> CGFloat { try self[id].minY + text(id).lastBaseline }
}
