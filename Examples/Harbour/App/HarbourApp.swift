import SwiftUI

@main struct HarbourApp: App {
  @State private var harbour = Harbour()

  var body: some Scene {
    WindowGroup {
      TabView {
        Tab("Tab.Berths", systemImage: "ferry") { BerthList(harbour: harbour) }
        Tab("Tab.Tides", systemImage: "water.waves") { TideList(tides: harbour.tides) }
        Tab("Tab.Settings", systemImage: "gear") { SettingsForm() }
      }
    }
  }
}
