import SwiftUI

struct BerthRow: View {
  let berth: Berth
  let book: () -> Void

  var body: some View {
    HStack(alignment: .firstTextBaseline) {
      Text(berth.name)
      Spacer()
      if berth.status == .free {
        Button("Berth.Book", action: book).buttonStyle(.borderedProminent).lineLimit(1)
      } else {
        Text(berth.status.title).font(.footnote).lineLimit(1).frame(width: 84)
      }
    }
  }
}

#Preview {
  List {
    BerthRow(berth: Berth(id: 4, name: "Pier 4", status: .free)) {}
    BerthRow(berth: Berth(id: 5, name: "Pier 5", status: .reserved)) {}
  }
}
