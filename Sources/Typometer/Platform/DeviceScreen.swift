/// The screen of an iPhone or an iPad in portrait, or a widget on it.
public struct DeviceScreen: Hashable, Sendable {
  /// A size of widget.
  @nonexhaustive public enum WidgetFamily: String, CaseIterable, Sendable {
    /// On the Home Screen, where the content keeps a margin.
    case systemSmall, systemMedium, systemLarge
    /// On the Lock Screen.
    case accessoryCircular, accessoryRectangular, accessoryInline
  }

  /// The name, such as `iphone-16` or `375x667`.
  public let name: String
  /// The size in points.
  public let size: CGSize
  /// Pixels per point.
  public let scale: CGFloat
  /// The room that the status bar and the home indicator take.
  public let safeAreaInsets: EdgeInsets
  /// In the order of `WidgetFamily`. Older devices lack the later ones.
  private let widgetSizes: [CGSize]

  /// The narrowest current iPhone: `iphone-se`, 375 by 667.
  public static let standard = all[1]

  /// The widget of `family` on this screen, if it has one.
  public func widget(_ family: WidgetFamily) -> DeviceScreen? {
    guard let (_, size) = zip(WidgetFamily.allCases, widgetSizes).first(where: { $0.0 == family })
    else { return nil }
    let margin =
      [.systemSmall, .systemMedium, .systemLarge].contains(family) ? IOS.widgetMargin : 0
    return DeviceScreen(
      name: "\(name)/\(family.rawValue)", size: size, scale: scale,
      safeAreaInsets: EdgeInsets(top: margin, leading: margin, bottom: margin, trailing: margin),
      widgetSizes: [])
  }
}

extension DeviceScreen {
  /// Finds a device by its name, such as `iphone-16`, or makes a screen from a size, such as
  /// `375x667`. A size takes the scale and safe area of the first device that has it, or else has
  /// a scale of 3 and no safe area. A slash and a family name a widget: `iphone-16/systemSmall`.
  public init(named name: String) throws(TypometerError) {
    guard let slash = name.firstIndex(of: "/") else {
      try self.init(device: name)
      return
    }
    let device = try DeviceScreen(device: String(name[..<slash]))
    let word = String(name[slash...].dropFirst())
    guard
      let family = WidgetFamily.allCases.first(where: {
        $0.rawValue.lowercased() == word.lowercased()
      })
    else { throw .unknown("widget", word, among: WidgetFamily.allCases.map(\.rawValue)) }
    guard let widget = device.widget(family) else {
      throw TypometerError(
        message: "the screen \(quoted(device.name)) has no \(family.rawValue) widget")
    }
    self = widget
  }

  private init(device name: String) throws(TypometerError) {
    let word = name.lowercased()
    if let device = Self.all.first(where: { $0.name == word }) {
      self = device
      return
    }
    let sides = word.split(omittingEmptySubsequences: false) { $0 == "x" || $0 == "×" }
    guard sides.count == 2, let width = Double(sides[0]), let height = Double(sides[1]) else {
      throw .unknown("screen", name, among: Self.all.map(\.name) + ["WIDTHxHEIGHT"])
    }
    try Limits.positiveLength.check(width, at: "width")
    try Limits.positiveLength.check(height, at: "height")
    let size = CGSize(width: width, height: height)
    let like = Self.all.first { $0.size == size }
    self.init(
      name: "\(plainNumber(width))x\(plainNumber(height))", size: size, scale: like?.scale ?? 3,
      safeAreaInsets: like?.safeAreaInsets ?? EdgeInsets(),
      widgetSizes: like?.widgetSizes ?? [])
  }

  /// The sizes of screens and widgets are from Apple's Human Interface Guidelines. The safe areas
  /// are from public device tables, unless noted.
  package static let all = [
    device(
      "iphone-se-1", (320, 568), scale: 2, safe: (20, 0),
      widgets: [(141, 141), (292, 141), (292, 311)]),
    // The safe area is recorded.
    device(
      "iphone-se", (375, 667), scale: 2, safe: (20, 0),
      widgets: [(148, 148), (321, 148), (321, 324), (68, 68), (153, 68), (225, 26)]),
    device(
      "iphone-8-plus", (414, 736), scale: 3, safe: (20, 0),
      widgets: [(159, 159), (348, 157), (348, 357), (76, 76), (170, 76), (248, 26)]),
    device(
      "iphone-x", (375, 812), scale: 3, safe: (44, 34),
      widgets: [(155, 155), (329, 155), (329, 345), (72, 72), (157, 72), (225, 26)]),
    device(
      "iphone-11", (414, 896), scale: 2, safe: (44, 34),
      widgets: [(169, 169), (360, 169), (360, 379), (76, 76), (160, 72), (248, 26)]),
    device(
      "iphone-11-pro-max", (414, 896), scale: 3, safe: (44, 34),
      widgets: [(169, 169), (360, 169), (360, 379), (76, 76), (160, 72), (248, 26)]),
    device(
      "iphone-13-mini", (375, 812), scale: 3, safe: (50, 34),
      widgets: [(155, 155), (329, 155), (329, 345), (72, 72), (157, 72), (225, 26)]),
    device(
      "iphone-14", (390, 844), scale: 3, safe: (47, 34),
      widgets: [(158, 158), (338, 158), (338, 354), (72, 72), (160, 72), (234, 26)]),
    device(
      "iphone-14-plus", (428, 926), scale: 3, safe: (47, 34),
      widgets: [(170, 170), (364, 170), (364, 382), (76, 76), (172, 76), (257, 26)]),
    // The safe area is recorded.
    device(
      "iphone-16", (393, 852), scale: 3, safe: (59, 34),
      widgets: [(158, 158), (338, 158), (338, 354), (72, 72), (160, 72), (234, 26)]),
    device(
      "iphone-16-plus", (430, 932), scale: 3, safe: (59, 34),
      widgets: [(170, 170), (364, 170), (364, 382), (76, 76), (172, 76), (257, 26)]),
    // The widgets are assumed to be as on 393x852.
    device(
      "iphone-17", (402, 874), scale: 3, safe: (62, 34),
      widgets: [(158, 158), (338, 158), (338, 354), (72, 72), (160, 72), (234, 26)]),
    // The widgets are assumed to be as on 414x896.
    device(
      "iphone-air", (420, 912), scale: 3, safe: (68, 34),
      widgets: [(169, 169), (360, 169), (360, 379), (76, 76), (160, 72), (248, 26)]),
    // The widgets are assumed to be as on 430x932.
    device(
      "iphone-17-pro-max", (440, 956), scale: 3, safe: (62, 34),
      widgets: [(170, 170), (364, 170), (364, 382), (76, 76), (172, 76), (257, 26)]),
    // The safe area is recorded.
    device(
      "ipad", (820, 1180), scale: 2, safe: (32, 25), widgets: [(155, 155), (342, 155), (342, 342)]),
  ]

  private typealias Pair = (CGFloat, CGFloat)

  private static func device(
    _ name: String, _ size: Pair, scale: CGFloat, safe: Pair, widgets: [Pair]
  )
    -> DeviceScreen
  {
    DeviceScreen(
      name: name, size: CGSize(width: size.0, height: size.1), scale: scale,
      safeAreaInsets: EdgeInsets(top: safe.0, bottom: safe.1),
      widgetSizes: widgets.map { CGSize(width: $0, height: $1) })
  }
}
