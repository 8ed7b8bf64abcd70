import SwiftUI

struct SettingsForm: View {
  @AppStorage("warnsOfGales") private var warnsOfGales = true

  var body: some View {
    NavigationStack {
      Form {
        Toggle("Settings.Warnings", isOn: $warnsOfGales)
          .accessibilityHint("Settings.Warnings.Hint")
      }
      .navigationTitle("Tab.Settings")
    }
  }
}
