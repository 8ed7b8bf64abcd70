/// A `CGSize` as the engine works with it: in `Double`, and by axis.
package struct Size: Equatable, Sendable {
  package var width: Double
  package var height: Double

  package init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }

  package init(_ size: CGSize) { self.init(width: size.width.native, height: size.height.native) }

  package init(_ length: (Axis) -> Double) {
    self.init(width: length(.horizontal), height: length(.vertical))
  }

  package static let zero = Size(width: 0, height: 0)

  package subscript(axis: Axis) -> Double { axis == .horizontal ? width : height }

  var isFinite: Bool { width.isFinite && height.isFinite }
}

/// A `CGPoint` as the engine works with it: in `Double`, and by axis.
package struct Point: Equatable, Sendable {
  package var x: Double
  package var y: Double

  package init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  package init(_ position: (Axis) -> Double) {
    self.init(x: position(.horizontal), y: position(.vertical))
  }

  static let zero = Point(x: 0, y: 0)

  package subscript(axis: Axis) -> Double {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }
}

extension CGSize {
  package init(_ size: Size) { self.init(width: size.width, height: size.height) }
}

extension Double {
  /// The difference, which between equal infinities is 0: two infinite views line up at the start.
  func less(_ other: Double) -> Double { self == other ? 0 : self - other }

  /// The product, which for none of an infinite length is 0.
  func times(_ fraction: Double) -> Double { fraction == 0 ? 0 : self * fraction }
}
