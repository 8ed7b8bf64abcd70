extension Face {
  /// The face's identity, under the name of the style at `coordinates`.
  func identity(at coordinates: [Double]) -> FontIdentity {
    FontIdentity(
      family: identity.family, style: styleName(at: coordinates), file: identity.file, index: index,
      bundled: identity.bundled)
  }

  /// The named instance at `coordinates`, whatever its optical size.
  func namedInstance(at coordinates: [Double]) -> NamedInstance? {
    let optical = axisIndex(.opticalSize)
    return namedInstances.first { instance in
      coordinates.indices.allSatisfy {
        $0 == optical || instance.coordinates[$0] == coordinates[$0]
      }
    }
  }

  /// The font's own name for the point, or else for its weight, or else `Weight 650`.
  private func styleName(at coordinates: [Double]) -> String {
    if let name = namedInstance(at: coordinates)?.style { return name }
    guard let axis = axisIndex(.weight), coordinates[axis] != axes[axis].defaultValue else {
      return identity.style
    }
    var plain = axes.map(\.defaultValue)
    plain[axis] = coordinates[axis]
    let isItalic = style(
      of: NamedInstance(style: nil, postScriptName: nil, coordinates: coordinates)
    ).isItalic
    let name = isItalic == style.isItalic ? namedInstance(at: plain)?.style : nil
    return name ?? "Weight \(shortNumber(coordinates[axis]))\(isItalic ? " Italic" : "")"
  }
}
