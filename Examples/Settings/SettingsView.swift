#if canImport(SwiftUI)
  import SwiftUI
#else
  import Typometer
#endif

struct SettingsView: View {
  @State private var name = ""
  @State private var warnsOfTides = true
  @State private var units = "metric"
  @State private var crew = 4

  var body: some View {
    NavigationStack {
      Form {
        Section {
          TextField("Name of the boat", text: $name)
          Stepper("Crew: \(crew)", value: $crew)
          LabeledContent("Berth", value: "B 12")
        }
        Section {
          Toggle("Tide warnings", systemImage: "bell", isOn: $warnsOfTides)
          NavigationLink(destination: EmptyView()) { Label("Harbours", systemImage: "map") }
          Picker("Units", selection: $units) {
            Text("Metres and knots").tag("metric")
            Text("Feet and miles").tag("imperial")
          }
          .pickerStyle(.segmented)
        } header: {
          Text("At sea")
        } footer: {
          Text("Warnings come an hour before low water.")
        }
      }
      .navigationTitle("Boat settings")
      .toolbar {
        ToolbarItem(placement: .confirmationAction) { Button("Done") {} }
      }
    }
  }
}
