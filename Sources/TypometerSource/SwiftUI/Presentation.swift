import Typometer

/// Something that is laid out on its own: a view that no other uses, a preview, a sheet.
struct Root {
  enum Kind: Equatable {
    /// It gets the screen's width, and its height too if it behaves as a screen.
    case part
    case screen
    /// A screen that is pushed onto a navigation stack, and so has a back button.
    case destination
    /// It gets no proposal.
    case popover
    /// Its size is that of the family with this name, such as `systemSmall`.
    case widget(String)
  }

  let name: String
  let kind: Kind
  let place: Place
  /// Whether `name` is that of the view that presents it.
  var isPresented = false
  /// What the view that presents it has in its environment.
  var inherited = AppEnvironment()
  /// Why its room is not known for sure.
  var doubts: [Doubt] = []
  /// Evaluates it, in whatever variant is current.
  let content: () -> Value
}

/// What an interpreter finds on its way, beside the views that it returns.
struct Discoveries {
  /// Sheets, destinations and the like, each once.
  var roots: [Root] = []
  var presenters: Set<[SourceLine]> = []
  /// The strings that are only spoken, or are shown by the system.
  var systemLookups: [StringLookup] = []
  /// The app's views whose bodies have been read.
  var reachedTypes: Set<ObjectIdentifier> = []
  /// Doubts that came up during layout, too late to be put on a view.
  var lateDoubts: Set<Doubt> = []
}

extension Interpreter {
  /// `view`, which makes `content` known as a root of its own once it is lowered.
  func presenting(
    _ content: Call.Operand, as kind: Root.Kind, doubt: Doubt? = nil, from view: AnyView,
    at place: Place
  ) -> AnyView {
    let frame = place.scope.frame
    // Shared code presents something else for each of its callers.
    let key = [place.source] + [frame.callSite, frame.receiver?.object?.source].compactMap { $0 }
    func register() -> AnyView {
      guard discoveries.presenters.insert(key).inserted else { return view }
      let name = frame.makers.last?.name ?? frame.context.type?.name ?? ""
      var inherited = appEnvironment
      if kind != .destination { inherited.hasInlineTitle = false }
      discoveries.roots.append(
        Root(
          name: name, kind: kind, place: place, isPresented: true, inherited: inherited,
          doubts: [doubt].compactMap { $0 }
        ) { [unowned self] in
          content.expression.map { evaluate($0, at: place) } ?? content.value
        })
      return view
    }
    if discoveries.presenters.contains(key) { return view }
    return isInSystemContent ? register() : deferred(register)
  }

  /// Notes the strings in `content`, which takes no room in any layout of ours.
  func noteSystemContent(_ content: Call.Operand, at place: Place) {
    guard !usesFirstValues else { return }
    let doubtCount = doubts.count
    with(\.isInSystemContent, true) {
      let value = content.expression.map { evaluate($0, at: place) } ?? content.value
      noteStrings(in: value.callable == nil ? value : apply(value, at: place), at: place, depth: 0)
    }
    _ = takeDoubts(from: doubtCount)
  }

  private func noteStrings(in value: Value, at place: Place, depth: Int) {
    switch value {
    case .string: _ = text(for: value, at: place)
    case .term(let term) where generatedKey(for: term) != nil: _ = text(for: value, at: place)
    case .term(let term) where depth < 4:
      for field in term.steps.flatMap({ $0.arguments ?? [] }) {
        noteStrings(in: field.value, at: place, depth: depth + 1)
      }
    case .object, .group: _ = view(for: value, at: place)
    default: break
    }
  }
}
