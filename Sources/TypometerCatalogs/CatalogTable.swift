import Synchronization
package import Typometer
import TypometerIO

/// Catalogs as a string table for layouts. The caller chooses the samples for unknown arguments.
package struct CatalogTable: StringTable {
  package let catalogs: Catalogs
  package var samples = SampleArguments()
  package var display = MessageExpander.Display()
  /// The form, such as `few`, for each plural that has it and whose count is unknown.
  ///
  /// Set it to each of `CatalogString.pluralForms(in:)` in turn.
  package var pluralForm: String?

  package init(_ catalogs: Catalogs) { self.catalogs = catalogs }

  /// The string that `lookup` finds. A key with unknown arguments matches any specifiers for them.
  /// Of two tables with one name, the one nearer to the lookup's source file wins.
  package func string(for lookup: StringLookup) -> CatalogString? {
    catalogs.index.id(for: lookup).map { catalogs.strings[$0] }
  }

  package func translation(of lookup: StringLookup, language: String?) -> Translation? {
    guard let id = catalogs.index.id(for: lookup) else { return nil }
    return translation(
      of: catalogs.strings[id], language: language, arguments: lookup.arguments,
      defaultValue: lookup.defaultValue)
  }

  package func translation(
    of string: CatalogString, language: String?, arguments: [StringLookup.Argument] = [],
    defaultValue: String? = nil
  ) -> Translation? {
    let localization = string.localization(for: language)
    var message = localization.message
    if localization.language == string.source.language, !string.hasSourceValue {
      message = .format(defaultValue ?? string.key)
    }
    if case .format(let text) = message, !text.utf8.contains(UInt8(ascii: "%")) {
      return Translation(parts: [.literal(text)], entry: string.entry)
    }
    let request = CatalogIndex.Request(
      id: string.id, language: localization.languageTag, values: arguments.map(ArgumentValue.init),
      defaultValue: defaultValue, pluralForm: pluralForm, samples: samples, display: display)
    return catalogs.index.translation(of: message, in: string, for: request)
  }
}

/// Finds strings by key, and remembers their expansions. Any thread may use it.
final class CatalogIndex: Sendable {
  struct Request: Hashable {
    let id: Int
    let language: String
    let values: [ArgumentValue]
    let defaultValue: String?
    let pluralForm: String?
    let samples: SampleArguments
    let display: MessageExpander.Display
  }

  private struct Candidate {
    let id: Int
    let table: String
    let folder: [String]
    /// The types of the key's specifiers.
    let types: [FormatArgument.Kind]
  }

  private struct Cache {
    var translations = BoundedCache<Request, Translation>(capacity: 1 << 16)
    var rules = LocaleRules.Cache()
    /// By the string's id.
    var signatures: [Int: FormatSignature] = [:]
  }

  private let byKey: [ExactKey: [Candidate]]
  /// By the key with each specifier made alike.
  private let byPattern: [ExactKey: [Candidate]]
  private let cache = Mutex(Cache())

  init(_ strings: [CatalogString]) {
    var (byKey, byPattern) = ([ExactKey: [Candidate]](), [ExactKey: [Candidate]]())
    for string in strings {
      let format = string.key.utf8.contains(UInt8(ascii: "%")) ? FormatString(string.key) : nil
      let candidate = Candidate(
        id: string.id, table: string.table, folder: string.folder,
        types: format?.arguments.map(\.type) ?? [])
      byKey[ExactKey(string.key), default: []].append(candidate)
      if let format { byPattern[Self.pattern(of: format), default: []].append(candidate) }
    }
    (self.byKey, self.byPattern) = (byKey, byPattern)
  }

  func id(for lookup: StringLookup) -> Int? {
    if let exact = byKey[ExactKey(lookup.key)], let id = nearest(exact, to: lookup) { return id }
    let values = lookup.arguments.map(ArgumentValue.init)
    guard values.contains(.unknown) else { return nil }
    let alike = byPattern[Self.pattern(of: FormatString(lookup.key))]?.filter { candidate in
      zip(values, candidate.types).allSatisfy {
        $0 == .unknown || ($0.number != nil) == $1.isNumeric
      }
    }
    return nearest(alike ?? [], to: lookup)
  }

  private func nearest(_ candidates: [Candidate], to lookup: StringLookup) -> Int? {
    let table = lookup.table ?? CatalogString.defaultTable
    if candidates.count == 1 { return candidates[0].table == table ? candidates[0].id : nil }
    let named = candidates.filter { $0.table == table }
    guard named.count > 1, let file = lookup.source?.file else { return named.first?.id }
    let path = absoluteComponents(of: file)
    func nearness(_ candidate: Candidate) -> (Int, Int) {
      (zip(path, candidate.folder).prefix { $0 == $1 }.count, -candidate.folder.count)
    }
    return named.min { nearness($0) > nearness($1) }?.id
  }

  private static func pattern(of format: FormatString) -> ExactKey {
    ExactKey(format.parts.map { if case .text(let text) = $0 { text } else { "\0" } }.joined())
  }

  /// Nil for a string that is past a limit, which an audit reports.
  func translation(of message: Message, in string: CatalogString, for request: Request)
    -> Translation?
  {
    cache.withLock { cache in
      if let known = cache.translations[request] { return known }
      guard let sourceRules = try? cache.rules.rules(of: string.source.languageTag),
        let rules = try? cache.rules.rules(of: request.language),
        let signature = try? cache.signatures[string.id]
          ?? FormatSignature(of: string, sourceRules: sourceRules)
      else { return nil }
      cache.signatures[string.id] = signature
      var expander = MessageExpander(
        for: signature, language: rules, arguments: request.samples, display: request.display)
      expander.values = request.values
      expander.readsAsProse = expander.readsAsProse && request.values.isEmpty
      var renderer = MessageRenderer(
        expander: expander, wanted: [:], pluralForm: request.pluralForm)
      let expansion = renderer.render(message)
      return cache.translations.insert(
        Translation(parts: expansion.parts, variant: expansion.variant, entry: string.entry),
        for: request)
    }
  }
}

/// What an app is known to pass for one specifier.
package enum ArgumentValue: Hashable, Sendable {
  case number(Double)
  case string(String)
  /// A styled text, which the layout puts in.
  case text
  case unknown

  package init(_ argument: StringLookup.Argument) {
    self =
      switch argument {
      case .integer(let value): .number(Double(value))
      case .number(let value): .number(value)
      case .string(let value): .string(value)
      case .text: .text
      default: .unknown
      }
  }

  var number: Double? { if case .number(let value) = self { value } else { nil } }
}
