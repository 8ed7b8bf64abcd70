import Typometer

enum TitleMiddle: AlignmentID {
  static func defaultValue(in d: ViewDimensions) -> CGFloat { d[VerticalAlignment.center] }
}

extension VerticalAlignment { static let titleMiddle = Self(TitleMiddle.self) }

struct Departure: View {
  var body: some View {
    HStack(alignment: .titleMiddle) {
      Circle().fill(.blue).frame(width: 10, height: 10).id("dot")
      VStack(alignment: .leading) {
        Text("PIER 4").font(.caption)
        HStack {
          Text("Evening ferry").font(.headline).id("title")
            .alignmentGuide(.titleMiddle) { $0[VerticalAlignment.center] }
          Text("18:15").foregroundStyle(.secondary)
        }
        Text("Calls at Eastholm\nand the lighthouse").font(.footnote)
      }
    }
  }
}
