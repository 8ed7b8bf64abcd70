/// The slack in every test of whether something fits, which absorbs floating-point error.
@inlinable package var fitTolerance: Double { 1e-6 }

/// Rounding to a display's pixels.
package struct PixelGrid: Hashable, Sendable {
  /// Pixels per point.
  package let scale: Double

  package init(scale: Double) { self.scale = scale }

  /// The nearest pixel boundary; halves go up.
  package func nearest(_ length: Double) -> Double {
    (length * scale + 0.5).rounded(.down) / scale
  }

  /// The next pixel boundary, unless `length` is on one but for floating-point error.
  package func roundingUp(_ length: Double) -> Double {
    // Adding zero turns the -0 that an empty length rounds to into 0.
    ((length - fitTolerance) * scale).rounded(.up) / scale + 0
  }
}
