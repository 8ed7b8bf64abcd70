import Typometer

struct Moorings: View {
  let icon = Image(size: CGSize(width: 30, height: 30))

  var body: some View {
    HStack(alignment: .firstTextBaseline) {
      icon.id("standing")
      Text("Moorings").font(.title).id("label")
      icon.id("lowered").alignmentGuide(.firstTextBaseline) { $0.height * 0.8 }
    }
  }
}
