import SwiftUI

struct BookingSheet: View {
  let berth: Berth
  @Environment(\.dismiss) private var dismiss

  var body: some View {
    VStack(spacing: 24) {
      Text(berth.name).font(.title)
      HStack {
        choice("Booking.Cancel").buttonStyle(.bordered)
        choice("Berth.Book").buttonStyle(.borderedProminent)
      }
    }
    .padding()
  }

  private func choice(_ title: LocalizedStringKey) -> some View {
    Button {
      dismiss()
    } label: {
      Text(title).frame(maxWidth: .infinity)
    }
  }
}
