import Testing
import Typometer

enum Title: AlignmentID {
  static func defaultValue(in d: ViewDimensions) -> CGFloat { d[.bottom] }
}
extension VerticalAlignment { static let title = Self(Title.self) }

struct SwiftUIPageTests {
  @Test func aViewIsLaidOut() throws {
    let setter = Typesetter(fonts: FontLibrary())
    let row = HStack(alignment: .title) {
      Circle().frame(width: 10, height: 10).id("dot")
      Text("Harbour").alignmentGuide(.title) { $0[.firstTextBaseline] }
    }
    let result = try setter.layout(row.dynamicTypeSize(.xxLarge), width: 320, rules: .ios)
    let dot = result.frames["dot"]  // x 0, y 10, 10 by 10
    let line = result.dimensions[.title]  // 20

    #expect(dot == rect(0, 10, 10, 10))
    #expect(line == 20)
  }

  @Test func aLabelIsMeasuredAsItsTextViewIs() throws {
    let setter = Typesetter(fonts: FontLibrary())
    let label = try setter.prepare("Lines cast off", style: .headline)
    let view = Text("Lines cast off").font(.custom("Inter", size: 17, relativeTo: .headline))
    let baseline = try setter.layout(view, width: 90).dimensions[.lastTextBaseline]
    #expect(CGFloat(setter.measure(label, width: 90).lastBaseline) == baseline)
  }

  @Test func faultsAreFoundAcrossTypeSizes() throws {
    let setter = try makeTypesetter()
    let row = HStack {
      Text("Harbour master").lineLimit(1)
      Button("Call") {}.buttonStyle(.bordered)
    }
    let faults = try setter.faults(in: row, width: 343, languages: ["en"])
    let firstCut = faults.first { $0.kind == .truncated }?.typeSize  // accessibility3

    #expect(firstCut == .accessibility3)
  }

  @Test func theSettingsScreenFitsUntilTheAccessibilitySizes() throws {
    let setter = Typesetter(fonts: FontLibrary())
    let screen = try DeviceScreen(named: "iphone-se")
    let layout = try setter.layout(SettingsView(), on: screen)
    let faults = try setter.faults(in: SettingsView(), on: screen)

    #expect(layout.size == screen.size && layout.placedTexts.contains { $0.string == "Crew: 4" })
    #expect(faults.map(\.typeSize).min()?.isAccessibilitySize == true)
  }

  @Test func imagesComeFromATable() throws {
    let setter = try makeTypesetter()
    let images = [
      "logo": ImageMetrics(width: 120, height: 32),
      "star": ImageMetrics(width: 1.25, height: 1.25, baseline: 1),
    ]
    let rating = Text("\(Image(systemName: "star")) 4.8").font(.title3).id("rating")
    let result = try setter.layout(rating, rules: .ios, images: images)

    #expect(try setter.boxes(of: result.text("rating")).map(\.frame.width) == [25])
  }
}
