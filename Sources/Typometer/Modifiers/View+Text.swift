/// Where each line of a text sits in its box. Beyond SwiftUI's three, there is `justified`.
public typealias TextAlignment = TextOptions.Alignment

extension View {
  /// Sets the font of text that has none of its own.
  public func font(_ font: Font?) -> some View { transformingEnvironment { $0.font = font } }

  /// Sets the weight of text, whatever its font's.
  public func fontWeight(_ weight: Font.Weight?) -> some View {
    transformingEnvironment { $0.attributes.weight = weight }
  }

  /// Makes text bold.
  public func bold(_ isActive: Bool = true) -> some View {
    modified(.environment { $0.setBold(isActive) })
  }

  /// Makes text italic.
  public func italic(_ isActive: Bool = true) -> some View {
    transformingEnvironment { $0.attributes.italic = isActive ? true : nil }
  }

  /// Makes digits all as wide as each other.
  public func monospacedDigit() -> some View {
    modified(.environment { $0.attributes.useTabularDigits() })
  }

  /// Adds `tracking` points after each character.
  public func tracking(_ tracking: CGFloat) -> some View {
    transformingEnvironment { $0.attributes.tracking = tracking.native }
  }

  /// Adds `kerning` points after each character, as `tracking` does.
  public func kerning(_ kerning: CGFloat) -> some View { tracking(kerning) }

  /// Sets the design of text in the system font.
  public func fontDesign(_ design: Font.Design?) -> some View {
    transformingEnvironment { $0.attributes.design = design }
  }

  /// Gives text in the system font its monospaced design.
  public func monospaced(_ isActive: Bool = true) -> some View {
    fontDesign(isActive ? .monospaced : nil)
  }

  /// Raises text by `baselineOffset` points.
  public func baselineOffset(_ baselineOffset: CGFloat) -> some View {
    transformingEnvironment { $0.attributes.baselineOffset = baselineOffset.native }
  }

  /// Sets the most lines that a text may show; no limit if nil.
  public func lineLimit(_ number: Int?) -> some View {
    transformingEnvironment { $0.setLineLimit(number) }
  }

  /// Sets the most lines that a text may show, and whether it is always that many lines tall.
  public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
    transformingEnvironment { $0.setLineLimit(limit, reservesSpace: reservesSpace) }
  }

  /// Sets the fewest lines that a text is tall and the most that it may show, such as `2...4`.
  public func lineLimit(_ limit: some RangeExpression<Int>) -> some View {
    let bounds = limit.relative(to: 0..<Int.max)
    return limitingLines(
      from: bounds.lowerBound, through: bounds.upperBound == .max ? nil : bounds.upperBound - 1)
  }

  func limitingLines(from least: Int, through most: Int?) -> AnyView {
    transformingEnvironment {
      $0.setLineLimit(most)
      if least > 1 { $0.minimumLines = least }
    }
  }

  /// Lets the letters of a text move closer before it is truncated.
  public func allowsTightening(_ flag: Bool) -> some View {
    transformingEnvironment { $0.options.allowsTightening = flag }
  }

  /// Adds `lineSpacing` points between the lines of a text.
  public func lineSpacing(_ lineSpacing: CGFloat) -> some View {
    transformingEnvironment { $0.options.lineSpacing = lineSpacing.native }
  }

  /// Sets which part of a text gives way when it does not fit.
  public func truncationMode(_ mode: Text.TruncationMode) -> some View {
    transformingEnvironment { $0.options.truncation = mode }
  }

  /// Lets text shrink to `factor` of its size before it is truncated.
  public func minimumScaleFactor(_ factor: CGFloat) -> some View {
    transformingEnvironment { $0.options.minimumScaleFactor = factor.native }
  }

  /// Sets where each line of a text sits in its box.
  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    transformingEnvironment { $0.options.alignment = alignment }
  }

  /// Changes the letter case of text; nil leaves it as it is written.
  public func textCase(_ textCase: Text.Case?) -> some View {
    transformingEnvironment { $0.attributes.textCase = textCase?.attribute }
  }

  /// Sets how breaks are chosen: `balance` evens out the lines, and `optimal` the space that they
  /// leave. SwiftUI has no such modifier.
  public func textWrap(_ wrap: TextOptions.Wrap) -> some View {
    transformingEnvironment { $0.options.wrap = wrap }
  }

  /// Sets where a text's box starts and ends: `capHeight` cuts it to the capitals and the last
  /// baseline. SwiftUI has no such modifier.
  public func textTrim(_ trim: TextOptions.Trim) -> some View {
    transformingEnvironment { $0.options.trim = trim }
  }

  /// Sets a fixed height for every line; the font's own if nil. SwiftUI has no such modifier.
  public func textLineHeight(_ height: CGFloat?) -> some View {
    transformingEnvironment { $0.options.lineHeight = height?.native }
  }
}

/// Why a view's content is replaced by grey bars.
public struct RedactionReasons: OptionSet, Sendable {
  /// The bits that stand for the reasons.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// The content is still loading.
  public static let placeholder = RedactionReasons(rawValue: 1)
}

extension View {
  /// Marks this view's text as unread, unless there is no reason. It takes its room and has no faults.
  public func redacted(reason: RedactionReasons) -> some View {
    noting { if !reason.isEmpty { $0.isRedacted = true } }
  }
}
