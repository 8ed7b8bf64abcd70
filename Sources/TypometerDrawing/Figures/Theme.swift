import Typometer

/// The colours of everything that is drawn around the content.
enum Theme {
  static let paper = RGBAColor(hex: 0xFFFFFF)
  static let paperEdge = RGBAColor(hex: 0xD9DCE3)
  static let ink = RGBAColor(hex: 0x16181D)
  static let note = RGBAColor(hex: 0x6B7280)
  static let rule = RGBAColor(hex: 0x9AA1AE)
  static let proposal = Pen(color: rule, dash: 2)
  static let grid = RGBAColor(hex: 0x6B7280, opacity: 0.2)
  static let frameFill = RGBAColor(hex: 0x6B7280, opacity: 0.1)
  static let frameEdge = RGBAColor(hex: 0x6B7280, opacity: 0.45)
  static let accent = RGBAColor(hex: 0x1F6FEB)
  static let boxFill = accent.opacity(0.08)
  static let boxEdge = accent.opacity(0.5)
  static let selection = accent.opacity(0.25)
  static let baseline = RGBAColor(hex: 0xE0245E)
  static let warning = RGBAColor(hex: 0xC2570C)
  static let fault = RGBAColor(hex: 0xE5132B)
  /// A placeholder for a view that could not be read.
  static let unknown = RGBAColor(hex: 0x8250DF)
  /// Content that has a size but no look, such as an image with no pixels or an inline box.
  static let unpainted = RGBAColor(hex: 0x8B93A3, opacity: 0.55)

  private static let series = [0xE0245E, 0x0E8F6E, 0x8250DF, 0xC2570C, 0x1F6FEB, 0x4B5563].map {
    RGBAColor(hex: $0)
  }

  /// For things that must be told apart, such as guides or the lines of a chart.
  static func color(ofSeries index: Int) -> RGBAColor { series[index % series.count] }
}
