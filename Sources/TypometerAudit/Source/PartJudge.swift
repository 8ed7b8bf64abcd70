import Foundation
import Typometer
import TypometerCatalogs
import TypometerSource

/// Finds the faults of one part of a layout in many languages, and how certain each is.
///
/// Languages go from the longest down, and one whose texts fit in the room that another had needs
/// no layout.
final class PartJudge {
  /// Each costs a measurement of every text, and after the first few they hardly differ.
  private static let mostRooms = 4
  /// The translations that are tried in a part where no finding can be certain.
  private static let mostDoubted = 3
  /// From the side of the screen to a list row's content.
  private static let widestMargin: CGFloat = 32

  let table: CatalogTable
  let selection: Selection
  private(set) var occurrences = Occurrences()
  /// The keys and languages with a word that splits though it has all the width there is.
  private(set) var unmendableWords: Set<[String]> = []

  private let audit: SourceAudit
  /// By language and plural form. Finding a language's direction takes as long as a small layout.
  private var environments: [[String?]: EnvironmentValues] = [:]
  private let leftOut: Set<Int>
  private let ignoredLines: Set<SourceLine>

  /// `leftOut` are the ids of the strings that have a box of their own.
  init(_ audit: SourceAudit, leavingOut leftOut: Set<Int>) throws {
    (self.audit, self.leftOut, ignoredLines) = (audit, leftOut, audit.app.ignoredLines)
    var table = CatalogTable(audit.catalogs)
    table.samples = audit.samples
    table.display.device = audit.options.device == .other ? "iphone" : audit.options.device.rawValue
    self.table = table
    selection = try Selection(audit.options)
  }

  func isToBeJudged(_ string: CatalogString) -> Bool {
    !leftOut.contains(string.id) && selection.includes(key: string.key)
  }

  /// Records the faults of `part` in `languages`, where nil is the source's, and returns them.
  func judge(
    _ part: LayoutPart, showing strings: [CatalogString], in languages: [String?],
    of given: Occurrences.Scene
  ) throws(TypometerError) -> [Occurrences.Fault] {
    var found: [Occurrences.Fault] = []
    var translations: [(scene: Occurrences.Scene, part: TranslatedPart, length: Double)] = []
    for language in languages {
      let forms = Set(strings.flatMap { $0.pluralForms(in: language) }).sorted()
      for form in forms.isEmpty ? [nil] : forms as [String?] {
        var scene = given
        (scene.language, scene.pluralForm) = (language, form)
        guard language != nil || form != nil else {
          found += try faults(among: part.texts, of: part, in: scene)
          continue
        }
        let translated = try part.translated(by: values(for: scene))
        translations.append((scene, translated, translated.length))
      }
    }
    translations.sort { $0.length > $1.length }
    let isDoubted =
      !given.view.lateDoubts.isEmpty || part.texts.allSatisfy { !$0.isJudged || !$0.doubts.isEmpty }
    var rooms: [TranslatedPart.Room] = []
    for (scene, translated, _) in translations.prefix(isDoubted ? Self.mostDoubted : .max)
    where !rooms.contains(where: translated.fits) {
      scene.view.renewSteps()
      let (texts, room) = try translated.layOut()
      if texts.allSatisfy({ !$0.faults.contains(.overflow) }), rooms.count < Self.mostRooms {
        rooms.append(room)
      }
      found += try faults(among: texts, of: part, in: scene)
    }
    for fault in found { occurrences.add(fault, keepsScene: audit.options.keepsFits) }
    return found
  }

  /// The faults of one layout of `part`, each with how certain it is.
  private func faults(among texts: [PlacedText], of part: LayoutPart, in scene: Occurrences.Scene)
    throws(TypometerError) -> [Occurrences.Fault]
  {
    var faults = texts.flatMap { self.faults(of: $0, in: scene) }
    var open = faults.indices.filter {
      faults[$0].doubt == nil && !occurrences.isSettled(faults[$0])
    }
    guard !open.isEmpty else { return faults }
    scene.view.renewSteps()

    // A fault is certain only if it stands with all that is unknown taken away.
    var values = values(for: scene)
    values.hidesUnknowns = true
    if part.hasUnknowns {
      let bare = try part.translated(by: values).layOut().texts
      for index in open {
        if let text = faults[index].recurrence(in: bare),
          !text.hasLessRoom(than: faults[index].text)
        {
          faults[index].text = text
        } else {
          faults[index].doubt = Doubt(name: "the size of the data or the views beside it")
        }
      }
    }
    open.removeAll { faults[$0].doubt != nil || occurrences.isBeyondMargin(faults[$0]) }
    guard let margin = open.map({ audit.options.margin(for: faults[$0].text.measurement) }).max()
    else { return faults }
    values.widthFactor = { _ in 1 + margin }
    let narrowed = try part.translated(by: values).layOut().texts
    for index in open {
      faults[index].isBeyondMargin = faults[index].recurrence(in: narrowed) != nil
    }
    return faults
  }

  private func values(for scene: Occurrences.Scene) -> EnvironmentValues {
    let key = [scene.language, scene.pluralForm]
    var values = environments[key] ?? scene.values(table: table)
    environments[key] = values
    values.dynamicTypeSize = scene.typeSize
    return values
  }

  /// Those of a text's faults that are worth a finding.
  private func faults(of text: PlacedText, in scene: Occurrences.Scene) -> [Occurrences.Fault] {
    guard !text.faults.isEmpty else { return [] }
    let string = text.lookups.lazy.compactMap { self.audit.catalogs.string(named: $0.entry) }.first
    // A string that is not translated is judged once, in the source language.
    let language = string?.localization(for: scene.language).language
    guard scene.language == nil || language == scene.language,
      string.map({ !leftOut.contains($0.id) }) ?? true,
      let source = text.source, !ignoredLines.contains(source),
      text.measurement.missing.isEmpty,
      !text.doubts.contains(where: \.isIgnoreMark),
      case let key = string?.key ?? text.lookups.first?.key ?? text.string,
      selection.includes(key: key), string != nil || key.contains(where: \.isLetter)
    else { return [] }

    return text.faults.compactMap { fault in
      guard let kind = Finding.Kind(rawValue: fault.rawValue) else { return nil }
      // With the whole width of the screen, nobody can do anything about it.
      let hasWholeWidth =
        text.hasWholeWidth
        || text.proposal.width ?? 0 >= scene.screen.size.width - 2 * Self.widestMargin
      if kind == .brokenWord, scene.typeSize >= .accessibility1, hasWholeWidth {
        unmendableWords.insert([key, scene.language ?? ""])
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
    if proposal.width ?? .infinity < slack { return true }
    return zip([proposal.width, proposal.height], [other.proposal.width, other.proposal.height])
      .contains { own, given in own ?? .infinity < (given ?? 0) - slack }
  }
}
