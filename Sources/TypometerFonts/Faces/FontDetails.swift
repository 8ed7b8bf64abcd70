/// A face's description, and what else its file and its family hold.
package struct FontDetails: Sendable {
  /// A point in a variable font's design space that its maker has named.
  package struct Instance: Sendable {
    package let style: String?
    package let postScriptName: String?
    package let variations: [String: Double]
  }

  /// One of the three sets of line metrics in a font file, as stored: without variations.
  package struct MetricsSet: Sendable {
    package let name: String
    /// Nil if the file has none, or only zeros.
    package let metrics: LineMetrics?
    /// Whether it is the source of ``FontMetrics/preferred``.
    package let isPreferred: Bool
    /// Whether it is the source of ``FontMetrics/hhea``.
    package let servesAsHhea: Bool
  }

  package let description: FontDescription
  package let isItalic: Bool
  package let metricsSets: [MetricsSet]
  /// Each once.
  package let styles: [String]
  package let instances: [Instance]
  /// Every face in the file, which has several if it is a collection.
  package let faces: [FontIdentity]

  /// Without `styles`, the family is whatever the file holds of it.
  init(of face: Face, at coordinates: [Double], styles: [String]?) throws(TypometerError) {
    description = FontDescription(of: face, at: coordinates)
    isItalic = face.style.isItalic
    instances = face.namedInstances.map { instance in
      Instance(
        style: instance.style, postScriptName: face.postScriptNames(of: instance).first,
        variations: Dictionary(zip(face.axes.map(\.tag), instance.coordinates)) { first, _ in first
        })
    }
    faces = try (0..<face.file.faceCount).map { index throws(TypometerError) in
      try Face(file: face.file, index: index).identity
    }
    let inFile =
      instances.isEmpty
      ? faces.filter { $0.family == face.identity.family }.map(\.style)
      : instances.compactMap(\.style)
    var seen: Set<String> = []
    self.styles = (styles ?? inFile).filter { seen.insert($0).inserted }

    let tables = face.lineMetrics
    let sets = [("hhea", tables.hhea), ("typo", tables.typo), ("windows", tables.windows)]
    let first = sets.first { $0.1 != nil }?.0
    let preferred = tables.prefersTypo && tables.typo != nil ? "typo" : first
    metricsSets = sets.map {
      MetricsSet(name: $0, metrics: $1, isPreferred: $0 == preferred, servesAsHhea: $0 == first)
    }
  }
}
