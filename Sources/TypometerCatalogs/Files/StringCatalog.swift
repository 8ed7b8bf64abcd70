import Typometer
import TypometerIO

/// Reads `.xcstrings`. Xcode adds keys from release to release, so unknown ones are passed over.
enum StringCatalog {
  private struct Entry {
    let messages: [String: Message]
    let isStale: Bool
    let shouldTranslate: Bool
  }

  static func read(_ path: String, warn: (TypometerError) -> Void) throws -> [CatalogString] {
    try JSONValue.read(file: path, warn: warn) { value in
      let catalog = try value.asOpenObject()
      let source = try catalog.required("sourceLanguage") { try languageTag($0.asString()) }
      let entries = try catalog.required("strings") { try $0.asEntries(of: entry) }
      return try strings(entries, in: source, file: path)
    }
  }

  private static func strings(
    _ entries: [(key: String, value: Entry, line: Int?)], in sourceLanguage: String, file: String
  ) throws -> [CatalogString] {
    let names = Set(entries.flatMap(\.value.messages.keys)).sorted()
    let tags = try Dictionary(uniqueKeysWithValues: names.map { ($0, try languageTag($0)) })
    let languages = Set(tags.values).subtracting([sourceLanguage]).sorted()

    return try entries.map { key, entry, line in
      let messages = try Dictionary(entry.messages.map { (tags[$0] ?? $0, $1) }) { _, _ in
        throw TypometerError(
          path: "strings.\(printable(key))", message: "has one language under two spellings")
      }
      func localization(_ language: String, _ message: Message) -> CatalogString.Localization {
        CatalogString.Localization(language: language, message: message, file: file, line: line)
      }
      return CatalogString(
        key: key, source: localization(sourceLanguage, messages[sourceLanguage] ?? .format(key)),
        translations: languages.compactMap { tag in messages[tag].map { localization(tag, $0) } },
        missingLanguages: languages.filter { messages[$0] == nil },
        isStale: entry.isStale, shouldTranslate: entry.shouldTranslate, readsMarkdown: true,
        origin: messages[sourceLanguage] == nil ? .key : .catalog)
    }
  }

  private static func entry(_ value: JSONValue) throws -> Entry {
    let entry = try value.asOpenObject()
    let messages = try entry.optional("localizations") { localizations in
      try localizations.asDictionary { try message($0, depth: 0) }
    }
    return Entry(
      messages: messages?.compactMapValues { $0 } ?? [:],
      isStale: try entry.optional("extractionState") { try $0.asString() } == "stale",
      shouldTranslate: try entry.optional("shouldTranslate") { try $0.asBoolean() } ?? true)
  }

  /// Nil if there is no value.
  private static func message(_ value: JSONValue, depth: Int) throws -> Message? {
    try Message.check(depth: depth)
    let object = try value.asOpenObject()
    // Phrases for Siri are spoken and never shown, so they are skipped as an empty string is.
    if object.members["stringSet"] != nil { return .format("") }
    let choice = try object.optional("variations") { try Self.choice($0, depth: depth) }
    let text = try object.optional("stringUnit") { unit in
      try unit.asOpenObject().optional("value") { try $0.asString() }
    }
    guard let message = choice ?? (text ?? nil).map(Message.format) else { return nil }

    let substitutions = try object.optional("substitutions") { substitutions in
      try substitutions.asDictionary { try substitution($0, depth: depth + 1) }
    }
    return substitutions.map { .substituting(message, $0.compactMapValues { $0 }) } ?? message
  }

  private static func choice(_ value: JSONValue, depth: Int) throws -> Message {
    let axes = try value.asDictionary { forms in
      try forms.asDictionary { try message($0, depth: depth + 1) }.compactMapValues { $0 }
    }
    guard axes.count == 1, let (name, forms) = axes.first else {
      throw TypometerError(message: "must vary by one thing, not \(axes.count)")
    }
    return .choice(Message.Axis(name), forms)
  }

  private static func substitution(_ value: JSONValue, depth: Int) throws -> Message.Substitution? {
    let object = try value.asOpenObject()
    guard let message = try message(value, depth: depth) else { return nil }
    return Message.Substitution(
      position: try object.optional("argNum") { try $0.asInteger(in: Limits.argumentPosition) },
      specifier: try object.optional("formatSpecifier") { try $0.asString() }, message: message)
  }
}
