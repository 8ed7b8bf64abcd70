package import Typometer
import TypometerIO

/// Puts every string of some catalogs in its box at every type size.
package struct Audit: Sendable {
  package static let catalogExtensions = CatalogFile.Format.allCases.map(\.rawValue)

  private let options: AuditOptions
  private let fonts: FontLibrary
  private let boxes: Boxes

  /// Throws if a box cannot be used, or if there is none.
  package init(configuration: AuditConfiguration, options: AuditOptions, fonts: FontLibrary) throws
  {
    (self.options, self.fonts) = (options, fonts)
    boxes = try Boxes(configuration, options: options, setter: Typesetter(fonts: fonts))
  }

  /// A file that cannot be read goes in the report's `errors`, and the others are still checked.
  ///
  /// `progress` is told how many keys are done, and of how many.
  package func run(paths: [String], progress: @escaping (Int, Int) -> Void = { _, _ in }) throws
    -> AuditReport
  {
    let catalogs = try Catalogs(paths: paths, jobs: options.jobs)
    let selection = try Selection(options)
    var warnings: [TypometerError] = []
    // What seems to match nothing may match what could not be read.
    if catalogs.errors.isEmpty {
      let keys = catalogs.strings.map(\.key)
      try boxes.checkEveryEntryMatches(keys)
      try selection.checkEveryFilterMatches(catalogs.strings)
      warnings = boxes.idleGlobs(among: keys)
    }
    let strings = catalogs.strings.compactMap(selection.narrowing)

    let workers = Workers(count: options.jobs) { [fonts] in AuditWorkbench(fonts: fonts) }
    let parts = try workers.map(strings) {
      progress($0, strings.count)
    } _: {
      check($0, on: $1)
    }

    var report = AuditReport(errors: catalogs.errors, warnings: warnings, keys: strings.count)
    report.languages = Set(strings.flatMap(\.languages)).subtracting([CatalogString.baseLanguage])
      .sorted()
    (report.files, report.typeSizes) = (catalogs.paths, boxes.typeSizes)
    for part in parts {
      report.findings += part.findings
      report.errors += part.errors
      report.counts.add(part.counts)
    }
    if report.counts.checked == 0, report.counts.unboxed > 0 { report.errors.append(Boxes.noBox) }
    return report
  }

  private func check(_ string: CatalogString, on bench: AuditWorkbench) -> AuditReport {
    var report = AuditReport()
    guard let box = boxes.box(for: string.key), string.shouldTranslate,
      !string.isStale || options.includesStale
    else {
      report.counts.skipped = string.languages.count
      return report
    }
    report.counts.untranslated = string.missingLanguages.count

    // A string that is past a limit is named, and the others are still checked.
    func refuse(_ localization: CatalogString.Localization, for error: any Error) {
      let place = "\(InputFile.name(of: localization.file)): \(quoted(string.key))"
      report.errors.append(
        TypometerError(path: "\(place) in \(localization.language)", message: "\(error)"))
    }
    var check: StringCheck
    do {
      check = try StringCheck(string, in: box, options: options, bench: bench)
    } catch {
      refuse(string.source, for: error)
      return report
    }
    for localization in [string.source] + string.translations {
      guard !localization.message.isEmpty, string.isKnown(localization) else {
        report.counts.skipped += 1
        continue
      }
      do {
        report.findings += try check.findings(in: localization)
        if box.hasRoom { report.counts.checked += 1 } else { report.counts.unboxed += 1 }
      } catch {
        refuse(localization, for: error)
      }
    }
    return report
  }
}
