import Typometer
import TypometerSyntax

// Tests of values. One that an unknown leaves open is put to the variant.
extension Interpreter {
  func isTrue(_ test: Expression, preferring preferred: Bool, at place: Place) -> Bool {
    with(\.preferredTruth, preferred) { isTrue(evaluate(test, at: place), at: place) }
  }

  func isTrue(_ value: Value, at place: Place) -> Bool {
    switch value.unbound {
    case .boolean(let truth): return truth
    case .absent: return false
    case let other:
      let subject = asUnknown(other)
      let question = Variant.Question(subject: subject.identity, aspect: .value)
      let options: [Variant.Answer] = [.exactly("true"), .exactly("false")]
      let usual = valueOnThisScreen(of: subject)
      let truth =
        choose(
          question, of: subject, among: options, preferring: usual ?? preferredTruth ? 0 : 1,
          at: place) == 0
      if usual == !truth { doubt(subject.name, at: place.source) }
      return truth
    }
  }

  func isKnownAbsent(_ unknown: Unknown) -> Bool {
    paths.chain(of: unknown).contains {
      variant.answers[Variant.Question(subject: $0, aspect: .absence)] == .exactly("true")
    }
  }

  func isAbsent(_ value: Value, at place: Place) -> Bool {
    switch value {
    case .absent: return true
    case .term(let term): return term.typeName == nil && term.caseName == "none"
    case .unknown(let unknown):
      guard unknown.type.isOptional || unknown.type.isOpaque else { return false }
      if isKnownAbsent(unknown), isCosmetic { return true }
      // Only a test for being there is asked with a preference for true.
      let isAbsent = ask(.absence, of: unknown, preferring: !preferredTruth, at: place)
      for parent in paths.chain(of: unknown) where !isAbsent {
        variant.learn(.exactly("false"), about: Variant.Question(subject: parent, aspect: .absence))
      }
      return isAbsent
    default: return false
    }
  }

  /// Collections are likelier to hold something, whichever arm is the longer.
  func isEmpty(_ unknown: Unknown, at place: Place) -> Bool {
    ask(.emptiness, of: unknown, preferring: false, at: place)
  }

  func isKnownEmpty(_ unknown: Unknown) -> Bool {
    variant.answers[Variant.Question(subject: unknown.identity, aspect: .emptiness)]
      == .exactly("true")
  }

  /// Whether `subject` is the constant `value`.
  func hasValue(_ subject: Unknown, _ value: Value, at place: Place) -> Bool {
    let question = Variant.Question(subject: subject.identity, aspect: .value)
    let options: [Variant.Answer] = [.exactly(value.label), .noneOf([value.label])]
    return choose(
      question, of: subject, among: options, preferring: preferredTruth ? 0 : 1, at: place) == 0
  }

  func ask(
    _ aspect: Variant.Question.Aspect, of subject: Unknown, preferring preferred: Bool,
    at place: Place
  ) -> Bool {
    ask(aspect, of: subject, about: subject.identity, preferring: preferred, at: place)
  }

  func ask(
    _ aspect: Variant.Question.Aspect, of subject: Unknown, about identity: Int,
    preferring preferred: Bool, at place: Place
  ) -> Bool {
    choose(
      Variant.Question(subject: identity, aspect: aspect), of: subject,
      among: [.exactly("true"), .exactly("false")], preferring: preferred ? 0 : 1, at: place) == 0
  }

  func choose(
    _ question: Variant.Question, of subject: Unknown, among options: [Variant.Answer],
    preferring preferred: Int, at place: Place
  ) -> Int {
    choiceCount += 1
    if subject.isMeasured { doubt(subject.name, at: place.source) }
    return variant.choose(
      question, among: options, preferring: preferred,
      at: isCosmetic ? nil : (place.file, place.line))
  }

  func isEqual(_ left: Value, _ right: Value, at place: Place) -> Bool {
    var (left, right) = (left.unbound, right.unbound)
    if left.term?.typeName == nil, left.term != nil {
      left = coerce(left, to: type(of: right), at: place)
    }
    if right.term?.typeName == nil, right.term != nil {
      right = coerce(right, to: type(of: left), at: place)
    }
    if left.isAbsent || right.isAbsent {
      return with(\.preferredTruth, !preferredTruth) {
        isAbsent(left.isAbsent ? right : left, at: place)
      }
    }
    noteTypeSizeTest(left, right)
    if let known = left.equals(right) { return known }
    if left.isConstant { swap(&left, &right) }
    let subject = asUnknown(left)
    if case .boolean(let truth) = right {
      return with(\.preferredTruth, preferredTruth == truth) { isTrue(left, at: place) } == truth
    }
    if right.plainText == "" { return isEmpty(subject, at: place) }
    if right.double == 0, let isEmpty = isCountZero(subject, at: place) { return isEmpty }
    guard right.isConstant else {
      return ask(.test("== \(right.spelling)"), of: subject, preferring: preferredTruth, at: place)
    }
    return hasValue(subject, right, at: place)
  }

