/// The figures of iOS 26 and 27 on an iPhone, in points at the `large` type size.
///
/// Each says whether it was recorded, from SwiftUI or the UIKit control beneath it, or is assumed.
/// `docs/controls.md` names the recordings. No SwiftUI control was recorded at another type size,
/// so it is assumed that text scales, and that padding and fixed parts do not.
enum IOS {
  /// Recorded: between a label and its icon or value.
  static let gap: CGFloat = 8
  /// Recorded: the distance between the baselines of body text.
  static let bodyLeading: Double = 22
  /// From San Francisco's own tables: the cap height and the line height, in ems.
  static let capHeight = 0.7046
  static let lineHeight = 1.1934

  enum Button {
    /// Recorded: around the label of a bordered button.
    static func padding(for size: ControlSize) -> (sideways: CGFloat, vertical: CGFloat) {
      switch size {
      case .mini, .small: (10, 5)
      case .regular: (12, 7)
      case .large, .extraLarge: (20, 15)
      }
    }
  }

  /// Recorded. The switch was 66 by 30 on iOS 26.0.
  static let switchSize = CGSize(width: 61, height: 28)
  /// Recorded.
  static let stepperSize = CGSize(width: 94, height: 32)
  /// Recorded.
  static let sliderHeight: CGFloat = 31
  /// Recorded: a linear progress view's thickness, and the gap up to its label.
  static let progressBar: (height: CGFloat, gap: CGFloat) = (4, 4)
  /// Recorded.
  static let spinnerSide: CGFloat = 20
  /// Assumed: the symbol's point size, and the margin at each side.
  static let contentUnavailable: (symbolSize: CGFloat, margin: CGFloat) = (48, 32)

  enum Picker {
    /// Recorded: what a menu picker adds to the width of its text.
    static let menuExtraWidth: CGFloat = 40
    /// Assumed: what it adds to the height.
    static let menuExtraHeight: CGFloat = 14
    /// Assumed.
    static let chevronsSize = CGSize(width: 10, height: 14)
    /// Recorded.
    static let segmentHeight: CGFloat = 31
    /// Recorded.
    static let segmentBaseline: CGFloat = 20.67
    /// Recorded from UIKit: what each segment ideally adds to the widest title.
    static let segmentPadding: CGFloat = 20
    /// Recorded from UIKit. Assumed never to scale.
    static let segmentFontSize: CGFloat = 13
  }

  enum Field {
    /// Recorded: how much shorter than the font's leading a secure field is.
    static let secureShortfall: CGFloat = 1
    /// Recorded at `large`: how much taller than the leading a rounded field is.
    static let roundedExtraHeight: CGFloat = 12
    /// Recorded: what a rounded field ideally adds to its text's width.
    static let roundedExtraWidth: CGFloat = 28
    /// Recorded: from a rounded field's edge to its text.
    static let roundedInset: CGFloat = 7.5
  }

  enum List {
    /// Recorded as 16 on screens 320 and 393 wide, and 20 at 466. The switch at 414 is assumed.
    static func margin(screenWidth: Double?) -> CGFloat { screenWidth ?? 0 >= 414 ? 20 : 16 }
    /// Recorded: above an inset section with no header.
    static let sectionGap: CGFloat = 35
    /// Recorded as 17.67 at 3x and 17.5 at 2x: above a later header, or below a footer.
    static let shortSectionGap = 17.6
    /// Recorded: above a later header in a plain list.
    static let plainHeaderGap: CGFloat = 22
    /// Recorded: above and below a header's text.
    static let headerPadding: CGFloat = 10
    /// Recorded.
    static let footerPadding: (top: CGFloat, bottom: CGFloat) = (8, 6)
    /// Recorded: above and below a row's content.
    static let rowPadding: CGFloat = 15
    /// Recorded as 52 at `large`, and 59 at `xxxLarge` and `accessibility2`. The rule is assumed.
    static func minimumRowHeight(bodyLeading: Double) -> CGFloat { min(bodyLeading + 30, 59) }
    /// Recorded: the width of a label's icon, and where its title starts. Assumed to scale.
    static let label: (iconWidth: Double, titleStart: Double) = (24, 40)
    /// The width is recorded from UIKit, and the height assumed.
    static let chevronSize = CGSize(width: 10.33, height: 14)
    /// Assumed. Only pictures show it.
    static let cornerRadius: CGFloat = 26
  }

  /// Recorded from UIKit, unless noted.
  enum Bar {
    /// The least distance from the top of the screen.
    static let minimumTop: CGFloat = 10
    static let height: CGFloat = 54
    static let margin: CGFloat = 16
    /// The largest type size of titles and buttons, at which they are 21 points.
    static let largestTypeSize = TypeSize.xxLarge
    static let buttonHeight: CGFloat = 44
    /// What a centred title keeps from the buttons.
    static let titleClearance: CGFloat = 8
    /// From the leading buttons to a title that is not centred. Assumed on the trailing side too.
    static let titleGap: CGFloat = 12
    static let titleOverSubtitle: (title: CGFloat, subtitle: CGFloat) = (15, 12)
    static let bottom: (buttonHeight: CGFloat, height: CGFloat, margin: CGFloat) = (48, 76, 28)

    /// At each side of a button's text, and between buttons.
    static func buttonSpacing(screenWidth: Double?) -> (padding: CGFloat, gap: CGFloat) {
      screenWidth ?? .infinity <= 320 ? (12, 8) : (16, 12)
    }

    /// What a large title adds: 52 at 34 points, 54 at 40 and 61.5 at 48. The rest is assumed.
    static func largeTitleHeight(pointSize size: Double) -> CGFloat {
      if size > 48 { return size * IOS.lineHeight + 4 }
      return size > 40 ? 54 + (size - 40) * 7.5 / 8 : 52 + max(size - 34, 0) * 2 / 6
    }
  }

  /// Recorded from UIKit, unless noted.
  enum Tabs {
    /// With the bottom safe area. Recorded from SwiftUI too.
    static let height: CGFloat = 83
    /// It never scales.
    static let fontSize: CGFloat = 10
    /// Of up to three items: the width, and the distance between centres.
    static let fewItems: (width: CGFloat, pitch: CGFloat) = (94, 86)
    /// Assumed: what more items leave of the width.
    static let margins: CGFloat = 58
    /// Documented: further items move to a list.
    static let mostItems = 5
  }

  /// Documented: inside a widget on the Home Screen.
  static let widgetMargin: CGFloat = 16
}
