internal import CTypometerICU

/// ICU's implementation of the bidirectional algorithm.
final class BidiResolver {
  private let handle: OpaquePointer

  init() {
    guard let handle = typometer_bidi_open() else { fatalError("ICU ran out of memory") }
    self.handle = handle
  }

  deinit { typometer_bidi_close(handle) }

  /// Writes the levels of one paragraph of `text` to the same range of `levels`.
  ///
  /// - Returns: The paragraph's own level.
  func resolve(
    _ paragraph: Range<Int>, of text: [UInt16], direction: TextOptions.Direction,
    into levels: inout [UInt8]
  ) -> UInt8 {
    let requested: Int32 =
      switch direction {
      case .ltr: 0
      case .rtl: 1
      case .auto: -1
      }
    let level = text[paragraph].withUnsafeBufferPointer { units in
      levels.withUnsafeMutableBufferPointer { levels -> Int32 in
        guard let start = units.baseAddress,
          let result = UnsafeMutableBufferPointer(rebasing: levels[paragraph]).baseAddress
        else { return 0 }
        return typometer_bidi_levels(handle, start, Int32(units.count), requested, result)
      }
    }
    guard level >= 0 else { fatalError("ICU ran out of memory") }
    return UInt8(level)
  }

  /// The indices of items with these levels, from left to right.
  static func visualOrder(of levels: [UInt8]) -> [Int] {
    var order = Array(0..<Int32(levels.count))
    typometer_bidi_visual_order(levels, Int32(levels.count), &order)
    return order.map(Int.init)
  }
}
