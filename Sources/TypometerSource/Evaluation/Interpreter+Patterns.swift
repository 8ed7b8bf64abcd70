import TypometerSyntax

extension Interpreter {
  /// Whether all of `conditions` hold. What they bind is declared in the scope of `place`.
  func holds(_ conditions: [Condition], preferring preferred: Bool, at place: Place) -> Bool {
    conditions.allSatisfy { condition in
      switch condition {
      case .expression(let test):
        return isTrue(test, preferring: preferred, at: place)
      case .matching(let pattern, let expression):
        let value = evaluate(expression, at: place)
        // Data is more often there than not, whichever arm is the longer.
        let isUnwrapping = if case .optional = pattern { true } else { false }
        return with(\.preferredTruth, preferred || isUnwrapping) {
          matches(pattern, value, at: place)
        }
      }
    }
  }

  /// The body of the case that `subject` selects, and a scope with what its pattern binds.
  func select(among cases: [SwitchCase], for subject: Value, at place: Place)
    -> (body: [Statement], scope: Scope)?
  {
    let isDecided = subject.unknown.map { chooseCase(of: $0, among: cases, at: place) } ?? false
    for (index, clause) in cases.enumerated() {
      for (position, pattern) in clause.patterns.enumerated() {
        // Each case has a line of its own in the eyes of an exploration.
        let inner = Place(scope: place.scope.inner, line: place.line + index)
        // A switch is exhaustive, so its last pattern needs no question.
        let isLast = index == cases.count - 1 && position == clause.patterns.count - 1
        let isMatch = with(\.preferredTruth, true) {
          matches(pattern, subject, at: inner, isDecided: isDecided || isLast)
        }
        if isMatch && clause.condition.map({ isTrue($0, preferring: true, at: inner) }) ?? true
          || isLast
        {
          return (clause.body, inner.scope)
        }
      }
    }
    return nil
  }

  /// Settles which case an unknown is in one question, where the patterns are plain enough.
  private func chooseCase(of subject: Unknown, among cases: [SwitchCase], at place: Place) -> Bool {
    var arms: [[String]] = []
    var hasDefault = false
    for clause in cases {
      let labels = clause.patterns.compactMap { label(of: $0, at: place) }
      if case .wildcard = clause.patterns.first {
        hasDefault = true
      } else if labels.count < clause.patterns.count || labels.contains(".none") {
        return false
      } else {
        arms.append(labels)
      }
    }
    // Of the labels that share an arm, one is enough, unless the variant already has another.
    let question = Variant.Question(subject: subject.identity, aspect: .value)
    let labels = arms.compactMap { arm in
      arm.first { Variant.Answer.exactly($0).combined(with: variant.answers[question]) != nil }
        ?? arm.first
    }
    let options =
      labels.map(Variant.Answer.exactly) + (hasDefault ? [.noneOf(Set(arms.joined()))] : [])
    let first = subject.firstValue.flatMap { labels.firstIndex(of: $0.label) }
    let longest = cases.indices.max { cases[$0].body.count < cases[$1].body.count }
    _ = choose(question, of: subject, among: options, preferring: first ?? longest ?? 0, at: place)
    return true
  }

  private func label(of pattern: Pattern, at place: Place) -> String? {
    switch pattern {
    case .enumCase("some", let payload): return payload.first.flatMap { label(of: $0, at: place) }
    case .enumCase(let name, _): return ".\(name)"
    case .optional(let inner): return label(of: inner, at: place)
    case .expression(let expression):
      let value = evaluate(expression, at: place)
      return value.isConstant ? value.label : nil
    default: return nil
    }
  }

  /// `isDecided` says that the variant already knows the outcome of the outermost test.
  func matches(_ pattern: Pattern, _ value: Value, at place: Place, isDecided: Bool = false) -> Bool
  {
    switch pattern {
    case .wildcard:
      return true
    case .binding(let name):
      place.scope.declare(name, settle(value))
      return true
    case .tuple(let patterns):
      // Every part is visited, so that all names are bound even where a match is forced.
      return patterns.enumerated().map { index, pattern in
        matches(pattern, member("\(index)", of: value, at: place), at: place, isDecided: isDecided)
      }.allSatisfy { $0 }
    case .optional(let inner):
      guard !with(\.isCosmetic, isCosmetic || isDecided, { isAbsent(value, at: place) }) else {
        return false
      }
      let present = value.unknown.map { Value.unknown($0.typed($0.type.unwrapped)) } ?? value
      return matches(inner, present, at: place, isDecided: isDecided)
    case .cast(let inner, let name):
      let type = program.resolve(name, in: place.scope.frame.context)
      return matches(.optional(inner), casting(value, to: type), at: place, isDecided: isDecided)
    case .enumCase(let name, let patterns):
      return matches(case: name, patterns, value, at: place, isDecided: isDecided)
    case .expression(let expression):
      let wanted = evaluate(expression, at: place)
      return with(\.isCosmetic, isCosmetic || isDecided) {
        if case .range = wanted { return contains(value, in: wanted, at: place) }
        return isEqual(value, wanted, at: place)
      }
    }
  }

  private func matches(
    case name: String, _ patterns: [Pattern], _ value: Value, at place: Place, isDecided: Bool
  ) -> Bool {
    let type = type(of: value)
    let declared = type.named?.cases.first { $0.name == name }
    if declared == nil, name == "some", let inner = patterns.first {
      return matches(.optional(inner), value, at: place, isDecided: isDecided)
    }
    if declared == nil, name == "none", value.caseName != name { return isAbsent(value, at: place) }

    var payload: [Value] = []
    var isMatch: Bool
    switch value {
    case .enumCase(_, let own, let fields):
      (isMatch, payload) = (own == name, fields.map(\.value))
    case .term(let term) where term.steps.count == 1 && term.steps[0].name != "init":
      noteTypeSizeTest(value, .term(Term(steps: [Term.Step(name: name)], source: place.source)))
      (isMatch, payload) = (term.steps[0].name == name, term.steps[0].arguments?.map(\.value) ?? [])
    default:
      let wanted = Value.term(Term(steps: [Term.Step(name: name)], source: place.source))
      isMatch = with(\.isCosmetic, isCosmetic || isDecided) {
        value.unknown == nil
          ? isEqual(value, wanted, at: place) : hasValue(asUnknown(value), wanted, at: place)
      }
      payload = patterns.indices.map { index in
        let name = declared?.payload.dropFirst(index).first?.type
        let context = type.named?.file.map {
          Context(file: $0, type: type.named, generics: type.generics)
        }
        return unknown(
          ".\(wanted.label.dropFirst()).\(index)", of: value,
          type: context.map { program.resolve(name, in: $0) } ?? .opaque)
      }
    }
    guard isMatch || isDecided else { return false }
    for (pattern, part) in zip(patterns, payload) where !matches(pattern, part, at: place) {
      isMatch = false
    }
    return isMatch
  }
}
