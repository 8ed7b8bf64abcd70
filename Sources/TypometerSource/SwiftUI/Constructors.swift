import Foundation
import Typometer
import TypometerSyntax

// SwiftUI's initializers and constants. Most are entries of the library's table.
extension Interpreter {
  /// Views that lay out as the content of their last closure does.
  private static let transparentViews: Set<String> = [
    "TimelineView", "GlassEffectContainer", "PhaseAnimator", "KeyframeAnimator",
    "MapReader", "EquatableView", "WithPerceptionTracking",
  ]

  func swiftUIValue(named name: String, _ call: Call) -> Value? {
    let place = call.place
    if let container = containerOfSubviews(named: name, call) { return container }
    switch name {
    case "Text": return .text(text(call))
    case "Image": return .image(image(call))
    case "Font": return call[0].flatMap(font(forUIFont:))
    case "HorizontalAlignment", "VerticalAlignment":
      return call[0].flatMap {
        guide(
          declaredBy: $0, on: name == "HorizontalAlignment" ? .horizontal : .vertical, at: place)
      }
    case "AnyLayout", "AnyShape", "AnyShapeStyle": return call[0]
    // Kept as values, so that a container of subviews can tell them apart.
    case "Group" where call.arguments.count == 1 && call[0]?.callable != nil:
      return call[0].map { .group([apply($0, at: place)]) }
    case "ForEach": return rows(call) ?? .view(placeholder("ForEach", at: place.source))
    case "WindowGroup", "Window":
      return call.arguments.last.map {
        .view(presenting($0, as: .screen, from: AnyView(EmptyView()), at: place))
      }
    default: break
    }
    guard let entry = Table.views[name] else {
      guard Self.transparentViews.contains(name),
        let content = call.arguments.last(where: {
          $0.isTrailing || $0.label == "label" || $0.label == "content"
        })
      else { return nil }
      return .view(view(for: content.value, at: place))
    }
    // A spinner takes a title's room only for a moment, which is not worth a finding.
    if name == "ProgressView", call.arguments.isEmpty, !usesFirstValues {
      return .view(
        AnyView { (values: EnvironmentValues) in
          values.isInBar ? AnyView(EmptyView()) : AnyView(ProgressView())
        }.source(place.source), typeName: name)
    }
    var call = call
    if name == "Tab" { tabCount += 1 }
    if name == "TabView", !usesFirstValues, let content = call.arguments.last?.value {
      call = Call(
        operands: [Call.Operand(tabs(in: content, at: place), isTrailing: true)], at: place)
    }
    if name == "List", call.firstLabel == nil, let rows = rows(call) {
      call = Call(operands: [Call.Operand(rows)], at: place)
    }
    if name == "NavigationLink", call.arguments.contains(where: { $0.label == "value" }),
      let label = call.arguments.last, label.isTrailing
    {
      call = Call(operands: [Call.Operand(label.value, label: "label")], at: place)
    }
    // The options that a picker does not show are in its menu.
    if name == "Picker", let options = call.arguments.first(where: \.isTrailing) {
      noteSystemContent(options, at: place)
    }
    let arguments = TableArguments(entry.parameters, of: name, call, interpreter: self)
    let view = (try? entry.build(arguments)) ?? placeholder(name, at: place.source)
    return .view(arguments.finishing(view).source(place.source), typeName: name)
  }

  func systemAccepts(initializerOf name: String, _ call: Call) -> Bool {
    guard let entry = Table.views[name] else {
      return call.arguments.count == 1 && call.firstLabel == nil && SystemTypes.isKnown(name)
        || name == "ForEach"
    }
    return TableArguments(entry.parameters, of: name, call, interpreter: self).strays.isEmpty
  }

  func swiftUIConstant(_ name: String, of typeName: String) -> Value? {
    switch typeName {
    case "Font": TextStyle(rawValue: name).map { .font(.system($0)) }
    case "HorizontalAlignment": builtInGuide(name, on: .horizontal).map(Value.guide)
    case "VerticalAlignment": builtInGuide(name, on: .vertical).map(Value.guide)
    default: nil
    }
  }

  /// The views of `ForEach(data) { … }`; nil if the call has not that form.
  private func rows(_ call: Call) -> Value? {
    guard call.arguments.count > 1, call.firstLabel == nil, let data = call[0],
      let content = call.arguments.last?.value
    else { return nil }
    let place = call.place
    return .group(
      elements(of: data, at: place).prefix(Limits.sourceRows).map { element in
        .view(view(for: apply(content, to: element, at: place), at: place))
      })
  }
}
