import Typometer

enum ValueStart: AlignmentID {
  static func defaultValue(in d: ViewDimensions) -> CGFloat { d[.leading] }
}

extension HorizontalAlignment { static let value = Self(ValueStart.self) }

struct Particulars: View {
  var body: some View {
    VStack(alignment: .leading, spacing: 24) {
      VStack(alignment: .value, spacing: 4) {
        HStack {
          Text("Berth").foregroundStyle(.secondary)
          Text("C 12").id("berth").alignmentGuide(.value) { $0[.leading] }
        }
        HStack {
          Text("Length overall").foregroundStyle(.secondary)
          Text("11.4 m").id("length").alignmentGuide(.value) { $0[.leading] }
        }
      }
      Grid(alignment: .leading, verticalSpacing: 4) {
        GridRow {
          Text("Berth").foregroundStyle(.secondary).gridColumnAlignment(.trailing)
          Text("C 12").id("gridBerth")
        }
        GridRow {
          Text("Length overall").foregroundStyle(.secondary)
          Text("11.4 m").id("gridLength")
        }
      }
    }
  }
}
