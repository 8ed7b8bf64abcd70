import Foundation
import Typometer

// Sizes, points and their like are objects of undeclared types.
extension Interpreter {
  private static let recordFields: [String: [String]] = [
    "CGSize": ["width", "height"], "CGPoint": ["x", "y"], "CGRect": ["x", "y", "width", "height"],
    "UnitPoint": ["x", "y"], "EdgeInsets": ["top", "leading", "bottom", "trailing"],
    "ProposedViewSize": ["width", "height"],
  ]

  func record(_ name: String, _ values: [Value]) -> Value {
    .object(
      Object(
        systemType(name), fields: Dictionary(zip(Self.recordFields[name] ?? [], values)) { $1 }))
  }

  func record(_ size: CGSize) -> Value {
    record("CGSize", [.fraction(size.width), .fraction(size.height)])
  }

  func record(_ rectangle: CGRect) -> Value {
    let (origin, size) = (rectangle.origin, rectangle.size)
    return record("CGRect", [origin.x, origin.y, size.width, size.height].map(Value.fraction))
  }

  private func rectangle(_ value: Value, at place: Place) -> CGRect? {
    numbers(in: value, as: "CGRect", at: place).map {
      CGRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3])
    }
  }

  /// The numbers in a record of the type `name`; nil if any is unknown.
  func numbers(in value: Value, as name: String, at place: Place) -> [CGFloat]? {
    let fields = Self.recordFields[name] ?? []
    guard let object = coerce(value, to: systemType(name), at: place).current.object else {
      return nil
    }
    let numbers = fields.compactMap { object.fields[$0]?.double.map { CGFloat($0) } }
    return numbers.count == fields.count ? numbers : nil
  }

  func geometryValue(named name: String, _ call: Call) -> Value? {
    guard let fields = Self.recordFields[name] else { return nil }
    let parts = call.arguments.filter { !fields.contains($0.label ?? "") }
    let values = fields.map { field -> Value in
      // A rectangle can be made of a point and a size, and a proposal of a size.
      let given =
        call[field]
        ?? parts.lazy.compactMap { part in
          let typeName = part.label == "origin" ? "CGPoint" : "CGSize"
          let whole = self.coerce(part.value, to: self.systemType(typeName), at: call.place)
          return Self.recordFields[typeName]?.contains(field) == true
            ? self.member(field, of: whole, at: call.place) : nil
        }.first
      return given.map { coerce($0, to: systemType("CGFloat"), at: call.place) } ?? .fraction(0.0)
    }
    return record(name, values)
  }

  func geometryConstant(_ name: String, of typeName: String) -> Value? {
    guard let fields = Self.recordFields[typeName] else { return nil }
    switch name {
    case "zero": return record(typeName, fields.map { _ in .fraction(0.0) })
    case "infinity": return record(typeName, fields.map { _ in .fraction(Double.infinity) })
    case "unspecified": return record(typeName, fields.map { _ in .absent })
    default:
      guard typeName == "UnitPoint", Alignment.named.contains(where: { $0.key == name }) else {
        return nil
      }
      let lower = name.lowercased()
      let x = lower.contains("leading") ? 0 : lower.contains("trailing") ? 1 : 0.5
      return record(
        typeName,
        [.fraction(x), .fraction(lower.contains("top") ? 0 : lower.contains("bottom") ? 1 : 0.5)])
    }
  }

  func geometryProperty(_ name: String, of base: Value, at place: Place) -> Value? {
    switch base {
    case .dimensions(let dimensions):
      return name == "width"
        ? .fraction(dimensions.width) : name == "height" ? .fraction(dimensions.height) : nil
    case .term(let term) where term.typeName == "Alignment":
      let alignment = alignment(for: base, at: place)
      let guides = [
        "horizontal": alignment?.horizontal.guide, "vertical": alignment?.vertical.guide,
      ]
      return guides[name]?.map(Value.guide)
    case .subview(let subview):
      return name == "priority" ? .fraction(subview.priority) : name == "spacing" ? base : nil
    case .object(let object) where object.type.systemName == "CGRect":
      let parts = ["x", "y", "width", "height"].map { object.fields[$0] ?? .absent }
      if name == "origin" || name == "size" {
        return name == "size"
          ? record("CGSize", [parts[2], parts[3]]) : record("CGPoint", [parts[0], parts[1]])
      }
      guard let share = ["min": 0, "mid": 0.5, "max": 1][name.prefix(3)], name.count == 4 else {
        return nil
      }
      let axis = name.hasSuffix("X") ? 0 : 1
      return arithmetic(
        "+", parts[axis], arithmetic("*", .fraction(share), parts[axis + 2], at: place), at: place)
    default: return nil
    }
  }

  func geometryMethod(_ name: String, of receiver: Value, _ call: Call) -> Value? {
    if case .subview(let subview) = receiver { return subviewMethod(name, of: subview, call) }
    guard let object = receiver.object else { return nil }
    switch (object.type.systemName, name) {
    case ("ProposedViewSize", "replacingUnspecifiedDimensions"):
      let size = call[0].flatMap { numbers(in: $0, as: "CGSize", at: call.place) } ?? [10, 10]
      return record(
        "CGSize",
        zip(["width", "height"], size).map { .fraction(object.fields[$0]?.double ?? $1.native) })
    case ("CGRect", "union"), ("CGRect", "insetBy"), ("CGRect", "offsetBy"):
      guard let own = rectangle(receiver, at: call.place) else { return nil }
      let (dx, dy) = (call["dx"]?.double, call["dy"]?.double)
      let result = dx.flatMap { dx in
        dy.map { name == "insetBy" ? own.insetBy(dx: dx, dy: $0) : own.offsetBy(dx: dx, dy: $0) }
      }
      return (result ?? call[0].flatMap { rectangle($0, at: call.place) }.map(own.union)).map(
        record)
    case ("GeometryProxy", "frame"):
      // Where a view is, seen from elsewhere, depends on scrolling.
      let origin: Value =
        call[0]?.caseName == "local"
        ? .fraction(0.0) : .unknown(paths.unknown("a view's position", isMeasured: true))
      let size = object.fields["size"]?.object?.fields ?? [:]
      return record(
        "CGRect", [origin, origin, size["width"] ?? .absent, size["height"] ?? .absent])
    default: return nil
    }
  }

  func geometryProxy(size: CGSize) -> Value {
    let insets = geometryConstant("zero", of: "EdgeInsets") ?? .absent
    return .object(
      Object(systemType("GeometryProxy"), fields: ["size": record(size), "safeAreaInsets": insets]))
  }
}
