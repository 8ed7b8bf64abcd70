/// An sRGB colour, with each component from 0 to 1.
public struct RGBAColor: Hashable, Sendable {
  /// The red component.
  public let red: Double
  /// The green component.
  public let green: Double
  /// The blue component.
  public let blue: Double
  /// The opacity, where 0 is clear.
  public let opacity: Double

  /// Creates a colour, clamping each component to its range.
  public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
    func clamped(_ value: Double) -> Double { value > 0 ? min(value, 1) : 0 }
    self.red = clamped(red)
    self.green = clamped(green)
    self.blue = clamped(blue)
    self.opacity = clamped(opacity)
  }
}

extension RGBAColor {
  /// Creates a colour from `0xrrggbb`.
  package init(hex: UInt32, opacity: Double = 1) {
    func component(_ shift: UInt32) -> Double { Double(hex >> shift & 0xFF) / 255 }
    self.init(red: component(16), green: component(8), blue: component(0), opacity: opacity)
  }

  /// SwiftUI's colour names, with values close to iOS's light appearance.
  package enum Name: String, CaseIterable, Sendable {
    case black, blue, brown, clear, cyan, gray, green, indigo, mint, orange, pink, purple, red
    case teal, white, yellow, primary, secondary, accentColor
  }

  package init(_ name: Name) {
    switch name {
    case .black, .primary: self.init(hex: 0x000000)
    case .blue, .accentColor: self.init(hex: 0x007AFF)
    case .brown: self.init(hex: 0xA2845E)
    case .clear: self.init(hex: 0x000000, opacity: 0)
    case .cyan: self.init(hex: 0x32ADE6)
    case .gray: self.init(hex: 0x8E8E93)
    case .green: self.init(hex: 0x34C759)
    case .indigo: self.init(hex: 0x5856D6)
    case .mint: self.init(hex: 0x00C7BE)
    case .orange: self.init(hex: 0xFF9500)
    case .pink: self.init(hex: 0xFF2D55)
    case .purple: self.init(hex: 0xAF52DE)
    case .red: self.init(hex: 0xFF3B30)
    case .teal: self.init(hex: 0x30B0C7)
    case .white: self.init(hex: 0xFFFFFF)
    case .yellow: self.init(hex: 0xFFCC00)
    case .secondary: self.init(hex: 0x3C3C43, opacity: 0.6)
    }
  }
}