  /// Whether `left` is less than `right`.
  func isLess(_ left: Value, _ right: Value, at place: Place) -> Bool {
    noteTypeSizeTest(left, right)
    if let known = rank(of: left, beside: right, at: place).flatMap({ own in
      rank(of: right, beside: left, at: place).map { own < $0 }
    }) {
      return known
    }
    if let left = left.phrase?.plainText, let right = right.phrase?.plainText {
      return left < right
    }
    if left.isConstant {
      if left.double == 0, let isEmpty = isCountZero(asUnknown(right), at: place) {
        return !isEmpty
      }
      return ask(
        .test("> \(left.spelling)"), of: asUnknown(right), preferring: preferredTruth, at: place)
    }
    if right.double == 1, let isEmpty = isCountZero(asUnknown(left), at: place) { return isEmpty }
    return ask(
      .test("< \(right.spelling)"), of: asUnknown(left), preferring: preferredTruth, at: place)
  }

  /// Where a known number, type size or case stands in its order.
  private func rank(of value: Value, beside other: Value, at place: Place) -> Double? {
    switch coerce(value, to: type(of: other), at: place) {
    case .number(let number, _): number
    case .enumCase(let type, let name, _):
      type.named?.cases.firstIndex { $0.name == name }.map(Double.init)
    case let value: value.typeSize.flatMap(TypeSize.allCases.firstIndex).map(Double.init)
    }
  }

  /// A test of `items.count` against zero is a test of `items.isEmpty`. Nil for any other subject.
  private func isCountZero(_ count: Unknown, at place: Place) -> Bool? {
    guard count.name.hasSuffix(".count"),
      let owner = paths.chain(of: count).dropFirst().first(where: { _ in true })
    else { return nil }
    return ask(.emptiness, of: count, about: owner, preferring: false, at: place)
  }

  func contains(_ element: Value, in collection: Value, at place: Place) -> Bool {
    switch collection {
    case .range(let low, let high, let isClosed):
      let isBelow = with(\.preferredTruth, !preferredTruth) {
        low.map { isLess(element, $0, at: place) } ?? false
      }
      guard !isBelow, let high else { return !isBelow }
      return isClosed
        ? with(\.preferredTruth, !preferredTruth) { !isLess(high, element, at: place) }
        : isLess(element, high, at: place)
    case .array(let elements):
      return elements.contains { isEqual(element, $0, at: place) }
    default:
      if let name = collection.caseName, let own = element.caseName {
        return name == own || name == "all"
      }
      return isTrue(unknown(".contains(\(element.spelling))", of: collection), at: place)
    }
  }
}

extension Value {
  /// Whether it is a literal's worth of known data, which an unknown can be found equal to.
  var isConstant: Bool {
    switch self {
    case .boolean, .number, .enumCase: true
    case .string(let phrase): phrase.plainText != nil || phrase.lookup != nil
    case .term(let term): term.caseName != nil
    default: false
    }
  }

  /// What a variant calls this constant.
  var label: String { caseName.map { ".\($0)" } ?? spelling }

  /// Nil if that depends on something unknown. Deep values are not compared.
  func equals(_ other: Value, depth: Int = 4) -> Bool? {
    func all(_ left: [Value], _ right: [Value]) -> Bool? {
      guard left.count == right.count else { return false }
      guard depth > 0 || left.isEmpty else { return nil }
      let results = zip(left, right).prefix(100).map { $0.equals($1, depth: depth - 1) }
      return results.contains(false) ? false : results.contains(nil) ? nil : true
    }
    switch (self, other) {
    case (.unknown(let left), .unknown(let right)):
      return left.identity == right.identity ? true : nil
    case (.unknown, _), (_, .unknown): return nil
    case (.absent, _), (_, .absent): return isAbsent == other.isAbsent
    case (.number(let left, _), .number(let right, _)): return left == right
    case (.array(let left), .array(let right)): return all(left, right)
    case (.tuple(let left), .tuple(let right)): return all(left.map(\.value), right.map(\.value))
    case (.enumCase(_, let left, let payload), .enumCase(_, let right, let otherPayload)):
      return left == right ? all(payload.map(\.value), otherPayload.map(\.value)) : false
    case (.string(let left), .string(let right)):
      guard isConstant, other.isConstant else { return nil }
      return left.spelling == right.spelling && (left.lookup == nil) == (right.lookup == nil)
    case (.object(let left), .object(let right)):
      guard left !== right, left.type.named?.kind != .reference else { return left === right }
      let names = Set(left.fields.keys).intersection(right.fields.keys).sorted()
      return all(names.compactMap { left.fields[$0] }, names.compactMap { right.fields[$0] })
    case (.type(let left), .type(let right)):
      return left.named.flatMap { own in right.named.map { own === $0 } }
    case (.font(let left), .font(let right)): return left == right
    case (.guide(let left), .guide(let right)): return left == right
    default:
      // A term beside a number or the like is a constant that the app does not declare.
      guard isConstant, other.isConstant, (caseName == nil) == (other.caseName == nil) else {
        return nil
      }
      return label == other.label
    }
  }
}
