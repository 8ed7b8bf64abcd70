import Foundation
import Typometer
import TypometerSyntax

// From values to the library's views.
extension Interpreter {
  /// Marks the views on a line that `// typometer:ignore` covers.
  static let ignoreMark = "typometer:ignore"

  /// Whatever `value` is, as a view. What is no view that we know becomes a placeholder.
  func view(for value: Value, at place: Place) -> AnyView {
    switch value {
    case .view(let view, _): return view
    case .text(let text): return AnyView(text)
    case .image(let image): return AnyView(image).source(place.source)
    case .absent: return AnyView(EmptyView())
    case .group(let values), .array(let values):
      return group(of: values, at: place) ?? placeholder("views past the limit", at: place.source)
    case .function:
      let doubtCount = doubts.count
      let built = apply(value, at: place)
      let view =
        built.callable == nil
        ? view(for: built, at: place) : placeholder("a function", at: place.source)
      return takeDoubts(from: doubtCount).reduce(view) { $0.doubting($1) }
    case .object(let object) where object.type.systemName == "Subview":
      return view(for: object.fields["content"] ?? .absent, at: place)
    case .object, .enumCase: return appView(value, at: place)
    default: return unknownView(value, at: place)
    }
  }

  /// Nil past a limit. Each member costs a step, as groups of groups can double without end.
  private func group(of values: [Value], at place: Place) -> AnyView? {
    guard depth < Limits.sourceDepth, stepsLeft > 0 else { return nil }
    let views = with(\.depth, depth + 1) { values.map { view(for: $0, at: place) } }
    let count = views.reduce(1) { $0 + $1.members.count }
    stepsLeft -= count
    return count <= Limits.sourceElements ? AnyView(grouping: views) : nil
  }

  func isView(_ value: Value) -> Bool {
    guard let type = program.namedType(of: type(of: value)) else { return false }
    return program.conforms(type, to: "View") || program.conforms(type, to: "ToolbarContent")
  }

  func placeholder(_ name: String, at source: SourceLine) -> AnyView {
    AnyView(placeholder: name).source(source)
  }

  private func unknownView(_ value: Value, at place: Place) -> AnyView {
    let type = type(of: value)
    let name = type.systemName ?? ""
    if SystemTypes.fills.contains(name) {
      return AnyView(color(for: value, at: place)).source(place.source)
    }
    if SystemTypes.shapes.contains(name) || name == "Shape" { return shape(for: value, at: place) }
    if name == "Text" { return AnyView(text(for: value, at: place)) }
    if name == "Image" { return AnyView(image(for: value, at: place)).source(place.source) }
    if value.unknown != nil, type.named?.members["body"] != nil, type.named?.isDeclared == true {
      return appView(value, at: place)
    }
    guard let term = value.term else { return placeholder(value.spelling, at: place.source) }

    let view = placeholder(term.typeName ?? value.spelling, at: term.source)
    let closures = term.steps.flatMap { $0.arguments ?? [] }.map(\.value).filter {
      if case .function(.closure(let closure, _, _)) = $0 {
        closure.seemsToBuildViews
      } else {
        false
      }
    }
    // What it shows has a room that we cannot know, but is still worth laying out.
    let doubt = Doubt(name: term.typeName ?? value.spelling, source: term.source, isPervasive: true)
    return closures.reduce(view) {
      presenting(
        Call.Operand($1), as: .part, doubt: doubt, from: $0,
        at: Place(scope: place.scope, line: term.source.line))
    }
  }

  /// One of the app's own views. Its body is read when its environment is known.
  private func appView(_ value: Value, at place: Place) -> AnyView {
    let source = value.object?.source ?? place.source
    guard let type = type(of: value).named else { return placeholder(value.spelling, at: source) }
    if program.conforms(type, to: "Shape") { return shape(for: value, at: place) }
    guard
      let body = members(named: "body", of: value, at: place).first(where: {
        $0.property?.getter != nil
      })
    else {
      discoveries.reachedTypes.insert(ObjectIdentifier(type))
      return placeholder(type.name, at: source)
    }
    return callback(on: value, at: place) { [self] instance, place in
      if variant.outermostView == nil, !isInSystemContent { variant.outermostView = type }
      return read(body, of: instance, at: place)
    }.source(source)
  }

