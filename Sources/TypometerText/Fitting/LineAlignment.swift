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
      let isFlushRight = (alignment == .trailing) != text.isRightToLeft(at: lines[index].start)
      lines[index].x = alignment == .center ? spare / 2 : isFlushRight ? spare : 0
    }
    return width
  }
}

extension PreparedText {
  /// The direction of the paragraph that holds a grapheme.
  @inline(__always)
  func isRightToLeft(at grapheme: Int) -> Bool {
    analysis.run(at: grapheme)?.isInRightToLeftParagraph ?? (format.options.direction == .rtl)
  }
}
