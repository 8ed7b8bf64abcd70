package import Typometer
package import TypometerIO

extension FontDescription {
  package func writeFields(to writer: inout JSONWriter) {
    identity.writeFields(to: &writer)
    writer.field("postScriptName", postScriptName)
    writer.field("unitsPerEm", unitsPerEm)
    for metric in metrics {
      writer.key(escaping: metric.name)
      writer.write(metric.value)
    }
    writer.field("sources", Dictionary(uniqueKeysWithValues: metrics.map { ($0.name, $0.source) }))
    writer.key("axes")
    writer.array(axes) { writer, axis in
      writer.object {
        $0.field("tag", axis.tag)
        $0.field("min", axis.range.lowerBound)
        $0.field("default", axis.defaultValue)
        $0.field("max", axis.range.upperBound)
      }
    }
    writer.field("features", features)
  }

  /// The vertical metrics, in font units, under their JSON keys.
  package var metrics: [(name: String, value: Double, source: String)] {
    [
      ("ascent", ascent, sources.lineMetrics.rawValue),
      ("descent", descent, sources.lineMetrics.rawValue),
      ("lineGap", lineGap, sources.lineMetrics.rawValue),
      ("capHeight", capHeight, sources.capHeight.rawValue),
      ("xHeight", xHeight, sources.xHeight.rawValue),
    ]
  }
}

extension FontIdentity {
  func writeFields(to writer: inout JSONWriter) {
    writer.field("family", family)
    writer.field("style", style)
    writer.field("file", file)
    writer.field("index", index)
  }
}
