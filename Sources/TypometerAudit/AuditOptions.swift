public import Typometer

/// What an audit checks, and how strictly.
public struct AuditOptions: Sendable {
  /// The devices that a string can vary by, as catalogs spell them.
  package enum Device: String, CaseIterable, Sendable {
    case iphone, ipad, ipod, mac, applewatch, appletv, applevision, other
  }

  /// The BCP 47 tags to check besides the source; all if empty. `pt` includes `pt-BR`.
  public var languages: [String] = []
  /// Shell patterns for the keys to check, such as `Tab.*`; all if empty.
  public var keys: [String] = []
  package var device = Device.other
  /// The sizes to try; all twelve if nil.
  public var typeSizes: [TypeSize]?
  /// Whether to leave out a finding that the source string has from the same size or a smaller one.
  public var onlyRegressions = false
  /// The fraction of its width that an estimate may be off by. If nil, it follows the script.
  public var margin: Double?
  package var includesStale = false
  /// Whether findings keep what is needed to draw them.
  package var keepsFits = false
  package var jobs: Int?

  /// Whether strings get boxes from elsewhere too, so that to have none here is no error.
  package var hasOtherBoxes = false
  /// How the user adds a font, to end a sentence of advice.
  package var howToAddFonts = "to the font library"

  /// Options that check everything.
  public init() {}

  /// The fraction of its width that `measurement` may be off by.
  package func margin(for measurement: TextMeasurement) -> Double {
    guard measurement.isEstimated else { return 0 }
    return margin ?? max(Self.leastMarginPercent, measurement.widthErrorPercent) / 100
  }

  private static let leastMarginPercent = 3.0
}
