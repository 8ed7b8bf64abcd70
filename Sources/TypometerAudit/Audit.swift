@_exported public import Typometer
@_exported public import TypometerCatalogs
import TypometerIO
package import TypometerScenes

/// Puts every string of some catalogs in its box at every type size, and reports what breaks.
public struct Audit: Sendable {
  /// The room and the text settings that some keys are shown with.
  public struct Box: Sendable {
    /// Shell patterns for its keys, such as `Tab.*`.
    public var keys: [String]
    /// The width on offer. Without one, strings are checked only for formats and glyphs.
    public var width: Double?
    /// The height on offer; unlimited if nil.
    public var height: Double?
    /// The font and its settings. Each string brings its own language.
    public var attributes: TextAttributes
    /// The line limit, the rules and the like. The audit sets the type size.
    public var options = TextOptions()

    /// Creates a box for the system font under the `ios` rules.
    public init(
      keys: [String] = ["*"], width: Double?, height: Double? = nil, lineLimit: Int? = nil,
      style: TextStyle = .body
    ) {
      (self.keys, self.width, self.height) = (keys, width, height)
      attributes = TextAttributes(font: TextAttributes.systemFont, style: style)
      (options.rules, options.lineLimit) = (.ios, lineLimit)
    }
  }

  package static let noBox = TypometerError(message: "no box to put the strings in; give a width")

  package let options: AuditOptions
  package let fonts: FontLibrary
  private let boxes: Boxes

  /// Creates an audit. A key gets the last of `boxes` that matches it.
  ///
  /// Throws if a box cannot be used, or if none has a width.
  public init(
    boxes: [Box], options: AuditOptions = AuditOptions(), fonts: FontLibrary = FontLibrary()
  )
    throws(TypometerError)
  {
    do {
      let sizes = options.typeSizes.map { Set($0).sorted() }
      guard sizes != [] else { throw TypometerError(path: "typeSizes", message: "is empty") }
      try NumberRange(from: 0, through: 1).check(options.margin, at: "margin")
      try self.init(
        Boxes(boxes, typeSizes: sizes, typesetter: Typesetter(fonts: fonts)), options, fonts)
    } catch {
      throw TypometerError(error)
    }
  }

  /// `overrides` beat the configuration's defaults, but not its entries.
  package init(
    configuration: AuditConfiguration, overrides: MeasureLayer, options: AuditOptions,
    fonts: FontLibrary
  ) throws {
    let boxes = try Boxes(
      configuration, overrides: overrides, typeSizes: options.typeSizes,
      typesetter: Typesetter(fonts: fonts))
    try self.init(boxes, options, fonts)
  }

  private init(_ boxes: Boxes, _ options: AuditOptions, _ fonts: FontLibrary) throws {
    (self.boxes, self.options, self.fonts) = (boxes, options, fonts)
    guard hasBoxes || options.hasOtherBoxes else { throw Self.noBox }
  }

  /// Whether any width or scene was given.
  package var hasBoxes: Bool { boxes.inUse.contains(where: \.limitsWidth) }

  /// Checks `catalogs`. Throws if a box, or a key or language of the options, matches nothing.
  public func run(on catalogs: Catalogs) throws(TypometerError) -> AuditReport {
    do { return try run(on: catalogs) { _, _ in } } catch { throw TypometerError(error) }
  }

  /// The ids of the strings that an entry gives a box or ignores.
  package func stringsWithEntries(in catalogs: Catalogs) throws -> Set<Int> {
    Set(catalogs.strings.filter(try assignBoxes(to: catalogs).hasEntry).map(\.id))
  }

  /// A file that could not be read goes in the report's `errors`, and the others are still checked.
  ///
  /// The default box is not used for the ids in `judgedElsewhere`, so only their formats and glyphs
  /// are checked. `progress` is told how many keys are done, and of how many.
  package func run(
    on catalogs: Catalogs, judgedElsewhere: Set<Int> = [], progress: @escaping (Int, Int) -> Void
  ) throws -> AuditReport {
    let selection = try Selection(options)
    let assignment = try assignBoxes(to: catalogs)
    var warnings = catalogs.warnings
    // What seems to match nothing may match what could not be read.
    if catalogs.errors.isEmpty {
      if let error = assignment.unmatchedEntry { throw error }
      try selection.checkEveryFilterMatches(catalogs.strings)
      warnings += assignment.warnings
    }
    let strings = catalogs.strings.compactMap(selection.narrowing)

    let workers = Workers(count: options.jobs) { [fonts] in CheckContext(fonts: fonts) }
    let parts = try workers.map(strings) {
      progress($0, strings.count)
    } _: { string, context in
      var box = assignment.box(for: string)
      if judgedElsewhere.contains(string.id), !assignment.hasEntry(for: string) {
        box?.request.width = nil
      }
      return check(string, in: box, context: context)
    }

    var report = AuditReport(errors: catalogs.errors, warnings: warnings, keys: strings.count)
    report.languages = Set(strings.flatMap(\.languages)).subtracting([CatalogString.baseLanguage])
      .sorted()
    (report.files, report.typeSizes) = (
      catalogs.paths, Set(boxes.inUse.flatMap(\.typeSizes)).sorted()
    )
    for part in parts {
      report.findings += part.findings
      report.errors += part.errors
      report.counts.add(part.counts)
    }
    if report.counts.checked == 0, report.counts.unboxed > 0, !options.hasOtherBoxes {
      report.errors.append(Self.noBox)
    }
    return report
  }

  private func assignBoxes(to catalogs: Catalogs) throws -> BoxAssignment {
    try BoxAssignment(
      boxes, to: catalogs, device: options.device, typesetter: Typesetter(fonts: fonts))
  }

  private func check(_ string: CatalogString, in box: StringBox?, context: CheckContext)
    -> AuditReport
  {
    var report = AuditReport()
    guard let box, string.shouldTranslate,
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
      check = try StringCheck(string, in: box, options: options, context: context)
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
        if box.limitsWidth { report.counts.checked += 1 } else { report.counts.unboxed += 1 }
      } catch {
        refuse(localization, for: error)
      }
    }
    return report
  }
}
