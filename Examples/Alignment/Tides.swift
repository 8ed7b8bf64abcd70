import Typometer

struct Tides: View {
  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      HStack(alignment: .firstTextBaseline) {
        Text("06:40").font(.largeTitle).id("high")
        Text("High water at the outer harbour wall").font(.footnote).id("highNote")
      }
      HStack(alignment: .lastTextBaseline) {
        Text("12:55").font(.largeTitle).id("low")
        Text("Low water at the outer harbour wall").font(.footnote).id("lowNote")
      }
    }
  }
}
