extension NodeKind {
  /// Throws an error whose path is the key of the first number out of range.
  package func validate() throws(TypometerError) {
    switch self {
    case .box(let box):
      try box.width.validate(key: "width")
      try box.height.validate(key: "height")
    case .spacer(let minLength):
      try Limits.signedLength.check(minLength, at: "minLength")
    case .stack(let stack): try Limits.signedLength.check(stack.spacing, at: "spacing")
    case .grid(let grid):
      try Limits.signedLength.check(grid.horizontalSpacing, at: "horizontalSpacing")
      try Limits.signedLength.check(grid.verticalSpacing, at: "verticalSpacing")
    case .fixedFrame(let frame):
      try Limits.signedLength.check(frame.width, at: "width")
      try Limits.signedLength.check(frame.height, at: "height")
    case .flexibleFrame(let frame):
      try frame.width.validate(dimension: "Width")
      try frame.height.validate(dimension: "Height")
    case .padding(let padding):
      let insets = padding.insets
      try Limits.signedLength.check(insets.top.native, at: "top")
      try Limits.signedLength.check(insets.leading.native, at: "leading")
      try Limits.signedLength.check(insets.bottom.native, at: "bottom")
      try Limits.signedLength.check(insets.trailing.native, at: "trailing")
    case .offset(let point), .position(let point):
      try Limits.signedLength.check(point.x, at: "x")
      try Limits.signedLength.check(point.y, at: "y")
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
      .padding(Padding(insets: EdgeInsets()))
    default: self
    }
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
