import Foundation
import Typometer

// What UIKit and Foundation say of the device, the process and the type size.
extension Interpreter {
  /// The narrowest iPad is 744 points wide, and the widest iPhone well under 600.
  var isPad: Bool { appEnvironment.screenSize.map { min($0.width, $0.height) >= 600 } ?? false }

  /// What an app's own flag for the screen's shape most likely is. Its other way is in doubt.
  func valueOnThisScreen(of flag: Unknown) -> Bool? {
    switch flag.name.split(separator: ".").last {
    case "isCompact", "isPhone", "isIPhone": !isPad
    case "isRegular", "isPad", "isIPad": isPad
    case "isPortrait": true
    case "isLandscape": false
    default: nil
    }
  }

  var typeSize: TypeSize {
    typeSizeReadCount += 1
    return environment.dynamicTypeSize
  }

  /// If one side of a test is the environment's type size, which has no line, notes the other.
  func noteTypeSizeTest(_ left: Value, _ right: Value) {
    let (given, written) = left.term?.source.line == 0 ? (left, right) : (right, left)
    guard given.term?.source.line == 0, given.typeSize != nil, let size = written.typeSize else {
      return
    }
    variant.testedTypeSizes.insert(size)
  }

  func named(_ name: String, of typeName: String) -> Value {
    .term(
      Term(
        typeName: typeName, steps: [Term.Step(name: name)], source: SourceLine(file: "", line: 0)))
  }

  func platformProperty(_ name: String, of base: Value) -> Value? {
    if name == "safeAreaInsets", base.spelling.hasPrefix("UIApplication"),
      let screen = environment.screen
    {
      let insets = screen.safeAreaInsets
      let fields = [
        "top": insets.top, "left": insets.leading, "bottom": insets.bottom,
        "right": insets.trailing,
      ]
      return .object(Object(systemType("UIEdgeInsets"), fields: fields.mapValues(Value.fraction)))
    }
    guard let term = base.term else { return nil }
    if name == "isAccessibilitySize" || name == "isAccessibilityCategory" {
      variant.testedTypeSizes.insert(.accessibility1)
      return base.typeSize.map { .boolean($0 >= .accessibility1) }
    }
    switch (term.typeName, name) {
    case ("UIDevice", "userInterfaceIdiom"), ("UITraitCollection", "userInterfaceIdiom"):
      return named(isPad ? "pad" : "phone", of: "UIUserInterfaceIdiom")
    case ("UIApplication", "preferredContentSizeCategory"),
      ("UITraitCollection", "preferredContentSizeCategory"):
      return named(typeSize.rawValue, of: "UIContentSizeCategory")
    case ("ProcessInfo", "isiOSAppOnMac"), ("ProcessInfo", "isMacCatalystApp"):
      return .boolean(false)
    case ("ProcessInfo", "environment"): return .dictionary([])
    case ("ProcessInfo", "arguments"): return .array([])
    case ("UIScreen", "scale"): return .fraction(environment.displayScale)
    case ("UIScreen", "bounds"):
      return appEnvironment.screenSize.map { record(CGRect(origin: .zero, size: $0)) }
    case ("UIFont", "pointSize"), ("UIFont", "lineHeight"):
      guard let size = pointSize(ofUIFont: term) else { return nil }
      // San Francisco's ascent and descent on iOS, in 2048ths.
      return .fraction(name == "pointSize" ? size : size * (1950 + 494) / 2048)
    default: return nil
    }
  }

  func platformMethod(_ name: String, of receiver: Value, _ call: Call) -> Value? {
    guard let term = receiver.term, term.typeName == "UIFontMetrics", name == "scaledValue",
      let value = call[0]?.double
    else { return nil }
    return .fraction(scaled(value, relativeTo: term.steps[0]["forTextStyle"]))
  }

  /// As `ScaledMetric` and `UIFontMetrics` do.
  func scaled(_ value: Double, relativeTo style: Value?) -> Double {
    typeSizeReadCount += 1
    return (style?.textStyle ?? .body).scaled(value, options: environment.options)
  }

  private func pointSize(ofUIFont term: Term) -> Double? {
    guard term.steps.count == 1 else { return nil }
    guard let style = term.steps[0]["forTextStyle"]?.textStyle else {
      return (term.steps[0]["ofSize"] ?? term.steps[0]["size"])?.double
    }
    typeSizeReadCount += 1
    return TextAttributes(font: TextAttributes.systemFont, style: style).pointSize(
      options: environment.options)
  }
}

extension Value {
  /// UIKit's and early SwiftUI's names for the twelve type sizes.
  private static let sizeCategories = [
    "extraSmall", "small", "medium", "large", "extraLarge", "extraExtraLarge",
    "extraExtraExtraLarge",
    "accessibilityMedium", "accessibilityLarge", "accessibilityExtraLarge",
    "accessibilityExtraExtraLarge", "accessibilityExtraExtraExtraLarge",
  ]

  var typeSize: TypeSize? {
    guard let name = term?.caseName else { return nil }
    return TypeSize(rawValue: name)
      ?? Self.sizeCategories.firstIndex(of: name).map { TypeSize.allCases[$0] }
  }

  /// UIKit has `title1` and `caption1` for SwiftUI's `title` and `caption`.
  var textStyle: TextStyle? {
    caseName.flatMap { TextStyle(rawValue: $0.hasSuffix("1") ? String($0.dropLast()) : $0) }
  }
}
