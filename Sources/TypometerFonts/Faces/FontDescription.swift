/// Which face a font is, and where a renderer can load it from.
public struct FontIdentity: Hashable, Sendable {
  /// The family name, such as `Noto Sans`.
  public let family: String
  /// The name within the family, such as `Bold Italic`.
  public let style: String
  /// The path of the font file, or nil for a bundled font.
  public let file: String?
  /// The face's position in a collection; 0 in other files.
  public let index: Int
  let bundled: BundledFont?
}

/// What a font file says of one face. Lengths are in font units.
public struct FontDescription: Hashable, Sendable {
  /// One axis of a variable font.
  public struct Axis: Hashable, Sendable {
    /// The OpenType tag, such as `wght`.
    public let tag: String
    /// The values that the axis spans.
    public let range: ClosedRange<Double>
    /// The value that applies when none is set.
    public let defaultValue: Double
  }

  /// Where a metric came from.
  @nonexhaustive public enum Source: String, Sendable {
    /// The horizontal header table.
    case hhea
    /// The OS/2 table.
    case os2 = "OS/2"
    /// The outline of H or of x.
    case outline
    /// Nowhere: the font lacks it, and a conventional value stands in.
    case assumed
  }

  /// Where each metric came from.
  public struct Sources: Hashable, Sendable {
    /// The source of the ascent, the descent and the line gap.
    public let lineMetrics: Source
    /// The source of the cap height.
    public let capHeight: Source
    /// The source of the x-height.
    public let xHeight: Source
  }

  /// The face's names and file.
  public let identity: FontIdentity
  /// The name that selects this face alone, if it has one.
  public let postScriptName: String?
  /// The font units in one em.
  public let unitsPerEm: Int
  /// How far a line reaches above the baseline.
  public let ascent: Double
  /// How far a line reaches below the baseline, as a positive number.
  public let descent: Double
  /// The gap that the font asks for between lines.
  public let lineGap: Double
  /// The height of a flat capital letter.
  public let capHeight: Double
  /// The height of a flat lowercase letter.
  public let xHeight: Double
  /// Where the metrics came from.
  public let sources: Sources
  /// The variation axes; empty for a static font.
  public let axes: [Axis]
  /// The tags of the OpenType features that the face has, sorted.
  public let features: [String]
}

extension FontDescription {
  init(of face: Face, at coordinates: [Double]) {
    let instance = FontInstance(face: face, coordinates: coordinates)
    let named =
      face.namedInstances.first { $0.coordinates == coordinates }
      ?? face.namedInstance(at: coordinates)
    let metrics = instance.metrics
    self.init(
      identity: instance.identity, postScriptName: named?.postScriptName ?? face.postScriptName,
      unitsPerEm: Int(face.unitsPerEm), ascent: metrics.preferred.ascent,
      descent: metrics.preferred.descent, lineGap: metrics.preferred.lineGap,
      capHeight: metrics.capHeight, xHeight: metrics.xHeight, sources: metrics.sources,
      axes: face.axes, features: face.featureTags)
  }
}
