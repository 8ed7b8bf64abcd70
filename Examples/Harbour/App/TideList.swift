import SwiftUI

struct TideList: View {
  let tides: [Tide]

  var body: some View {
    NavigationStack {
      List(tides) { tide in
        LabeledContent(tide.isHigh ? "Tide.High" : "Tide.Low") { Text(tide.time, style: .time) }
      }
      .navigationTitle("Tab.Tides")
    }
  }
}
