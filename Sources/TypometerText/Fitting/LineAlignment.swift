extension Ruler {
  /// Places lines across their box, and returns the box's width.
  func align(_ lines: inout [Line], proposal: Double) -> Double {
    let (alignment, conventions) = (text.format.options.alignment, text.format.conventions)
    var width = 0.0
    if alignment == .justified, proposal.isFinite {
      for index in lines.indices { lines[index].justify(to: proposal, in: text) }
      width = proposal
    } else {
      for index in lines.indices {
        let countsSpaces = conventions.countsSpacesAtWraps || lines[index].ending.endsParagraph
        width = max(width, countsSpaces ? widthWithSpaces(of: lines[index]) : lines[index].width)
      }
      width = min(width, proposal)
    }
    width = conventions.pixels?.roundingUp(width) ?? width

    for index in lines.indices {
      let spare = width - lines[index].width - lines[index].stretch
      let isRightToLeft = text.isRightToLeft(at: lines[index].start)
      lines[index].x = alignment.offset(spare: spare, isRightToLeft: isRightToLeft)
    }
    return width
  }
}

extension TextOptions.Alignment {
  /// How far from the left something sits that leaves `spare` of its room unfilled.
  package func offset(spare: Double, isRightToLeft: Bool) -> Double {
    self == .center ? spare / 2 : (self == .trailing) != isRightToLeft ? spare : 0
  }
}

extension PreparedText {
  /// The direction of the paragraph that holds a grapheme.
  @inline(__always)
  func isRightToLeft(at grapheme: Int) -> Bool {
    analysis.run(at: grapheme)?.isInRightToLeftParagraph ?? (format.options.direction == .rtl)
  }
}
