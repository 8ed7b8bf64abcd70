import SwiftUI

struct BerthList: View {
  let harbour: Harbour
  @State private var booking: Berth?

  var body: some View {
    NavigationStack {
      List {
        if let skipper = harbour.skipper {
          Text(.init(String(format: String(localized: "Welcome"), skipper)))
        }
        Section {
          ForEach(harbour.berths) { berth in
            BerthRow(berth: berth) { booking = berth }
          }
        } footer: {
          Text(String(format: String(localized: "Berth.Free"), freeCount))
        }
      }
      .navigationTitle("Tab.Berths")
      .sheet(item: $booking) { BookingSheet(berth: $0) }
    }
  }

  private var freeCount: Int { harbour.berths.filter { $0.status == .free }.count }
}
