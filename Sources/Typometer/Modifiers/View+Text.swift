/// Where each line of a text sits in its box. Beyond SwiftUI's three, there is `justified`.
public typealias TextAlignment = TextOptions.Alignment

extension View {
  /// Sets the font of text that has none of its own.
  public func font(_ font: Font?) -> some View { environment(\.font, font) }

  /// Sets the weight of text, whatever its font's.
  public func fontWeight(_ weight: Font.Weight?) -> some View {
    environment(\.attributes.weight, weight)
  }

  /// Makes text bold.
  public func bold(_ isActive: Bool = true) -> some View {
    modified(.environment { $0.setBold(isActive) })
  }

  /// Makes text italic.
  public func italic(_ isActive: Bool = true) -> some View {
    environment(\.attributes.italic, isActive ? true : nil)
  }

  /// Makes digits all as wide as each other.
  public func monospacedDigit() -> some View {
    modified(.environment { $0.attributes.useTabularDigits() })
  }

  /// Adds `tracking` points after each character.
  public func tracking(_ tracking: CGFloat) -> some View {
    environment(\.attributes.tracking, tracking.native)
  }

  /// Raises text by `baselineOffset` points.
  public func baselineOffset(_ baselineOffset: CGFloat) -> some View {
    environment(\.attributes.baselineOffset, baselineOffset.native)
  }

  /// Sets the most lines that a text may show; no limit if nil.
  public func lineLimit(_ number: Int?) -> some View {
    limitingLines(to: number, reservesSpace: false)
  }

  /// Sets the most lines that a text may show, and whether it is always that many lines tall.
  public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
    limitingLines(to: limit, reservesSpace: reservesSpace)
  }

  /// Adds `lineSpacing` points between the lines of a text.
  public func lineSpacing(_ lineSpacing: CGFloat) -> some View {
    environment(\.options.lineSpacing, lineSpacing.native)
  }

  /// Sets which part of a text gives way when it does not fit.
  public func truncationMode(_ mode: Text.TruncationMode) -> some View {
    environment(\.options.truncation, mode)
  }

  /// Lets text shrink to `factor` of its size before it is truncated.
  public func minimumScaleFactor(_ factor: CGFloat) -> some View {
    environment(\.options.minimumScaleFactor, factor.native)
  }

  /// Sets where each line of a text sits in its box.
  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    environment(\.options.alignment, alignment)
  }

  /// Changes the letter case of text; nil leaves it as it is written.
  public func textCase(_ textCase: Text.Case?) -> some View { environment(\.textCase, textCase) }

  /// Sets how breaks are chosen: `balance` evens out the lines. SwiftUI has no such modifier.
  public func textWrap(_ wrap: TextOptions.Wrap) -> some View { environment(\.options.wrap, wrap) }

  /// Sets where a text's box starts and ends: `capHeight` cuts it to the capitals and the last
  /// baseline. SwiftUI has no such modifier.
  public func textTrim(_ trim: TextOptions.Trim) -> some View { environment(\.options.trim, trim) }

  private func limitingLines(to limit: Int?, reservesSpace: Bool) -> AnyView {
    modified(
      .environment {
        // As in SwiftUI, a limit below 1 is 1, and `.max` is as good as none.
        $0.options.lineLimit = limit.flatMap { $0 == .max ? nil : max($0, 1) }
        $0.options.reservesSpace = reservesSpace
      })
  }
}
