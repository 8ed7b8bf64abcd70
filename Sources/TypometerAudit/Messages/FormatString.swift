/// A format, split at its specifiers. A `%` that starts none is text, so no format is invalid.
struct FormatString {
  enum Part: Equatable {
    case text(String)
    /// `position` counts from 1, and is nil where the argument is simply the next one.
    case argument(FormatSpecifier, position: Int?)
    /// `%#@name@`.
    case substitution(String, position: Int?)
    /// `%arg`: within a substitution, the number that chose the form.
    case ownNumber
  }

  private(set) var parts: [Part] = []

  /// An app formats no string that it has no arguments for. `sparingProse` allows for that: what
  /// reads better as a percentage or a URL's escape than as a specifier is then text.
  init(_ format: String, sparingProse: Bool = false) {
    var rest = format.unicodeScalars[...]
    var text = ""
    while let percent = rest.firstIndex(of: "%") {
      text += String(rest[..<percent])
      rest = rest[percent...].dropFirst()
      var afterPart = rest
      if let part = afterPart.takePart(),
        !(sparingProse && Self.isProse(rest, upTo: afterPart.startIndex, after: text))
      {
        if !text.isEmpty { parts.append(.text(text)) }
        parts.append(part)
        (text, rest) = ("", afterPart)
      } else {
        text += "%"
        _ = rest.take("%")
      }
    }
    text += String(rest)
    if !text.isEmpty { parts.append(.text(text)) }
  }

  /// Whether a `%` between `text` and `rest` is as in `100%ig`, `50%-os` or `//a.org/user%20guide`.
  private static func isProse(
    _ rest: Substring.UnicodeScalarView, upTo end: String.Index, after text: String
  ) -> Bool {
    let isInWord = [rest[..<end].last, rest[end...].first].allSatisfy {
      $0?.properties.isAlphabetic == true
    }
    if isInWord, text.last?.isNumber == true { return true }
    let isEscape = rest.prefix(2).count(where: \.properties.isASCIIHexDigit) == 2
    let word = text.unicodeScalars.reversed().prefix(longestURL).prefix { $0 != " " }
    return isEscape && word.contains("/")
  }

  /// Keeps the search for a word's start from making a long format quadratic.
  private static let longestURL = 256
}

extension Substring.UnicodeScalarView {
  /// Reads what follows a `%`. There is no space flag, so that `50% off` is text.
  fileprivate mutating func takePart() -> FormatString.Part? {
    if take("arg") { return .ownNumber }
    let position = takePosition()
    if take("#@") {
      let name = prefix { $0 != "@" && $0 != "%" }
      self = self[name.endIndex...]
      return take("@") ? .substitution(String(name), position: position) : nil
    }

    skipArgumentName()
    let flags = prefix { "-+#0'".unicodeScalars.contains($0) }
    self = self[flags.endIndex...]
    let width = takeNumber() ?? 0
    let precision = take(".") ? takeNumber() ?? 0 : nil
    _ = ["hh", "ll", "h", "l", "q", "z", "t", "j", "L"].contains { take($0) }
    // Capitals but X are left out: in a string they are far more often a URL's `%2F` or `%3D`.
    guard let conversion = popFirst(), "@diuoxXfegcs".unicodeScalars.contains(conversion) else {
      return nil
    }
    let specifier = FormatSpecifier(
      conversion: conversion, width: width, precision: precision,
      padsWithZeros: flags.contains("0") && !flags.contains("-"), padsOnRight: flags.contains("-"),
      showsPlus: flags.contains("+"))
    return .argument(specifier, position: position)
  }

  /// Xcode can name an argument for its generated symbols, as in `%1$(count)lld`.
  private mutating func skipArgumentName() {
    var after = self
    guard after.take("(") else { return }
    after = after.drop(while: \.properties.isXIDContinue)
    if after.take(")") { self = after }
  }

  private mutating func takePosition() -> Int? {
    var after = self
    guard let position = after.takeNumber(), position > 0, after.take("$") else { return nil }
    self = after
    return position
  }

  /// Two digits at most, which keeps a width from asking for a gigabyte of padding.
  private mutating func takeNumber() -> Int? {
    let digits = prefix(2).prefix { "0"..."9" ~= $0 }
    self = self[digits.endIndex...]
    return Int(String(digits))
  }

  fileprivate mutating func take(_ word: String) -> Bool {
    guard starts(with: word.unicodeScalars) else { return false }
    self = dropFirst(word.unicodeScalars.count)
    return true
  }
}
