import SwiftUI

@Observable final class Harbour {
  var skipper: String?
  var berths: [Berth] = []
  var tides: [Tide] = []
}

struct Berth: Identifiable {
  enum Status { case free, reserved, occupied }

  let id: Int
  let name: String
  var status: Status
}

struct Tide: Identifiable {
  let id: Int
  let time: Date
  let isHigh: Bool
}

extension Berth.Status {
  var title: LocalizedStringKey {
    switch self {
    case .free: "Status.Free"
    case .reserved: "Status.Reserved"
    case .occupied: "Status.Occupied"
    }
  }
}
