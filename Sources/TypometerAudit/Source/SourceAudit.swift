package import Typometer
package import TypometerCatalogs
package import TypometerSource

/// Finds each string's font and room from the views that show it, and judges it there.
package struct SourceAudit {
  package let app: SourceApp
  package let catalogs: Catalogs
  package let options: AuditOptions
  package let screens: [DeviceScreen]
  package let samples: SampleArguments
  let typesetter: Typesetter

  package init(
    of app: SourceApp, catalogs: Catalogs, options: AuditOptions, screens: [DeviceScreen],
    samples: SampleArguments, fonts: FontLibrary
  ) {
    (self.app, self.catalogs, self.options) = (app, catalogs, options)
    (self.screens, self.samples, typesetter) = (screens, samples, Typesetter(fonts: fonts))
  }

  /// Audits the app's views, and then has `boxes` check the formats and glyphs of every string,
  /// and the fit of those that an entry gives a box or that no view shows.
  ///
  /// `progress` is told how many of the app's views have been reached, and of how many.
  package func run(with boxes: Audit, progress: (Int, Int) -> Void) throws -> AuditReport {
    let parts = try PartJudge(self, leavingOut: boxes.stringsWithEntries(in: catalogs))
    // A mistyped flag should not have to wait for the whole app.
    if catalogs.errors.isEmpty { try parts.selection.checkEveryFilterMatches(catalogs.strings) }
    let sweep = LayoutSweep(self, judgingWith: parts)
    let survey = app.survey(progress: progress, visit: sweep.judge)
    // It never passes for lack of anything to check.
    guard sweep.hasJudgedView || boxes.hasBoxes else { throw Audit.noBox }
    var coverage = sweep.coverage
    for lookup in survey.systemLookups {
      if let string = parts.table.string(for: lookup), let source = lookup.source {
        coverage.note(string, as: .system, at: source)
      }
    }

    var report = try boxes.run(on: catalogs, judgedElsewhere: coverage.reachedIDs) { _, _ in }
    let findings = parts.occurrences.findings(for: self, table: parts.table)
    report.add(
      findings, checked: sweep.judgedLanguageCounts.values.reduce(0, +), typeSizes: sweep.typeSizes)
    coverage.finish(with: findings, of: catalogs.strings.compactMap(parts.selection.narrowing))
    coverage.unmendableWordCount = parts.unmendableWords.count
    report.coverage = coverage
    report.warnings +=
      sweep.failures
      + survey.unfinished.map {
        TypometerError(
          kind: .limitExceeded, path: $0.source.description,
          message: "\(printable($0.name)) has too many branches for all of them to be tried")
      }
    return report
  }
}
