import CommandHarness
import Foundation
import Testing
import Typometer
import TypometerDrawing

private let red = Color(red: 1, green: 0, blue: 0)
private let blue = Color(red: 0, green: 0, blue: 1)

/// What paint modifiers do to a picture of 40 by 40 pixels, through the public interface.
struct PaintingTests {
  private let typesetter = Typesetter(fonts: FontLibrary())

  private func pixels(_ view: some View) throws -> Pixels {
    try Pixels(png: typesetter.draw(view, as: .png, width: 40, height: 40))
  }

  private func square(_ inset: Double) -> TextRect {
    TextRect(x: inset, y: inset, width: 40 - 2 * inset, height: 40 - 2 * inset)
  }

  @Test func aStrokeLiesAstrideTheEdgeAndABorderInsideIt() throws {
    let stroked = try pixels(Rectangle().stroke(red, lineWidth: 4).padding(10))
    #expect(stroked.extent() == square(8) && stroked[11, 20] == 0xFF00_00FF && stroked[12, 20] == 0)
    let inside = try pixels(Rectangle().strokeBorder(red, lineWidth: 4).padding(10))
    #expect(inside.extent() == square(10) && inside[13, 20] == 0xFF00_00FF && inside[14, 20] == 0)
    #expect(try pixels(Color.clear.border(red, width: 4).padding(10)) == inside)
    #expect(try pixels(Rectangle().inset(by: 2).stroke(red, lineWidth: 4).padding(10)) == inside)
  }

  @Test func anAppsOwnShapeIsFilledStrokedAndClippedTo() throws {
    struct Flag: Shape {
      func path(in rect: CGRect) -> Path {
        Path { $0.addLines([.zero, CGPoint(x: rect.maxX, y: 0), CGPoint(x: 0, y: rect.maxY)]) }
      }
    }
    let filled = try pixels(Flag().fill(red))
    #expect(filled[10, 10] == 0xFF00_00FF && filled[30, 30] == 0)
    #expect(try pixels(red.clipShape(Flag()))[30, 30] == 0)
    #expect(try pixels(Flag().fill(red).environment(\.layoutDirection, .rightToLeft))[35, 25] != 0)
    // The path is open, so its third side has no line.
    let stroked = try pixels(Flag().stroke(red, lineWidth: 2).padding(5))
    #expect(stroked[20, 5] == 0xFF00_00FF && stroked[5, 20] == 0)
  }

  @Test func aPathsArcsAreRoundAndItsWildPointsAreLeftOut() throws {
    let wedge = Path {
      $0.move(to: CGPoint(x: 20, y: 20))
      $0.addArc(
        center: CGPoint(x: 20, y: 20), radius: 20, startAngle: .zero, endAngle: .degrees(90),
        clockwise: true)
      $0.addLines([.zero, CGPoint(x: CGFloat.nan, y: 9), CGPoint(x: 9, y: CGFloat.infinity)])
    }
    let painted = try pixels(wedge.fill(red))
    #expect([painted[8, 8], painted[3, 3], painted[28, 28]] == [0xFF00_00FF, 0, 0])
    let pill = try pixels(Capsule().path(in: CGRect(x: 0, y: 10, width: 40, height: 20)).fill(red))
    #expect([pill[20, 11], pill[1, 11], pill[1, 20]] == [0xFF00_00FF, 0, 0xFF00_00FF])
  }

  @Test func fillsAndStrokesStackInTheOrderWritten() throws {
    let disc = try pixels(Circle().fill(red).strokeBorder(blue, lineWidth: 5))
    #expect(disc[20, 20] == 0xFF00_00FF && disc[2, 20] == 0x0000_FFFF && disc[2, 2] == 0)
    #expect(try pixels(Circle().strokeBorder(blue, lineWidth: 50))[20, 20] == 0x0000_FFFF)
  }

  @Test func dashesAndTrimsFollowTheEdge() throws {
    let style = StrokeStyle(lineWidth: 2, lineJoin: .round, dash: [6, 4])
    let dashed = try pixels(Rectangle().stroke(red, style: style).padding(5))
    #expect([7, 12, 17].map { dashed[$0, 5] } == [0xFF00_00FF, 0, 0xFF00_00FF])
    func arc(_ cap: CGLineCap) throws -> TextRect? {
      let style = StrokeStyle(lineWidth: 4, lineCap: cap)
      return try pixels(Circle().trim(to: 0.25).stroke(red, style: style).padding(10))
        .extent { $0 & 0xFF > 0x80 }
    }
    #expect(try arc(.butt) == TextRect(x: 20, y: 20, width: 12, height: 12))
    #expect(try arc(.round) == TextRect(x: 18, y: 18, width: 14, height: 14))
  }

  @Test func clipsCutWhatLiesOutside() throws {
    let large = red.frame(width: 100, height: 100).frame(width: 20, height: 20)
    #expect(try pixels(large).extent() == square(0))
    #expect(try pixels(large.clipped()).extent() == square(10))
    let round = try pixels(large.clipShape(.circle))
    #expect(round.extent() == square(10) && round[11, 11] == 0 && round[20, 11] == 0xFF00_00FF)
    #expect(try pixels(large.mask { Ellipse() }) == round)
    #expect(try pixels(red.cornerRadius(8)) == pixels(RoundedRectangle(cornerRadius: 8).fill(red)))
  }

