import Typometer
import TypometerIO

extension JSONValue {
  /// A string, or a number as JSON spells it.
  func asViewID() throws -> String {
    switch self {
    case .string(let name), .longInteger(let name): return name
    case .number(let number): return plainNumber(number)
    default: throw mismatch("a string or a number")
    }
  }

  /// A list of axes.
  func asAxes() throws -> Axis.Set {
    Axis.Set(try asArray { Axis.Set(try $0.asAxis()) })
  }

  func asAxis() throws -> Axis {
    try asNamed("axis", among: Axis.allCases.map { (key: $0.description, value: $0) })
  }

  /// The axes that are `true`, or both if neither is mentioned.
  func asFixedAxes() throws -> Axis.Set {
    let object = try asObject(keys: Axis.allCases.map(\.description))
    let fixed = try Axis.allCases.filter {
      try object.flag($0.description) ?? object.members.isEmpty
    }
    return Axis.Set(fixed.map { Axis.Set($0) })
  }

  func asPoint(default coordinate: Double) throws -> Point {
    let object = try asObject(keys: ["x", "y"])
    return Point(x: try object.number("x") ?? coordinate, y: try object.number("y") ?? coordinate)
  }

  /// One number for every edge, or a number for any of them.
  func asInsets() throws -> EdgeInsets {
    guard case .object = self else {
      let inset = try asNumber(in: Limits.signedLength)
      return EdgeInsets(top: inset, leading: inset, bottom: inset, trailing: inset)
    }
    let object = try asObject(keys: ["top", "leading", "bottom", "trailing"])
    return EdgeInsets(
      top: try object.number("top") ?? 0, leading: try object.number("leading") ?? 0,
      bottom: try object.number("bottom") ?? 0, trailing: try object.number("trailing") ?? 0)
  }

  /// A number, or a range.
  func asBoxLength() throws -> Box.Length {
    guard case .object = self else { return Box.Length(exactly: try asNumber()) }
    let object = try asObject(keys: ["min", "ideal", "max"])
    return Box.Length(
      minimum: try object.number("min"), ideal: try object.number("ideal"),
      maximum: try object.number("max"))
  }
}
