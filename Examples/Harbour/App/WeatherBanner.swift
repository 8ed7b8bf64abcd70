import UIKit

/// One line across the top of the chart. This is UIKit, so `typometer.json` gives its box.
final class WeatherBanner: UILabel {
  func warn() {
    font = .preferredFont(forTextStyle: .headline)
    text = NSLocalizedString("Weather.Warning", comment: "")
  }
}
