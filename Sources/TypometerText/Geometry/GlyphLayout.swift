/// The glyphs of a measured text: all that a renderer needs to draw it.
public struct GlyphLayout: Sendable {
  /// For each line, its runs from left to right.
  public let lines: [[GlyphRun]]
  /// For each line, its underlines and then its strikethroughs, from left to right.
  public let decorations: [[TextDecoration]]
  /// The rectangle that the glyphs and decorations paint; nil if they paint nothing.
  public let ink: TextRect?
}

/// Glyphs that share a font, a size and a colour.
public struct GlyphRun: Sendable {
  /// An index into the measurement's ``TextMeasurement/fonts``.
  public let fontIndex: Int
  /// The point size.
  public let size: Double
  /// The span's colour, if it has one.
  public let color: RGBAColor?
  /// The glyphs from left to right.
  public let glyphs: [Glyph]

  package let instance: FontInstance
  package let isRightToLeft: Bool
  /// The text that was shaped, with any ellipsis or hyphen.
  package let shownText: String
  /// For each of `glyphs`, the UTF-8 offsets in `shownText` of its cluster's characters.
  package let clusters: [Range<Int>]

  /// The value of each of the font's axes, by tag.
  public var variations: [String: Double] { instance.variations }
}

/// One glyph in its place.
public struct Glyph: Hashable, Sendable {
  /// The glyph's index in its font.
  public let id: Int
  /// The x of its origin in the text's box.
  public let x: Double
  /// The y of its origin, down from the top of the text's box.
  public let y: Double
  /// How far it moves the pen, with any tracking and justification.
  public let advance: Double
  /// The UTF-8 offset of the first character that it draws.
  public let cluster: Int
}

extension Typesetter {
  /// Shapes each line of a measurement into positioned glyphs.
  public func glyphs(of measurement: TextMeasurement) -> GlyphLayout {
    let fontIndices = Dictionary(zip(measurement.fonts, 0...)) { first, _ in first }
    let text = fittedText(of: measurement)
    let appearances = text.analysis.appearances
    var (lines, decorations) = ([[GlyphRun]](), [[TextDecoration]]())
    for line in measurement.placedLines {
      let runs = placeRuns(of: line, in: text)
      decorations.append(TextDecoration.all(of: runs, on: line, appearances: appearances))
      lines.append(
        runs.flatMap { placed in
          placed.glyphRuns(
            on: line, appearances: appearances,
            fontIndex: fontIndices[placed.font.shaping.instance.identity] ?? 0)
        })
    }
    let ink = decorations.joined().reduce(Self.ink(of: lines.joined())) {
      $0?.union($1.frame) ?? $1.frame
    }
    return GlyphLayout(lines: lines, decorations: decorations, ink: ink)
  }

  private static func ink(of runs: some Sequence<GlyphRun>) -> TextRect? {
    // Finding a variable glyph's bounds means building its outline, so each is found once.
    var known: [ObjectIdentifier: [Int: FontInstance.Bounds?]] = [:]
    var ink: TextRect?
    for run in runs {
      let (font, scale) = (ObjectIdentifier(run.instance), run.size / run.instance.face.unitsPerEm)
      for glyph in run.glyphs {
        let found = known[font]?[glyph.id] ?? run.instance.bounds(of: UInt32(glyph.id))
        known[font, default: [:]][glyph.id] = found
        guard let bounds = found else { continue }
        let painted = TextRect(
          x: glyph.x + bounds.left * scale, y: glyph.y - bounds.top * scale,
          width: bounds.width * scale, height: bounds.height * scale)
        ink = ink?.union(painted) ?? painted
      }
    }
    return ink
  }
}

extension PlacedRun {
  /// How the character at a UTF-8 offset in the run's own text is painted.
  func appearance(at offset: Int, on line: PlacedLine, in appearances: AppearanceRanges)
    -> Appearance
  {
    appearances.appearance(at: line.appearanceOffset(of: offset))
      .inheriting(from: text.format.spans[Int(run.format)].attributes.appearance)
  }

  /// The run from left to right, divided where its colour changes.
  fileprivate func glyphRuns(on line: PlacedLine, appearances: AppearanceRanges, fontIndex: Int)
    -> [GlyphRun]
  {
    let (placed, clusters) = (positionedGlyphs(on: line), clusterOffsets)
    let glyphColors = clusters.map {
      appearance(at: $0.lowerBound, on: line, in: appearances).color
    }
    let starts = clusters.indices.filter { $0 == 0 || glyphColors[$0] != glyphColors[$0 - 1] }
    return zip(starts, starts.dropFirst() + [clusters.count]).map { start, end in
      GlyphRun(
        fontIndex: fontIndex, size: font.size, color: glyphColors[start],
        glyphs: Array(placed[start..<end]), instance: font.shaping.instance,
        isRightToLeft: run.isRightToLeft, shownText: text.text,
        clusters: Array(clusters[start..<end]))
    }
  }

  /// For each glyph from left to right, the UTF-8 offsets of its cluster.
  private var clusterOffsets: [Range<Int>] {
    var offsets: [Range<Int>] = []
    glyphs.forEachCluster(in: graphemes, of: text.analysis.graphemes) { cluster in
      let range = text.analysis.offsets(of: cluster.graphemes)
      offsets += repeatElement(range, count: cluster.glyphs.count)
    }
    return run.isRightToLeft ? offsets.reversed() : offsets
  }

  /// The glyphs from left to right.
  private func positionedGlyphs(on line: PlacedLine) -> [Glyph] {
    let scale = font.pointsPerUnit
    var advances = glyphs.map { $0.advance * scale }
    // Extra room goes to the right of a whole cluster, so that marks stay on their base.
    glyphs.forEachCluster(in: graphemes, of: text.analysis.graphemes) { cluster in
      guard let rightmost = run.isRightToLeft ? cluster.glyphs.first : cluster.glyphs.last else {
        return
      }
      let room = cluster.graphemes.reduce(0) { $0 + widths[$1 - graphemes.lowerBound] }
      advances[rightmost] += room - advances[cluster.glyphs].reduce(0, +)
    }

    var pen = x
    let order = run.isRightToLeft ? Array(glyphs.indices.reversed()) : Array(glyphs.indices)
    return order.map { index in
      let glyph = glyphs[index]
      defer { pen += advances[index] }
      return Glyph(
        id: Int(glyph.id), x: pen + Double(glyph.xOffset) * scale,
        y: line.baseline - font.baselineOffset - Double(glyph.yOffset) * scale,
        advance: advances[index], cluster: cluster(of: glyph, on: line))
    }
  }

  /// A dictionary's hyphen stands for no character, so it joins the cluster of the letter before.
  private func cluster(of glyph: ShapedGlyph, on line: PlacedLine) -> Int {
    let offset = Int(glyph.cluster)
    let isAdded = line.broken.ending == .hyphen && line.displayText?.hidesNothing == true
    return isAdded ? line.appearanceOffset(of: offset) : line.sourceOffset(of: offset)
  }
}