  @Test func opacityFadesAGroupAsOneSheet() throws {
    let faded = try pixels(red.overlay(blue.padding(10)).opacity(0.2))
    #expect(faded[5, 5] == 0xFF00_0033 && faded[20, 20] == 0x0000_FF33)
    #expect(try pixels(red.hidden()).extent() == nil)
  }

  @Test func aGradientRunsBetweenItsPointsAndIsMirrored() throws {
    let gradient = LinearGradient(colors: [red, blue], startPoint: .leading, endPoint: .trailing)
    let forward = try pixels(gradient)
    #expect([0, 20, 39].map { forward[$0, 9] } == [0xFC00_03FF, 0x7C00_83FF, 0x0300_FCFF])
    #expect(try pixels(gradient.environment(\.layoutDirection, .rightToLeft))[0, 9] == 0x0300_FCFF)
    #expect(try pixels(Rectangle().foregroundStyle(gradient)) == forward)
    #expect(try pixels(Color.clear.background(gradient, in: .rect)) == forward)
    #expect(try pixels(Rectangle().foregroundStyle(red).foregroundStyle(gradient)) == pixels(red))
  }

  @Test func aFadeToClearKeepsItsHue() throws {
    let stops = [Gradient.Stop(color: red, location: 0.5), .init(color: .clear, location: 1)]
    let fade = try pixels(LinearGradient(stops: stops, startPoint: .top, endPoint: .bottom))
    #expect(fade[9, 19] == 0xFF00_00FF && fade[9, 30] == 0xFF00_0079)
  }

  @Test func unevenCornersAreMirrored() throws {
    let tab = UnevenRoundedRectangle(topLeadingRadius: 12).fill(red)
    #expect(try [1, 38].map { try pixels(tab)[$0, 1] } == [0, 0xFF00_00FF])
    #expect(try pixels(tab.environment(\.layoutDirection, .rightToLeft))[38, 1] == 0)
  }

  @Test func aShadowLiesBehindItsViewAndFadesOutward() throws {
    let cast = try pixels(red.padding(12).shadow(color: blue, radius: 2, x: 6))
    let alphas = [30, 34, 38].map { cast[$0, 20] & 0xFF }
    #expect(cast[20, 20] == 0xFF00_00FF && cast[30, 20] >> 8 == 0x0000FF && cast[9, 20] == 0)
    #expect(alphas[0] > 230 && (90...140).contains(alphas[1]) && alphas[2] < 15)
  }

  @Test func stylesResolveToColours() throws {
    func color(_ style: some ShapeStyle) throws -> UInt32 {
      try pixels(Rectangle().fill(style).tint(red).foregroundStyle(blue))[20, 20]
    }
    #expect(try color(.tint) == 0xFF00_00FF && color(.foreground) == 0x0000_FFFF)
    #expect(try color(.tint.opacity(0.2)) == 0xFF00_0033 && color(red.secondary) == 0xFF00_0099)
    #expect(try color(.secondary) == color(Color.secondary) && color(.background) == color(.white))
    #expect(try color(.thinMaterial) & 0xFF < color(.thickMaterial) & 0xFF)
    #expect(try color(Color(.systemGray6)) == 0xF2F2_F7FF)
    #expect(
      try color(AnyShapeStyle(Color(hue: 1 / 3, saturation: 1, brightness: 1))) == 0x00FF_00FF)
    #expect(
      try color(RadialGradient(colors: [red, blue], center: .center, startRadius: 0, endRadius: 9))
        == 0x8000_80FF)
    let letter = Text("I").font(.system(size: 40, weight: .black)).foregroundStyle(.tint).tint(red)
    #expect(try pixels(letter)[20, 20] == 0xFF00_00FF)
  }

  @Test func paintChangesNoFrame() throws {
    let painted = Text("Harbour").foregroundStyle(.tertiary, .red).background(.ultraThinMaterial)
      .background(.blue.gradient, in: .capsule).background(Color("Brand")).overlay(.fill)
      .background(LinearGradient(colors: [], startPoint: .top, endPoint: .top).opacity(0.5))
      .overlay(Capsule().stroke(.separator)).shadow(radius: 4).blur(radius: 2).zIndex(1)
      .rotationEffect(.degrees(90)).scaleEffect(2).accentColor(Color(.sRGB, white: 0.5))
    #expect(try typesetter.layout(painted).size == typesetter.layout(Text("Harbour")).size)
  }

  @Test(arguments: [Double.nan, .infinity, -.infinity, -5, 0, 1e300])
  func senselessNumbersStillGiveAPicture(number: Double) throws {
    let point = UnitPoint(x: number, y: 0)
    let view = Circle().trim(from: 0.1, to: number).stroke()
      .background(LinearGradient(colors: [red, blue], startPoint: point, endPoint: .bottom))
      .border(red, width: number).cornerRadius(number).opacity(number)
      .shadow(radius: min(number, 4), x: number).frame(width: 20, height: 20)
    for format in PictureFormat.allCases {
      let file = String(decoding: try typesetter.draw(view, as: format), as: UTF8.self)
      #expect(format != .svg || !(file.contains("NaN ") || file.contains("infinity")))
    }
    #expect(
      refusal { try typesetter.layout(Circle().stroke(lineWidth: -1)) }?.contains("lineWidth")
        == true)
  }
}
