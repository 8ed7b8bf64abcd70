extension NodeKind {
  /// Throws an error whose path is the key of the first number out of range.
  package func validate() throws(TypometerError) {
    switch self {
    case .box(let box):
      try box.width.validate(key: "width")
      try box.height.validate(key: "height")
    case .spacer(let minLength): try Self.checkSigned(["minLength": minLength])
    case .stack(let stack): try Self.checkSigned(["spacing": stack.spacing])
    case .grid(let grid):
      try Self.checkSigned([
        "horizontalSpacing": grid.horizontalSpacing, "verticalSpacing": grid.verticalSpacing,
      ])
    case .fixedFrame(let frame):
      try Self.checkSigned(["width": frame.width, "height": frame.height])
    case .flexibleFrame(let frame):
      try frame.width.validate(dimension: "Width")
      try frame.height.validate(dimension: "Height")
    case .padding(let insets):
      try Self.checkSigned([
        "top": insets.top.native, "leading": insets.leading.native,
        "bottom": insets.bottom.native, "trailing": insets.trailing.native,
      ])
    case .offset(let point), .position(let point):
      try Self.checkSigned(["x": point.x, "y": point.y])
    case .aspectRatio(let ratio, _): try Limits.positiveLength.check(ratio, at: "ratio")
    default: break
    }
  }

  /// The nearest kind that has no numbers to be out of range.
  package var withoutNumbers: NodeKind {
    switch self {
    case .box: .box(.flexible)
    case .spacer: .spacer(minLength: nil)
    case .stack(let stack): .stack(Stack(alignedOn: stack.guide, spacing: nil))
    case .grid(let grid):
      .grid(GridRule(alignment: grid.alignment, horizontalSpacing: nil, verticalSpacing: nil))
    case .fixedFrame, .flexibleFrame, .padding, .offset, .position, .aspectRatio:
      .padding(EdgeInsets())
    default: self
    }
  }

  private static func checkSigned(_ lengths: KeyValuePairs<String, Double?>) throws(TypometerError)
  {
    for (key, length) in lengths { try Limits.signedLength.check(length, at: key) }
  }
}

extension Box.Length {
  fileprivate func validate(key: String) throws(TypometerError) {
    let isRange = minimum != maximum && !ideal.isNaN
    try Limits.length.check(minimum, at: isRange && minimum != 0 ? "\(key).min" : key)
    try Limits.length.check(ideal, at: isRange ? "\(key).ideal" : key)
    try NumberRange(from: minimum, through: .infinity).check(maximum, at: "\(key).max")
  }
}

extension FlexibleFrame.Bounds {
  fileprivate func validate(dimension: String) throws(TypometerError) {
    try Limits.signedLength.check(minimum, at: "min\(dimension)")
    try Limits.viewProposal.check(ideal, at: "ideal\(dimension)")
    try Limits.viewProposal.check(maximum, at: "max\(dimension)")
  }
}
