import Testing
import Typometer

@Test func readmeExampleMeasuresALabelAndAlignsARow() throws {
  let setter = Typesetter(fonts: FontLibrary())
  let label = try setter.prepare("Lines cast off", style: .headline)
  let baseline = setter.measure(label, width: 90).lastBaseline

  let row = HStack(alignment: .firstTextBaseline) {
    Text("317").font(.largeTitle).id("count")
    Text("steps").id("unit")
  }
  let frames = try setter.layout(row.dynamicTypeSize(.xxLarge), width: 320, rules: .ios).frames

  // Inter's ascent, after one whole line.
  #expect(baseline == 17.0 * (1984 + 494 + 1984) / 2048)
  // At xxLarge the two styles' baselines are 36⅓ and 20 points from their tops.
  #expect(try abs(#require(frames["unit"]).minY - 49.0 / 3) < 1e-9)
  #expect(frames["count"]?.minY == 0)
}
