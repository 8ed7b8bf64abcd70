/// A platform's table of Dynamic Type sizes.
enum TypeRamp {
  /// One style at one type size.
  struct Step {
    let size: Double
    /// The distance between baselines.
    let leading: Double
    let weight: FontWeight
  }

  case iOS
  /// Has one size for each style, whatever the reader's setting.
  case macOS

  func step(_ style: TextStyle, at typeSize: TypeSize) -> Step {
    guard self == .iOS else { return Self.macOSRow(of: style) }
    let (sizes, leadings) = Self.iOSRows(of: style)
    return Step(
      size: sizes[typeSize.rank], leading: leadings[typeSize.rank],
      weight: Self.iOSWeight(of: style))
  }

  /// The weight that `bold()` gives a style, from the Human Interface Guidelines.
  func emphasizedWeight(of style: TextStyle) -> FontWeight {
    switch (style, self) {
    case (.largeTitle, _), (.title, _), (.title2, _): .bold
    case (.headline, .macOS): .heavy
    case (.caption, .macOS): .medium
    default: .semibold
    }
  }

  /// The points that a tall line adds to a style's at `large` (iamcgn/swiftui-web, 195ea07a).
  /// Arabic's is recorded for `body` alone.
  func tallLineExtra(of style: TextStyle, isArabic: Bool) -> Double {
    guard self == .iOS else { return 0 }
    return switch style {
    case _ where isArabic: 2
    case .largeTitle, .title: 8
    case .title2: 6
    case .title3, .headline, .body, .callout: 4
    case .subheadline, .footnote, .caption, .caption2: 3
    }
  }

  /// `value` scaled as `style` scales. Apple scales by the leading, not by the point size.
  func scale(_ value: Double, like style: TextStyle, at typeSize: TypeSize) -> Double {
    value * step(style, at: typeSize).leading / step(style, at: .large).leading
  }
}

// Apple's Dynamic Type figures. Point sizes and the macOS rows are from the Typography page of
// Apple's Human Interface Guidelines. The iOS leadings are as recorded on iOS 26 by
// iamcgn/swiftui-web (58494ca2), which differs from that page in eight places.

extension TypeRamp {
  /// A style's point sizes and leadings on iOS, from `xSmall` to `accessibility5`.
  static func iOSRows(of style: TextStyle) -> (sizes: [Double], leadings: [Double]) {
    switch style {
    case .largeTitle:
      (
        [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60],
        [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70]
      )
    case .title:
      (
        [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58],
        [31, 32, 33, 34, 36, 38, 41, 46, 51, 57, 61, 68]
      )
    case .title2:
      (
        [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56],
        [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66]
      )
    case .title3:
      (
        [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55],
        [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65]
      )
    case .headline:
      (
        [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
        [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 51, 62]
      )
    case .body:
      (
        [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
        [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62]
      )
    case .callout:
      (
        [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51],
        [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60]
      )
    case .subheadline:
      (
        [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49],
        [16, 18, 19, 20, 22, 24, 26, 31, 36, 43, 50, 58]
      )
    case .footnote:
      (
        [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44],
        [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52]
      )
    case .caption:
      (
        [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43],
        [13, 13, 13, 16, 19, 21, 23, 27, 32, 39, 44, 51]
      )
    case .caption2:
      (
        [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40],
        [13, 13, 13, 13, 18, 20, 22, 25, 29, 35, 41, 48]
      )
    }
  }

  static func iOSWeight(of style: TextStyle) -> FontWeight {
    style == .headline ? .semibold : .regular
  }

  static func macOSRow(of style: TextStyle) -> Step {
    switch style {
    case .largeTitle: Step(size: 26, leading: 32, weight: .regular)
    case .title: Step(size: 22, leading: 26, weight: .regular)
    case .title2: Step(size: 17, leading: 22, weight: .regular)
    case .title3: Step(size: 15, leading: 20, weight: .regular)
    case .headline: Step(size: 13, leading: 16, weight: .bold)
    case .body: Step(size: 13, leading: 16, weight: .regular)
    case .callout: Step(size: 12, leading: 15, weight: .regular)
    case .subheadline: Step(size: 11, leading: 14, weight: .regular)
    case .footnote: Step(size: 10, leading: 13, weight: .regular)
    case .caption: Step(size: 10, leading: 13, weight: .regular)
    case .caption2: Step(size: 10, leading: 13, weight: .medium)
    }
  }
}
