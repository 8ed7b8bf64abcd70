/// A format, split at its specifiers as `CFStringCreateWithFormat` splits it.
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

  private typealias Scalars = Substring.UnicodeScalarView

  private(set) var parts: [Part] = []
  /// The first `%` that was meant as a percent sign but takes text with it, and that text.
  private(set) var stray: String?

  /// A string with no arguments is never formatted by the app. With `asProse`, a `%` is text unless
  /// it is unlikely to be a percentage or an escape in a URL.
  init(_ format: String, asProse: Bool = false) {
    var rest = format.unicodeScalars[...]
    var text = ""
    while let percent = rest.firstIndex(of: "%") {
      text += String(rest[..<percent])
      let start = rest[percent...].dropFirst()
      rest = start
      let part = rest.takePart()
      let read = start[..<rest.startIndex]

      if read.elementsEqual("%".unicodeScalars) {
        text += "%"
      } else if asProse, part == nil || Self.isProse(read, between: text, and: rest) {
        (text, rest) = (text + "%", start)
      } else if let part {
        let swallowsLetter = read.contains(" ") && read.last != "@" && rest.first?.isLetter == true
        if swallowsLetter, stray == nil { stray = "%" + String(read) }
        if !text.isEmpty { parts.append(.text(text)) }
        parts.append(part)
        text = ""
      } else if let first = read.first {
        // Of a specifier that it does not know, CoreFoundation shows the first character. Of one
        // that the string's end cuts short, it shows none.
        let isCutShort = rest.isEmpty && read.endsAfterModifier
        if !isCutShort { text.unicodeScalars.append(first) }
        let lost = read.dropFirst(isCutShort ? 0 : 1)
        if stray == nil, lost.contains(where: { $0 != " " && $0 != "." }) {
          stray = "%" + String(read)
        }
      }
    }
    text += String(rest)
    if !text.isEmpty { parts.append(.text(text)) }
  }

  /// The arguments that it takes when it stands alone.
  var arguments: [FormatArgument] {
    var next = 0
    func settled(_ position: Int?) -> Int {
      if position == nil { next += 1 }
      return position ?? next
    }
    return parts.flatMap { part -> [FormatArgument] in
      guard case .argument(let specifier, let position) = part else { return [] }
      return specifier.starPositions.map { FormatArgument(position: settled($0), type: .size) }
        + [FormatArgument(position: settled(position), type: specifier.type)]
    }
  }

  /// Whether a specifier is as in `50% off`, `100%ig`, `50%-os` or `//a.org/user%20guide`.
  private static func isProse(_ read: Scalars, between text: String, and rest: Scalars) -> Bool {
    if read.contains(" ") { return true }
    if read.last == "@" { return false }
    if read.last?.isLetter == true, rest.first?.isLetter == true {
      // The rare conversions are far more often the start of a word, as in `%APPDATA%`.
      let isRare = !"diuxfs".unicodeScalars.contains { $0 == read.last }
      if text.last?.isNumber == true || (isRare && read.count == 1) { return true }
    }
    let isEscape =
      (Array(read.prefix(2)) + rest.prefix(1)).prefix(2).count(where: \.properties.isASCIIHexDigit)
      == 2
    let word = text.unicodeScalars.reversed().prefix(longestURL).prefix { $0 != " " }
    return isEscape && word.contains("/")
  }

  /// Keeps the search for a word's start from making a long format quadratic.
  private static let longestURL = 256
}

extension Unicode.Scalar {
  fileprivate var isLetter: Bool { properties.isAlphabetic }
}

extension Substring.UnicodeScalarView {
  /// What may come between a `%` and its conversion, in any order.
  private static let modifiers = Set("# -+0123456789.*hlLqtzj".unicodeScalars)
  private static let conversions = Set("@dDiuUoOxXfFeEgGaAcCsSPpn".unicodeScalars)

  /// Whether it ends with a flag, a size or a position. A width or a precision needs a next character.
  fileprivate var endsAfterModifier: Bool {
    let digits = dropLast(last == "$" ? 1 : 0).reversed().prefix { "0"..."9" ~= $0 }
    let hasNumber = digits.contains { $0 != "0" }
    return last == "$" ? hasNumber : !hasNumber && last.map(Self.modifiers.contains) == true
  }

  /// Reads what follows a `%`, through the character that ends it. Nil if that is no conversion.
  fileprivate mutating func takePart() -> FormatString.Part? {
    if take("arg") { return .ownNumber }
    let start = self
    var specifier = FormatSpecifier(conversion: "d")
    var position: Int?
    var hasSharp = false
    while true {
      skipArgumentName()
      if let number = takeNumber() {
        if !take("$") {
          // A limit keeps a width from asking for a gigabyte of padding.
          let size = Swift.min(number, 99)
          if specifier.precision == nil {
            specifier.width = size
          } else {
            specifier.precision = size
          }
        } else if specifier.starPositions.last == .some(nil) {
          specifier.starPositions[specifier.starPositions.count - 1] = number
        } else {
          position = number
        }
        continue
      }
      guard let scalar = popFirst() else { return nil }
      switch scalar {
      case "#": hasSharp = true
      case "-": specifier.padsOnRight = true
      case "+": specifier.sign = "+"
      case " ": if specifier.sign.isEmpty { specifier.sign = " " }
      case "0": if specifier.precision == nil { specifier.padsWithZeros = true }
      case ".": specifier.precision = 0
      case "*":
        if specifier.precision != nil {
          specifier.precision = FormatSpecifier.samplePrecision
          specifier.starPositions.append(nil)
        } else if specifier.starPositions.isEmpty {
          specifier.starPositions = [nil]
        }
      case "@" where hasSharp:
        let name = prefix { $0 != "@" && $0 != "%" }
        self = self[name.endIndex...]
        return take("@") ? .substitution(String(name), position: position) : nil
      case _ where Self.conversions.contains(scalar):
        specifier.conversion = scalar
        specifier.spelling = "%" + String(start[..<startIndex])
        return .argument(specifier, position: position)
      default: if !Self.modifiers.contains(scalar) { return nil }
      }
    }
  }

  /// Xcode can name an argument for its generated symbols, as in `%1$(count)lld`. It takes the name
  /// out when it builds the app.
  private mutating func skipArgumentName() {
    var after = self
    guard after.take("(") else { return }
    after = after.drop(while: \.properties.isXIDContinue)
    if after.take(")"), let next = after.first, "@ldiuf.".unicodeScalars.contains(next) {
      self = after
    }
  }

  /// A leading zero is a flag.
  private mutating func takeNumber() -> Int? {
    guard first != "0" else { return nil }
    let digits = prefix(9).prefix { "0"..."9" ~= $0 }
    self = self[digits.endIndex...]
    return Int(String(digits))
  }

  private mutating func take(_ word: String) -> Bool {
    guard starts(with: word.unicodeScalars) else { return false }
    self = dropFirst(word.unicodeScalars.count)
    return true
  }
}
