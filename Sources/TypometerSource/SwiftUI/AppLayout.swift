import Foundation
import Typometer

/// One of an app's own `Layout`s, which the engine calls as it would a compiled one.
private struct AppLayout: Layout {
  let interpreter: Interpreter
  let layout: Value
  let variant: Variant
  let environment: EnvironmentValues
  let place: Place

  struct Cache {
    /// The layout's own.
    var value = Value.void
    /// Interpreting is slow, so each answer is kept with what the layout had cached by then.
    var answers: [(proposal: ProposedViewSize, size: CGSize, value: Value)] = []
  }

  func makeCache(subviews: Subviews) -> Cache {
    Cache(
      value: call("makeCache", [("subviews", .array(subviews.map(Value.subview)))], cache: nil))
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
    if let known = cache.answers.first(where: { $0.proposal == proposal }) {
      cache.value = known.value
      return known.size
    }
    let operand = Call.Operand(cache.value, label: "cache", isInOut: true)
    let result = call("sizeThatFits", arguments(proposal, subviews), cache: operand)
    cache.value = operand.value
    if let numbers = interpreter.numbers(in: result, as: "CGSize", at: place) {
      let size = CGSize(width: numbers[0], height: numbers[1])
      cache.answers.append((proposal, size, cache.value))
      return size
    }
    interpreter.discoveries.lateDoubts.insert(Doubt(name: layout.spelling, source: place.source))
    return subviews.map { $0.sizeThatFits(proposal) }.reduce(.zero) {
      CGSize(width: max($0.width, $1.width), height: max($0.height, $1.height))
    }
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) {
    let frame = interpreter.record(bounds)
    let operand = Call.Operand(cache.value, label: "cache", isInOut: true)
    _ = call("placeSubviews", [("in", frame)] + arguments(proposal, subviews), cache: operand)
    cache.value = operand.value
  }

  private func arguments(_ proposal: ProposedViewSize, _ subviews: Subviews) -> [(String, Value)] {
    let lengths = [proposal.width, proposal.height].map { $0.map(Value.fraction) ?? .absent }
    return [
      ("proposal", interpreter.record("ProposedViewSize", lengths)),
      ("subviews", .array(subviews.map(Value.subview))),
    ]
  }

  private func call(_ name: String, _ arguments: [(String, Value)], cache: Call.Operand?) -> Value {
    let operands = arguments.map { Call.Operand($1, label: $0) } + [cache].compactMap { $0 }
    guard
      let member = interpreter.members(named: name, of: layout, at: place).first(where: {
        $0.function?.parameters.map(\.label) == operands.map(\.label)
      })
    else { return .void }
    return interpreter.resuming(variant, in: environment) {
      let (doubtCount, choiceCount) = (interpreter.doubts.count, interpreter.choiceCount)
      let match = Interpreter.Match(
        member: member, arguments: operands.map { [$0] }, score: 0, isSure: true)
      let result = interpreter.with(\.isCosmetic, true) {
        interpreter.invoke(match, on: layout, Call(operands: operands, at: place)).result
      }
      // A layout that had to guess may have put its views anywhere.
      if !interpreter.takeDoubts(from: doubtCount).isEmpty || interpreter.choiceCount > choiceCount
      {
        interpreter.discoveries.lateDoubts.insert(
          Doubt(name: layout.spelling, source: place.source))
      }
      return result
    }
  }
}

extension Interpreter {
  /// `layout { … }`; nil if `layout` is no `Layout`.
  func layoutView(_ layout: Value, _ call: Call) -> Value? {
    guard call.arguments.count == 1, let content = call[0], content.callable != nil else {
      return nil
    }
    if let term = layout.term, let name = term.typeName, name.hasSuffix("Layout"),
      let step = term.steps.first
    {
      let operands =
        Call(fields: step.arguments ?? [], at: call.place).arguments + [
          Call.Operand(content, isTrailing: true)
        ]
      return swiftUIValue(
        named: String(name.dropLast("Layout".count)), Call(operands: operands, at: call.place))
    }
    guard let type = layout.object?.type.named, program.conforms(type, to: "Layout") else {
      return nil
    }
    let own = AppLayout(
      interpreter: self, layout: layout, variant: variant, environment: environment,
      place: call.place)
    return .view(
      AnyView(layout: own, children: [view(for: content, at: call.place)]).source(call.place.source)
    )
  }

  /// A method of a `LayoutSubview`, or of its spacing.
  func subviewMethod(_ name: String, of subview: LayoutSubview, _ call: Call) -> Value? {
    let place = call.place
    func proposal(_ value: Value?) -> ProposedViewSize? {
      guard
        let fields = value.flatMap({
          coerce($0, to: systemType("ProposedViewSize"), at: place).object?.fields
        }),
        fields.values.allSatisfy({ $0.isAbsent || $0.double != nil })
      else { return nil }
      return ProposedViewSize(
        width: fields["width"]?.double.map { CGFloat($0) },
        height: fields["height"]?.double.map { CGFloat($0) })
    }
    switch name {
    case "sizeThatFits": return proposal(call[0]).map { record(subview.sizeThatFits($0)) }
    case "dimensions": return proposal(call[0]).map { .dimensions(subview.dimensions(in: $0)) }
    case "distance":
      guard case .subview(let next) = call[0] else { return nil }
      return .fraction(
        subview.spacing.distance(
          to: next.spacing, along: call[1]?.caseName == "vertical" ? .vertical : .horizontal))
    case "place":
      let anchor = call["anchor"].flatMap { numbers(in: $0, as: "UnitPoint", at: place) } ?? [0, 0]
      guard let point = call[0].flatMap({ numbers(in: $0, as: "CGPoint", at: place) }),
        let proposal = proposal(call["proposal"])
      else {
        discoveries.lateDoubts.insert(Doubt(name: "place(at:)", source: place.source))
        return .void
      }
      subview.place(
        at: CGPoint(x: point[0], y: point[1]), anchor: UnitPoint(x: anchor[0], y: anchor[1]),
        proposal: proposal)
      return .void
    default: return nil
    }
  }
}
