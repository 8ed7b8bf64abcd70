import Foundation
import Typometer
import TypometerCatalogs
import TypometerSource

/// Judges views in every language and at every type size, with as few layouts as will do.
///
/// A view is laid out whole only in the source language. Its parts, such as the rows of a list, are
/// then laid out again in each language, unless an equal part has been. Sizes go from the largest
/// down, and a part that fits in some language is not tried smaller in it.
final class LayoutSweep {
  /// A part at any type size, in one language.
  private struct Trial: Hashable {
    let texts: [SourceLine?]
    let language: String?
  }

  let table: CatalogTable
  let selection: Selection
  /// In ascending order.
  let typeSizes: [TypeSize]
  private(set) var occurrences = Occurrences()
  private(set) var coverage = Coverage()
  private(set) var judgedStrings: Set<StringInLanguage> = []
  /// The views that could not be laid out, each once.
  private(set) var failures: [TypometerError] = []
  private(set) var hasJudgedView = false

  private let audit: SourceAudit
  private let leftOut: Set<Int>
  private let ignoredLines: Set<SourceLine>
  private var seenParts: Set<Int> = []

  init(_ audit: SourceAudit, leavingOut leftOut: Set<Int>) throws {
    (self.audit, self.leftOut, ignoredLines) = (audit, leftOut, audit.app.ignoredLines)
    var table = CatalogTable(audit.catalogs)
    table.samples = audit.samples
    table.display.device = audit.options.device == .other ? "iphone" : audit.options.device.rawValue
    self.table = table
    selection = try Selection(audit.options)
    typeSizes = audit.options.typeSizes ?? TypeSize.allCases
  }

  func judge(_ view: SourceView) {
    hasJudgedView = true
    for screen in audit.screens {
      do {
        try judge(view, on: screen)
      } catch {
        let failure = TypometerError(
          kind: error.kind, path: view.source.description,
          message: "\(printable(view.name)) was not checked: \(error.message)")
        if !failures.contains(failure) { failures.append(failure) }
      }
    }
  }

  private func judge(_ view: SourceView, on screen: DeviceScreen) throws(TypometerError) {
    var failing: Set<Trial> = []
    var larger: TypeSize?
    for size in typeSizes.reversed() {
      // Rows are built anew for the accessibility sizes, so what fits there may not fit below.
      let isFresh =
        larger.map { $0 >= .accessibility1 && size < .accessibility1 || view.branchesOnTypeSize }
        ?? true
      larger = size
      guard isFresh || !failing.isEmpty else { continue }
      let scene = Occurrences.Scene(view: view, screen: screen, typeSize: size)
      let layout = try view.layout(
        in: .screen(screen), with: audit.typesetter, values: scene.values(table: table))

      var stillFailing: Set<Trial> = []
      for part in layout.parts {
        let sources = part.texts.map(\.source)
        let isWanted = isFresh || failing.contains { $0.texts == sources }
        guard isWanted, seenParts.insert(part.fingerprint).inserted else { continue }
        let strings = note(part.texts)
        for language in languages(of: strings) {
          let trial = Trial(texts: sources, language: language)
          guard isFresh || failing.contains(trial) else { continue }
          if try fails(part, showing: strings, in: language, of: scene) {
            stillFailing.insert(trial)
          }
        }
      }
      failing = stillFailing
    }
  }

  /// Notes that the strings in `texts` are placed, and returns those that are to be judged.
  private func note(_ texts: [PlacedText]) -> [CatalogString] {
    texts.flatMap { text in
      text.lookups.compactMap { lookup in
        guard let string = audit.catalogs.string(named: lookup.entry) else { return nil }
        if let source = text.source { coverage.note(string, as: .placed, at: source) }
        return selection.narrowingLanguages(string)
      }
    }
  }

  /// Nil stands for the source language.
  private func languages(of strings: [CatalogString]) -> [String?] {
    [nil] + Set(strings.flatMap { $0.translations.map(\.language) }).sorted()
  }