  /// A view whose content comes from code of `owner`, such as a view's body or a style's.
  func callback(on owner: Value, at place: Place, content: @escaping (Value, Place) -> Value)
    -> AnyView
  {
    let type = type(of: owner).named
    let makers = owner.object?.makers ?? place.scope.frame.makers
    let hasUnknownData = owner.object?.fields.values.contains { $0.unknown != nil } ?? true
    let limit = hasUnknownData ? Limits.viewRecursion.unknown : Limits.viewRecursion.known
    guard makers.count(where: { $0 === type }) < limit else {
      return placeholder("\(type?.name ?? "a view") within itself", at: place.source)
    }
    let inner = Place(
      scope: Scope(Frame(place.scope.frame.context, makers: makers + [type].compactMap { $0 })),
      line: place.line)

    func build(_ instance: Value) -> AnyView {
      if let type { discoveries.reachedTypes.insert(ObjectIdentifier(type)) }
      let doubtCount = doubts.count
      let view = view(for: content(instance, inner), at: inner)
      return takeDoubts(from: doubtCount).reduce(view) { $0.doubting($1) }
    }
    guard !isInSystemContent else {
      return build(bindingEnvironment(of: owner, at: inner).instance)
    }

    // A body is read once for all languages, and again only where its environment differs.
    var built: [(inputs: [Value], typeSize: TypeSize?, view: AnyView)] = []
    return deferred { [self] in
      let (instance, inputs) = bindingEnvironment(of: owner, at: inner)
      let known = built.first { earlier in
        [nil, environment.dynamicTypeSize].contains(earlier.typeSize)
          && zip(earlier.inputs, inputs).allSatisfy { $0.isSame(as: $1) }
      }
      if let known { return known.view }
      let readsBefore = typeSizeReadCount
      let view = build(instance)
      built.append(
        (inputs, typeSizeReadCount > readsBefore ? environment.dynamicTypeSize : nil, view))
      return view
    }
  }

  /// A view that is made during lowering, in the present variant and the environment of that moment.
  func deferred(_ content: @escaping () -> AnyView) -> AnyView {
    let variant = variant
    return AnyView { [self] (values: EnvironmentValues) in resuming(variant, in: values, content) }
  }

  /// Runs code that the library calls back, long after it was handed over.
  func resuming<Result>(_ variant: Variant, in values: EnvironmentValues, _ body: () -> Result)
    -> Result
  {
    let outer = (self.variant, environment, isCosmetic, preferredTruth)
    (self.variant, environment, isCosmetic, preferredTruth) = (variant, values, false, true)
    defer { (self.variant, environment, isCosmetic, preferredTruth) = outer }
    return body()
  }

  func takeDoubts(from index: Int) -> [Doubt] {
    guard index < doubts.count else { return [] }
    defer { doubts.removeSubrange(index...) }
    return Array(doubts[index...])
  }

  /// The values of one statement, with the doubts that it raised put on those that are views.
  func marking(_ values: [Value], withDoubtsFrom index: Int, at place: Place) -> [Value] {
    let isIgnored = place.file.syntax.ignoredLines.contains(place.line)
    guard index < doubts.count || isIgnored else { return values }
    // An app's view may still be needed as the struct that it is, so its doubts go further out.
    let areViews = values.allSatisfy {
      switch $0 {
      case .view, .text, .group: true
      default: isIgnored && isView($0)
      }
    }
    guard areViews, !values.isEmpty else { return values }
    let marks =
      takeDoubts(from: index) + (isIgnored ? [Doubt(name: Self.ignoreMark, isPervasive: true)] : [])
    return values.map { value in
      if case .text(let text) = value { return .text(marks.reduce(text) { $0.doubting($1) }) }
      return .view(
        marks.reduce(view(for: value, at: place)) { $0.doubting($1) },
        typeName: type(of: value).systemName ?? "View")
    }
  }
}

extension Value {
  /// Whether a body that read one from its environment would do the same with the other.
  fileprivate func isSame(as other: Value) -> Bool {
    equals(other) ?? (unknown == nil && other.unknown == nil && spelling == other.spelling)
  }
}
