/// Where a caret is: a UTF-8 offset, and the side of it that the caret stays with.
///
/// The side matters where a line wraps and where two directions meet.
public struct TextPosition: Hashable, Sendable {
  /// The side of an offset that a caret stays with.
  public enum Affinity: String, Sendable {
    /// The grapheme before it, so at a wrap the earlier line.
    case upstream
    /// The grapheme after it, so at a wrap the later line.
    case downstream
  }

  /// The offset in UTF-8 bytes.
  public var offset: Int
  /// The side of the offset that the caret stays with.
  public var affinity: Affinity

  /// Creates a position.
  public init(offset: Int, affinity: Affinity = .downstream) {
    self.offset = offset
    self.affinity = affinity
  }
}

/// A way that a key moves a caret. Left and right are as they appear, in any direction of text.
@nonexhaustive public enum CaretMovement: Sendable {
  /// Left by one grapheme.
  case left
  /// Right by one grapheme.
  case right
  /// Left, to the far side of a word.
  case wordLeft
  /// Right, to the far side of a word.
  case wordRight
  /// To the line above, or from the first line to the start of the text.
  case up
  /// To the line below, or from the last line to the end of the text.
  case down
  /// To where the line's reading starts.
  case lineStart
  /// To where the line's reading ends.
  case lineEnd
}

extension HitMap {
  /// The position nearest to a point. A point past the end of a wrapped line stays on that line.
  public func position(x: Double, y: Double) -> TextPosition { line(atY: y).position(nearest: x) }

  /// The caret at a position: as tall as its line, with no width, and inside the proposed width.
  public func caret(at position: TextPosition) -> TextRect {
    let line = lines[lineIndex(of: position)]
    return line.rectangle(from: line.x(of: position), to: line.x(of: position))
  }

  /// Where a caret goes when it moves. At an end of the text, it stays.
  ///
  /// - Parameters:
  ///   - position: Where the caret is.
  ///   - movement: How it moves.
  ///   - preferredX: The x to keep when moving up or down, which an editor remembers from the first
  ///     of several such moves; the caret's own if nil.
  /// - Returns: The new position.
  public func position(
    from position: TextPosition, moving movement: CaretMovement, preferredX: Double? = nil
  ) -> TextPosition {
    let index = lineIndex(of: position)
    let line = lines[index]
    var x: Double { preferredX ?? line.x(of: position) }
    switch movement {
    case .left, .right: return step(from: position, toRight: movement == .right)?.to ?? position
    case .wordLeft, .wordRight: return wordEdge(from: position, toRight: movement == .wordRight)
    case .up: return index > 0 ? lines[index - 1].position(nearest: x) : line.start
    case .down: return index < lines.count - 1 ? lines[index + 1].position(nearest: x) : line.end
    case .lineStart: return line.start
    case .lineEnd: return line.end
    }
  }

  private func lineIndex(of position: TextPosition) -> Int {
    let index = lineIndex(holding: position.offset)
    let staysAbove =
      position.affinity == .upstream && index > 0 && lines[index - 1].wraps
      && position.offset == lines[index].offsets.lowerBound
    return staysAbove ? index - 1 : index
  }

  /// One step to a side, with the offsets that it crosses. Nil at an end of the text.
  private func step(from position: TextPosition, toRight: Bool)
    -> (to: TextPosition, crossed: Range<Int>?)?
  {
    let index = lineIndex(of: position)
    let line = lines[index]
    let next = line.place(of: position) - (toRight ? 0 : 1)
    if line.steps.indices.contains(next) {
      let cell = line.steps[next]
      return (line.simplest(cell.position(atRight: toRight)), cell.offsets)
    }
    if toRight != line.isRightToLeft {
      return index + 1 < lines.count ? (lines[index + 1].start, nil) : nil
    }
    return index > 0 ? (lines[index - 1].end, nil) : nil
  }

  private func wordEdge(from start: TextPosition, toRight: Bool) -> TextPosition {
    var (position, toRight) = (start, toRight)
    while let (next, crossed) = step(from: position, toRight: toRight) {
      // The caret keeps going forward, or back, through a paragraph of the other direction.
      if lines[lineIndex(of: next)].isRightToLeft != lines[lineIndex(of: position)].isRightToLeft {
        toRight.toggle()
      }
      position = next
      guard let crossed,
        let word = words[words.partitionIndex { $0.upperBound > crossed.lowerBound }...].first,
        word.overlaps(crossed)
      else { continue }
      if next.offset <= word.lowerBound || next.offset >= word.upperBound { break }
    }
    return position
  }
}
