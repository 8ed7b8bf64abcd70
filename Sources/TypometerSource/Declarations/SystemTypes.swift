import Typometer

/// What the interpreter knows of the types of Swift, Foundation and SwiftUI.
enum SystemTypes {
  static let modules: Set<String> = ["Swift", "SwiftUI", "Foundation", "UIKit", "CoreGraphics"]

  static let integers: Set<String> = [
    "Int", "Int8", "Int16", "Int32", "Int64", "UInt", "UInt8", "UInt16", "UInt32", "UInt64",
    "BinaryInteger",
  ]
  static let fractions: Set<String> = [
    "CGFloat", "Double", "Float", "TimeInterval", "BinaryFloatingPoint", "FloatingPoint",
  ]
  /// The types that take a literal as it is written.
  static let strings: Set<String> = [
    "String", "Substring", "StringProtocol", "Character", "NSString", "StaticString",
    "AttributedString",
  ]
  /// The types that take a literal as the key of a translation.
  static let keys: Set<String> = [
    "LocalizedStringKey", "LocalizedStringResource", "String.LocalizationValue",
  ]
  static let shapes: Set<String> = [
    "Rectangle", "RoundedRectangle", "UnevenRoundedRectangle", "Circle", "Capsule", "Ellipse",
    "ContainerRelativeShape", "ConcentricRectangle", "AnyShape", "Path",
  ]
  /// The styles that are also views, and fill what they are offered.
  static let fills: Set<String> = [
    "Color", "LinearGradient", "RadialGradient", "AngularGradient", "EllipticalGradient",
    "MeshGradient",
  ]

  static func isNumber(_ name: String) -> Bool {
    integers.contains(name) || fractions.contains(name)
  }

  /// Whether the interpreter has values of the type `name`, and so can tell when one is not.
  static func isKnown(_ name: String) -> Bool { known.contains(name) }

  private static let known = Set(
    [integers, fractions, strings, keys, shapes, fills, others].joined())
  private static let others: Set<String> = [
    "Bool", "Array", "Dictionary", "Text", "Image", "Font", "View", "Binding", "CGSize", "CGPoint",
    "CGRect", "EdgeInsets", "Date", "URL", "Data", "UIImage",
  ]

  /// Whether `name` is a protocol that even a number or a string conforms to.
  static func isGeneralProtocol(_ name: String) -> Bool {
    ["able", "Convertible", "Collection", "Sequence", "Style", "Range", "Expression"].contains(
      where: name.hasSuffix)
  }

  /// Whether `.member` is surely one of the type `name`'s own.
  static func knows(member: String, of name: String) -> Bool {
    switch name {
    case "Binding": member == "constant"
    case "Font": TextStyle(rawValue: member) != nil || Table.fonts[member] != nil
    case "Edge.Set":
      ["all", "horizontal", "vertical", "top", "bottom", "leading", "trailing"].contains(member)
    default:
      isNumber(name)
        && ["zero", "infinity", "pi", "max", "min", "greatestFiniteMagnitude"].contains(member)
    }
  }

  /// The types whose extensions also apply to a value of the type `name`.
  static func supertypes(of name: String) -> [String] {
    switch name {
    case "String": ["StringProtocol", "LocalizedStringKey", "Collection"]
    case "Array": ["Set", "RandomAccessCollection", "RangeReplaceableCollection", "Collection"]
    case "Dictionary": ["Collection"]
    case "Collection": ["Sequence"]
    case "InsettableShape": ["Shape"]
    case "Shape", "UIViewRepresentable", "UIViewControllerRepresentable": ["View"]
    case "AnimatableModifier": ["ViewModifier"]
    case _ where integers.contains(name): ["Int", "BinaryInteger", "Numeric", "Comparable"]
    case _ where fractions.contains(name): fractions.sorted() + ["Numeric", "Comparable"]
    case _ where shapes.contains(name): ["InsettableShape"]
    case _ where fills.contains(name): ["ShapeStyle", "View"]
    case "Text", "Image", "AnyView", "ForEach", "Group", "Subview": ["View"]
    default: Table.views[name] == nil ? [] : ["View"]
    }
  }
}
