import Typometer
import TypometerIO

extension Message {
  private static let formatKey = "NSStringLocalizedFormatKey"
  private static let ruleKey = "NSStringFormatSpecTypeKey"
  private static let specifierKey = "NSStringFormatValueTypeKey"

  private static let axesByRule: [String: Axis] = [
    "NSStringPluralRuleType": .plural, "NSStringDeviceSpecificRuleType": .device,
    "NSStringVariableWidthRuleType": .width, "NSStringGenderRuleType": .other("gender"),
  ]

  /// Reads one entry of a `.strings` or `.stringsdict` file.
  init(propertyList value: JSONValue, depth: Int = 0) throws {
    try Self.check(depth: depth)
    if case .string(let text) = value {
      self = .format(text)
      return
    }
    guard case .object(let members) = value else {
      throw value.mismatch("a string or a dictionary")
    }

    if let format = members[Self.formatKey] {
      let variables = members.keeping {
        if case .object = $0.value { $0.key != Self.formatKey } else { false }
      }
      self = .substituting(
        try withErrors(within: Self.formatKey) {
          try Message(propertyList: format, depth: depth + 1)
        },
        try JSONValue.object(variables).asDictionary { try Self.variable($0, depth: depth + 1) })
    } else if let (rule, axis) = Self.axesByRule.sorted(by: { $0.key < $1.key })
      .first(where: { members[$0.key] != nil })
    {
      let forms = try JSONObject(members: members).required(rule) {
        try Self.forms($0, depth: depth)
      }
      self = .choice(axis, forms)
    } else {
      throw TypometerError(message: "needs the key \(quoted(Self.formatKey))")
    }
  }

  private static func variable(_ value: JSONValue, depth: Int) throws -> Substitution {
    let object = try value.asOpenObject()
    let axis = try object.required(ruleKey) {
      try $0.asNamed("rule", among: axesByRule.sorted { $0.key < $1.key })
    }
    let members = object.members.keeping { $0.key != ruleKey && $0.key != specifierKey }
    return Substitution(
      specifier: try object.optional(specifierKey) { try $0.asString() },
      message: .choice(axis, try forms(.object(members), depth: depth)))
  }

  private static func forms(_ value: JSONValue, depth: Int) throws -> [String: Message] {
    try value.asDictionary { try Message(propertyList: $0, depth: depth + 1) }
  }
}
