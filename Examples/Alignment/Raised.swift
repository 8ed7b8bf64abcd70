import Typometer

struct Raised: View {
  let square: some View = Rectangle().frame(width: 40, height: 40)

  var body: some View {
    HStack(alignment: .top, spacing: 40) {
      HStack(alignment: .top) {
        square.foregroundStyle(.orange).id("offset").offset(y: -12)
        square.foregroundStyle(.teal).id("unmoved")
      }
      .id("offsetRow")
      HStack(alignment: .top) {
        square.foregroundStyle(.orange).id("guided").alignmentGuide(.top) { $0[.top] + 12 }
        square.foregroundStyle(.teal).id("pushed")
      }
      .id("guideRow")
    }
  }
}