  /// Records the faults of `part` in `language`, and returns whether it has any.
  private func fails(
    _ part: LayoutPart, showing strings: [CatalogString], in language: String?,
    of scene: Occurrences.Scene
  )
    throws(TypometerError) -> Bool
  {
    var hasFault = false
    let forms = Set(strings.flatMap { $0.pluralForms(in: language) }).sorted()
    for form in forms.isEmpty ? [nil] : forms as [String?] {
      var scene = scene
      (scene.language, scene.pluralForm) = (language, form)
      var values = scene.values(table: table)
      scene.view.renewSteps()
      let texts = language == nil && form == nil ? part.texts : try part.texts(in: values)
      var faults = texts.flatMap { self.faults(of: $0, in: scene) }
      guard !faults.isEmpty else { continue }
      hasFault = true

      // A fault is certain only if it stands with all that is unknown taken away.
      values.hidesUnknowns = true
      if part.hasUnknowns, faults.contains(where: { $0.doubt == nil }) {
        let bare = try part.texts(in: values)
        for index in faults.indices where faults[index].doubt == nil {
          if let text = faults[index].counterpart(in: bare),
            !text.hasLessRoom(than: faults[index].text)
          {
            faults[index].text = text
          } else {
            faults[index].doubt = Doubt(name: "the size of the data or the views beside it")
          }
        }
      }
      if faults.contains(where: { $0.doubt == nil && !occurrences.isBeyondMargin($0) }) {
        let margin = faults.map { audit.options.margin(for: $0.text.measurement) }.max() ?? 0
        values.widthFactor = { _ in 1 + margin }
        let narrowed = try part.texts(in: values)
        for index in faults.indices {
          faults[index].isBeyondMargin = faults[index].counterpart(in: narrowed) != nil
        }
      }
      for fault in faults { occurrences.add(fault, keepsScene: audit.options.keepsFits) }
    }
    return hasFault
  }

  /// Those of a text's faults that are worth a finding.
  private func faults(of text: PlacedText, in scene: Occurrences.Scene) -> [Occurrences.Fault] {
    let string = text.lookups.lazy.compactMap { self.audit.catalogs.string(named: $0.entry) }.first
    // A string that is not translated is judged once, in the source language.
    let language = string?.localization(for: scene.language).language
    guard text.isJudged, scene.language == nil || language == scene.language,
      string.map({ !leftOut.contains($0.id) }) ?? true
    else { return [] }
    if let string, selection.includes(key: string.key) {
      judgedStrings.insert(StringInLanguage(id: string.id, language: scene.language))
    }
    guard !text.faults.isEmpty, let source = text.source, !ignoredLines.contains(source),
      text.measurement.missing.isEmpty,
      !text.doubts.contains(where: \.isIgnoreMark),
      case let key = string?.key ?? text.lookups.first?.key ?? text.string,
      selection.includes(key: key), string != nil || key.contains(where: \.isLetter)
    else { return [] }

    return text.faults.compactMap { fault in
      guard let kind = Finding.Kind(rawValue: fault.rawValue) else { return nil }
      // With the whole width of the screen, nobody can do anything about it.
      if kind == .brokenWord, scene.typeSize >= .accessibility1, text.hasWholeWidth {
        coverage.unmendableWords.insert([key, scene.language ?? ""])
        return nil
      }
      return Occurrences.Fault(
        kind, text: text, key: key, string: string, scene: scene,
        doubt: text.doubts.first ?? scene.view.lateDoubts.first)
    }
  }
}

extension PlacedText {
  /// True of a text over or behind something unknown, whose room goes when that is taken away.
  fileprivate func hasLessRoom(than other: PlacedText) -> Bool {
    // A stack hands on its own size, which moves by up to a letter with where its texts are cut.
    let slack = CGFloat(min(measurement.size, 40))
    return zip([proposal.width, proposal.height], [other.proposal.width, other.proposal.height])
      .contains { own, given in own ?? .infinity < (given ?? 0) - slack }
  }
}

struct StringInLanguage: Hashable {
  let id: Int
  /// Nil for the source language.
  let language: String?
}
