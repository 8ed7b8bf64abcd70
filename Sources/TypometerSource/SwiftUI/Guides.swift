import Foundation
import Typometer

/// One `AlignmentID` on one axis, which is one guide however often it is made.
struct GuideKey: Hashable {
  let type: ObjectIdentifier
  let axis: Axis
}

// From values to alignments and guides.
extension Interpreter {
  func builtInGuide(_ name: String, on axis: Axis) -> Guide? {
    name == "center" ? .center(axis) : Guide.builtIn.first { $0.name == name && $0.axis == axis }
  }

  func guide(for value: Value, on axis: Axis?, at place: Place) -> Guide? {
    for axis in axis.map({ [$0] }) ?? [.vertical, .horizontal] {
      let type = systemType(axis == .horizontal ? "HorizontalAlignment" : "VerticalAlignment")
      if case .guide(let guide) = coerce(value, to: type, at: place).current, guide.axis == axis {
        return guide
      }
    }
    return nil
  }

  func alignment(for value: Value, at place: Place) -> Alignment? {
    guard let term = coerce(value, to: systemType("Alignment"), at: place).current.term,
      let step = term.steps.first
    else { return nil }
    guard
      let horizontal = step["horizontal"].flatMap({ guide(for: $0, on: .horizontal, at: place) }),
      let vertical = step["vertical"].flatMap({ guide(for: $0, on: .vertical, at: place) })
    else { return Alignment.named.first { $0.key == term.caseName }?.value }
    return Alignment(
      horizontal: HorizontalAlignment(guide: horizontal),
      vertical: VerticalAlignment(guide: vertical))
  }

  /// `HorizontalAlignment(id.self)`. It is named after the static member that holds it.
  func guide(declaredBy id: Value, on axis: Axis, at place: Place) -> Value? {
    guard case .type(let type) = id, let named = type.named, named.isDeclared else { return nil }
    let key = GuideKey(type: ObjectIdentifier(named), axis: axis)
    if let known = guides[key] { return .guide(known) }
    let function = Unshared(guideFunction(member("defaultValue", of: id, at: place), at: place))
    let name =
      place.scope.frame.context.member.flatMap { $0.header.isStatic ? $0.header.name : nil }
      ?? named.name
    let guide = Guide(name: name, axis: axis) { function.value($0) }
    guides[key] = guide
    return .guide(guide)
  }

  /// A closure's or a function's value for a view. One that is unknown counts as 0, and is reported.
  func guideFunction(_ function: Value, at place: Place) -> (ViewDimensions) -> CGFloat {
    let (variant, environment) = (variant, environment)
    return { [self] dimensions in
      resuming(variant, in: environment) {
        let doubtCount = doubts.count
        let value = coerce(
          apply(function, to: .dimensions(dimensions), at: place), to: systemType("CGFloat"),
          at: place)
        if value.double == nil { doubt(value.spelling, at: place.source) }
        discoveries.lateDoubts.formUnion(takeDoubts(from: doubtCount))
        return CGFloat(value.double ?? 0)
      }
    }
  }

  /// `dimensions[guide]`, or `dimensions[explicit: guide]`.
  func guideValue(of name: Value, in dimensions: ViewDimensions, isExplicit: Bool, at place: Place)
    -> Value?
  {
    guard let guide = guide(for: name, on: nil, at: place) else { return nil }
    guard isExplicit else { return .fraction(dimensions[guide]) }
    let value =
      guide.axis == .horizontal
      ? dimensions[explicit: HorizontalAlignment(guide: guide)]
      : dimensions[explicit: VerticalAlignment(guide: guide)]
    return value.map(Value.fraction) ?? .absent
  }
}

/// Lets what belongs to one interpreter, and so to one thread, go where `Sendable` is asked for.
package struct Unshared<Wrapped>: @unchecked Sendable {
  package let value: Wrapped

  package init(_ value: Wrapped) { self.value = value }
}
