package import Typometer
package import TypometerScenes

/// What an audit checks, and how strictly.
package struct AuditOptions: Sendable {
  /// The devices that a string can vary by, as catalogs spell them.
  package enum Device: String, CaseIterable, Sendable {
    case iphone, ipad, ipod, mac, applewatch, appletv, applevision, other
  }

  /// The measure keys that flags set, which beat the configuration's defaults.
  package var box = MeasureLayer()
  /// BCP 47 tags; all if empty. `pt` takes in `pt-BR`.
  package var languages: [String] = []
  /// Globs; all if empty.
  package var keys: [String] = []
  package var device = Device.other
  /// In ascending order. If nil, all of them, or the one that a `typeSize` names.
  package var typeSizes: [TypeSize]?
  package var onlyRegressions = false
  /// The fraction of its width that an estimate may be off by.
  package var margin = 0.03
  package var includesStale = false
  /// Whether findings keep what is needed to draw them.
  package var keepsFits = false
  package var jobs: Int?

  package init() {}
}
