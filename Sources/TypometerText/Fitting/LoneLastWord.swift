extension LineBreaker {
  /// Apple's rule for a paragraph of two lines whose second is one word: the word before comes
  /// down to join it, if that fits and evens the lines out.
  func avoidLoneLastWord(_ first: inout Line, _ second: inout Line) {
    func followsSpace(_ index: Int) -> Bool { analysis.graphemes[index - 1].kind == .space }
    guard first.ending == .wrap, followsSpace(first.end),
      !second.content.contains(where: { analysis.graphemes[$0].kind.hangs })
    else { return }

    let inside = analysis.breaks.partitionIndex { $0.contentEnd > first.start }..<first.nextBreak
    guard
      let earlier = inside.dropLast().last(where: { followsSpace(Int(analysis.breaks[$0].end)) })
    else { return }
    let upper = line(from: first.start, toBreak: earlier)
    let lower = line(from: upper.end, toBreak: second.nextBreak - 1)
    guard fits(lower), abs(upper.width - lower.width) < abs(first.width - second.width) else {
      return
    }
    // Offered the narrower box, a word with a hyphen or a slash could send its first part back
    // up. Such a word stays where it is, so that a text keeps its lines at its own width.
    let box = max(ruler.widthWithSpaces(of: upper), ruler.widthWithSpaces(of: lower))
    let width = ruler.text.format.conventions.pixels?.roundingUp(box) ?? box
    let again = LineBreaker(ruler: ruler, width: width).line(
      from: first.start, firstBreak: inside.lowerBound)
    if again.end <= upper.end || again.end >= first.end { (first, second) = (upper, lower) }
  }
}
