/// The face that answers a request, with its axes set for the weight and slant asked for.
package struct StyledFace: Hashable, Sendable {
  package let face: Face
  /// The style asked for, which fallback fonts follow even where this face falls short of it.
  package let style: FaceStyle
  private(set) var coordinates: [Double]

  /// A face at `style`, as far as its axes reach, starting from one of its named instances.
  init(_ face: Face, style: FaceStyle, from instance: Face.NamedInstance? = nil) {
    self.face = face
    self.style = style
    coordinates = instance?.coordinates ?? face.axes.map(\.defaultValue)
    set(.weight, to: style.weight)
    guard style.isItalic, !face.style.isItalic, instance == nil else { return }
    if face.axisIndex(.italic) != nil {
      set(.italic, to: 1)
    } else {
      set(.slant, to: Self.obliqueAngle)
    }
  }

  /// CSS's default for `oblique`; OpenType counts a lean to the right as negative.
  private static let obliqueAngle: Double = -14

  /// The coordinates at a point size. A variation whose axis the face lacks does nothing.
  package func coordinates(opticalSize: Double, variations: [String: Double]) -> [Double] {
    var varied = self
    varied.set(.opticalSize, to: opticalSize)
    for (index, axis) in face.axes.enumerated() {
      if let value = face.value(for: axis.tag, in: variations) {
        varied.coordinates[index] = axis.range.nearest(to: value)
      }
    }
    return varied.coordinates
  }

  private mutating func set(_ tag: OpenTypeTag, to value: Double) {
    guard let index = face.axisIndex(tag) else { return }
    coordinates[index] = face.axes[index].range.nearest(to: value)
  }
}

extension Face {
  /// The value that `variations` gives one of the face's axes. Another letter case will do, unless
  /// that is the tag of another of its axes.
  package func value(for tag: String, in variations: [String: Double]) -> Double? {
    variations[tag]
      ?? variations.sorted(by: <).first { name, _ in
        name.lowercased() == tag.lowercased() && !axes.contains { $0.tag == name }
      }?.value
  }

  /// The style of one of the face's named instances, or its own.
  func style(of instance: NamedInstance?) -> FaceStyle {
    func value(_ tag: OpenTypeTag) -> Double? {
      axisIndex(tag).flatMap { instance?.coordinates[$0] }
    }
    return FaceStyle(
      weight: value(.weight) ?? style.weight,
      isItalic: style.isItalic || value(.italic) ?? 0 != 0 || value(.slant) ?? 0 != 0)
  }
}
