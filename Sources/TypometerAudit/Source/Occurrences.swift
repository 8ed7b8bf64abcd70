import Typometer
import TypometerCatalogs
import TypometerSource

/// The faults met so far. Of those that make one finding, it keeps the one to report.
struct Occurrences {
  /// One layout of one view.
  struct Scene {
    let view: SourceView
    let screen: DeviceScreen
    let typeSize: TypeSize
    /// Nil for the source language.
    var language: String?
    var pluralForm: String?

    func values(table: CatalogTable) -> EnvironmentValues {
      var (values, table) = (EnvironmentValues(), table)
      table.pluralForm = pluralForm
      (values.options.rules, values.strings, values.dynamicTypeSize) = (.ios, table, typeSize)
      values.setLanguage(language)
      return values
    }
  }

  /// What makes two faults one finding.
  struct Identity: Hashable {
    let kind: Finding.Kind
    let key: String
    let stringID: Int?
    var language: String?
    var variant: [String: String]
  }

  struct Fault {
    let identity: Identity
    var text: PlacedText
    let string: CatalogString?
    let typeSize: TypeSize
    let use: Finding.Use
    /// Kept only to draw it.
    fileprivate var scene: Scene?
    /// The unknown that bears on it.
    var doubt: Doubt?
    /// Whether it stands even if the estimate of its width is as far off as it may be.
    var isBeyondMargin = false

    init(
      _ kind: Finding.Kind, text: PlacedText, key: String, string: CatalogString?, scene: Scene,
      doubt: Doubt?
    ) {
      let variant = text.lookups.first { $0.entry == string?.entry }?.variant ?? [:]
      identity = Identity(
        kind: kind, key: key, stringID: string?.id, language: scene.language, variant: variant)
      use = Finding.Use(
        source: text.source ?? scene.view.source, view: scene.view.name(showing: text.source),
        screen: scene.screen.name)
      (self.text, self.string, typeSize, self.scene, self.doubt) = (
        text, string, scene.typeSize, scene, doubt
      )
    }

    /// This very text, if it has the same fault in another layout of its part.
    func recurrence(in texts: [PlacedText]) -> PlacedText? {
      texts.first { $0.node == text.node && hasKind(of: $0) }
    }

    /// The likeliest text to be this one, with the same fault, once the views are lowered anew.
    fileprivate func counterpart(in texts: [PlacedText]) -> PlacedText? {
      texts.first { other in
        other.source == text.source && other.lookups.map(\.key) == text.lookups.map(\.key)
          && (!text.lookups.isEmpty || text.hasSample || other.string == text.string)
          && hasKind(of: other)
      }
    }

    private func hasKind(of other: PlacedText) -> Bool {
      other.faults.contains { $0.rawValue == identity.kind.rawValue }
    }
  }

  private struct Place: Hashable {
    let identity: Identity
    let source: SourceLine
  }

  private var kept: [Identity: Fault] = [:]
  private var placesBeyondMargin: Set<Place> = []

  /// Whether the same text has already failed beyond the margin, as a rule at a larger size.
  func isBeyondMargin(_ fault: Fault) -> Bool {
    placesBeyondMargin.contains(Place(identity: fault.identity, source: fault.use.source))
  }

  /// Whether its finding is already certain, from its type size or a smaller one.
  func isSettled(_ fault: Fault) -> Bool {
    kept[fault.identity].map { $0.isBeyondMargin && $0.typeSize <= fault.typeSize } ?? false
  }

  /// The size that a use like `fault` must get below to be reported in place of the one kept.
  func smallestSize(for fault: Fault) -> TypeSize {
    guard let best = kept[fault.identity], best.isBeyondMargin || fault.doubt != nil else {
      return fault.typeSize
    }
    return min(best.typeSize, fault.typeSize)
  }

  /// A certain use beats an uncertain one, and then the one that fails from the smallest size.
  mutating func add(_ given: Fault, keepsScene: Bool) {
    var fault = given
    if fault.isBeyondMargin, fault.doubt == nil {
      placesBeyondMargin.insert(Place(identity: fault.identity, source: fault.use.source))
    }
    fault.isBeyondMargin = fault.doubt == nil && isBeyondMargin(fault)
    if !keepsScene { fault.scene = nil }
    func rank(_ fault: Fault) -> (Int, TypeSize) {
      (fault.isBeyondMargin ? 0 : fault.doubt == nil ? 1 : 2, fault.typeSize)
    }
    if kept[fault.identity].map({ rank(fault) < rank($0) }) ?? true { kept[fault.identity] = fault }
  }

  /// `table` is the one that the faults were found with, so that their pictures show the same text.
  func findings(for audit: SourceAudit, table: CatalogTable) -> [Finding] {
    var sourceSizes: [Identity: TypeSize] = [:]
    for (identity, fault) in kept where identity.language == nil {
      let key = Self.ofSource(identity)
      sourceSizes[key] = min(sourceSizes[key] ?? fault.typeSize, fault.typeSize)
    }
    let sourceLanguage = audit.catalogs.strings.first?.source.languageTag ?? "en"
    return kept.values.compactMap { fault in
      let sourceFrom = sourceSizes[Self.ofSource(fault.identity)]
      if audit.options.onlyRegressions, let sourceFrom, sourceFrom <= fault.typeSize { return nil }
      var finding = Finding(
        fault.identity.kind, in: fault.text, placement: placement(of: fault, table: table),
        string: fault.string,
        language: fault.identity.language ?? fault.string?.source.language ?? sourceLanguage,
        from: fault.typeSize,
        sourceFrom: sourceFrom, isWithinMargin: fault.doubt == nil && !fault.isBeyondMargin,
        doubt: fault.doubt.map { "it depends on \($0)" }, use: fault.use,
        typesetter: audit.typesetter)
      finding.unknownName = fault.doubt.flatMap { $0.source == nil ? nil : $0.name }
      return finding
    }
  }

  private static func ofSource(_ identity: Identity) -> Identity {
    var identity = identity
    (identity.language, identity.variant) = (nil, [:])
    return identity
  }

  private func placement(of fault: Fault, table: CatalogTable) -> Fit.Placement? {
    guard let scene = fault.scene else { return nil }
    let parts = Unshared((scene: scene, fault: fault, table: table))
    return { typesetter in
      let (scene, fault, table) = parts.value
      let layout = try scene.view.layout(
        in: .screen(scene.screen), with: typesetter, values: scene.values(table: table))
      return fault.counterpart(in: layout.placedTexts).map { ($0, layout) }
    }
  }
}
