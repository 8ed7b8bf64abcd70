import Testing
import Typometer

/// A stack offers its children nothing, to learn their minimums. A guide may have no value then.
@Suite struct ProbeTests {
  let setter = Typesetter(fonts: FontLibrary())

  var row: some View {
    HStack(alignment: .top, spacing: 0) {
      Rectangle().alignmentGuide(.top) { $0.height / $0.width }
      Rectangle().id("lowered")
    }
  }

  @Test func guideWithNoValueUnderAProbeIsNoError() throws {
    let outer = HStack(spacing: 0) {
      row
      Rectangle()
    }
    #expect(try setter.layout(outer, width: 200, height: 100).frames["lowered"]?.minY == 2)
  }

  @Test func guideWithNoValueWhereItIsPlacedIsAnError() {
    let error = #expect(throws: TypometerError.self) { try setter.layout(row, width: 0, height: 9) }
    #expect(error?.message == #"the guide "top" is infinity"#)
    #expect(error?.path.hasSuffix("children[0].modifiers[0].alignmentGuide") == true)
  }
}
