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

  /// In ascending order.
  let typeSizes: [TypeSize]
  private(set) var coverage = Coverage()
  /// By each string's id.
  private(set) var judgedLanguageCounts: [Int: Int] = [:]
  /// The views that could not be laid out, each once.
  private(set) var failures: [TypometerError] = []
  private(set) var hasJudgedView = false

  private let audit: SourceAudit
  private let parts: PartJudge
  private var offers = Offers()
  private var seenParts: [TypeSize: Set<Int>] = [:]

  init(_ audit: SourceAudit, judgingWith parts: PartJudge) {
    (self.audit, self.parts) = (audit, parts)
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
    // For each trial that fails, the size from which its faults are already known.
    var failing: [Trial: TypeSize] = [:]
    var larger: TypeSize?
    // A variant that shows nothing new at the largest size needs no second start.
    var isWorthSmallerSizes = false
    for size in typeSizes.reversed() {
      // What fits at one size may not fit below a size at which rows, or the view, change their ways.
      let isFresh =
        larger.map { larger in
          isWorthSmallerSizes && size < .accessibility1 && larger >= .accessibility1
            || view.testedTypeSizes.contains(where: (size...larger).contains)
        } ?? true
      larger = size
      let due = failing.filter { isFresh || size < $0.value }.keys
      guard isFresh || !due.isEmpty else { continue }
      for trial in due { failing[trial] = nil }
      let scene = Occurrences.Scene(view: view, screen: screen, typeSize: size)
      let layout = try view.layout(
        in: .screen(screen), with: audit.typesetter, values: scene.values(table: parts.table))

      let dueTexts = Set(due.map(\.texts))
      for part in layout.parts {
        let sources = part.texts.map(\.source)
        guard isFresh || dueTexts.contains(sources),
          seenParts[size, default: []].insert(part.fingerprint).inserted
        else { continue }
        let strings = note(part.texts)
        let isNew = isFresh && offers.record(part, isDoubted: !view.lateDoubts.isEmpty)
        isWorthSmallerSizes = isWorthSmallerSizes || isNew
        let wanted = languages(of: strings).filter {
          isNew || $0 == nil || due.contains(Trial(texts: sources, language: $0))
        }
        for fault in try parts.judge(part, showing: strings, in: wanted, of: scene) {
          let trial = Trial(texts: sources, language: fault.identity.language)
          failing[trial] = max(
            failing[trial] ?? .xSmall, parts.occurrences.smallestSize(for: fault))
        }
      }
    }
  }

  /// Notes that the strings in `texts` are placed, and returns those that are to be judged.
  private func note(_ texts: [PlacedText]) -> [CatalogString] {
    texts.flatMap { text in
      text.lookups.compactMap { lookup in
        guard let string = audit.catalogs.string(named: lookup.entry) else { return nil }
        if let source = text.source { coverage.note(string, as: .placed, at: source) }
        let selected = parts.selection.narrowingLanguages(string)
        if text.isJudged, parts.isToBeJudged(string) {
          judgedLanguageCounts[string.id] = 1 + selected.translations.count
        }
        return selected
      }
    }
  }

  /// Nil stands for the source language.
  private func languages(of strings: [CatalogString]) -> [String?] {
    [nil] + Set(strings.flatMap { $0.translations.map(\.language) }).sorted()
  }
}
