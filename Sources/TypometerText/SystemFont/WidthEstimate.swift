/// Turns Inter's advances into San Francisco's, keeping Inter's kerning.
struct WidthEstimate: Sendable {
  struct Parameters: Hashable {
    let weightPosition: Double
    let opticalBlend: Double

    init(weight: Double, size: Double) {
      weightPosition = SanFrancisco.weightPosition.value(at: weight)
      opticalBlend = SanFrancisco.opticalBlend.value(at: size)
    }
  }

  /// By scalar, in Inter's font units.
  private let advances: [UInt32: Double]
  /// Scales the characters that the table lacks.
  private let lowercaseRatio: Double

  init(_ parameters: Parameters, inter: FontInstance, hasTabularDigits: Bool) {
    func atWeight(_ row: SIMD3<Double>) -> Double {
      let extreme = parameters.weightPosition < 0 ? row.x : row.z
      return row.y + (extreme - row.y) * abs(parameters.weightPosition)
    }
    var advances = SanFrancisco.advances.mapValues { text, display in
      let blended = atWeight(text) + (atWeight(display) - atWeight(text)) * parameters.opticalBlend
      return blended * inter.face.unitsPerEm / SanFrancisco.unitsPerEm
    }
    if hasTabularDigits {
      // The table has only the proportional digits, so all are taken to be as wide as zero.
      for digit in Self.scalars("1", "9") { advances[digit] = advances[Unicode.Scalar("0").value] }
    }
    let lowercase = Self.scalars("a", "z")
    let interTotal = lowercase.compactMap(inter.face.glyph).map(inter.nominalAdvance).reduce(0, +)
    self.advances = advances
    lowercaseRatio = lowercase.compactMap { advances[$0] }.reduce(0, +) / interTotal
  }

  /// The estimate for a cluster that starts with `scalar` and is `nominal` wide in Inter.
  func advance(of scalar: UInt32, nominal: Double) -> Double {
    if let recorded = advances[Normalization.base(of: scalar)] { return recorded }
    let isCyrillic = ScalarTraits(of: scalar).script == Script.cyrillic
    return nominal * lowercaseRatio * (isCyrillic ? SanFrancisco.cyrillicScale : 1)
  }

  private static func scalars(_ first: Unicode.Scalar, _ last: Unicode.Scalar) -> ClosedRange<
    UInt32
  > {
    first.value...last.value
  }
}
