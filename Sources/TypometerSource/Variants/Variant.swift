import Typometer

/// One way that everything unknown can turn out. It answers each question when it is first asked,
/// and holds to that answer.
final class Variant {
  /// Something to know about an unknown.
  struct Question: Hashable {
    enum Aspect: Hashable {
      case absence, emptiness, value
      /// Any other test, by its spelling.
      case test(String)
    }

    let subject: Int
    let aspect: Aspect
  }

  /// An answer is one label, such as the name of a case, or none of several.
  enum Answer: Hashable {
    case exactly(String)
    case noneOf(Set<String>)

    /// What both say; nil if they contradict each other.
    func combined(with other: Answer?) -> Answer? {
      switch (self, other) {
      case (_, nil): self
      case (.exactly(let own), .exactly(let label)): own == label ? self : nil
      case (.exactly(let label), .noneOf(let excluded)),
        (.noneOf(let excluded), .exactly(let label)):
        excluded.contains(label) ? nil : .exactly(label)
      case (.noneOf(let own), .noneOf(let excluded)): .noneOf(own.union(excluded))
      }
    }
  }

  /// One way to go at one place in the source.
  struct Arm: Hashable {
    /// The same for whatever data is tested there.
    struct Site: Hashable {
      let file: ObjectIdentifier
      let line: Int
      let answer: Answer
    }

    let site: Site
    let question: Question

    var answer: Answer { site.answer }
  }

  private(set) var answers: [Question: Answer]
  /// The questions in the order in which they got their answers.
  private(set) var history: [Question]
  /// The type sizes that its code tests for, at which it may change its ways.
  var testedTypeSizes: Set<TypeSize> = []
  /// The first of the app's views to be laid out in it.
  var outermostView: NamedType?
  /// Nil if only the likeliest way is wanted.
  private weak var exploration: Exploration?

  init(answers: [(Question, Answer)] = [], exploration: Exploration? = nil) {
    self.answers = Dictionary(answers) { $1 }
    history = answers.map(\.0)
    self.exploration = exploration
  }

  /// The index of the one among `options` that holds in this variant.
  ///
  /// A choice made at a `place` is one that an exploration must also see go the other ways.
  func choose(
    _ question: Question, among options: [Answer], preferring preferred: Int,
    at place: (file: ParsedFile, line: Int)?
  ) -> Int {
    let known = answers[question]
    var open = options.indices.filter { options[$0].combined(with: known) != nil }
    if let position = open.firstIndex(of: preferred) {
      open.insert(open.remove(at: position), at: 0)
    }
    guard var choice = open.first else { return preferred }
    if let exploration, let place {
      let arms = options.map {
        Arm(
          site: Arm.Site(file: ObjectIdentifier(place.file), line: place.line, answer: $0),
          question: question)
      }
      choice = exploration.choose(among: arms, open: open, in: self)
    }
    learn(options[choice], about: question)
    return choice
  }

  /// Notes what follows from another answer, unless it is already known to be otherwise.
  func learn(_ answer: Answer, about question: Question) {
    guard let combined = answer.combined(with: answers[question]) else { return }
    if answers.updateValue(combined, forKey: question) == nil { history.append(question) }
  }

  /// Keeps what is laid out again later, at other type sizes, from counting as exploring.
  func close() { exploration = nil }
}
