package import Typometer
package import TypometerIO

/// What the command says about one font: in font units, or in points at a size.
package struct FontAnswer: JSONWritable {
  package let details: FontDetails
  package let size: Double?

  package init(_ details: FontDetails, size: Double?) {
    (self.details, self.size) = (details, size)
  }

  package var font: FontDescription { details.description }

  /// The vertical metrics, under their JSON keys.
  package var metrics: [(name: String, value: Double, source: String)] {
    [
      ("ascent", font.ascent, font.sources.lineMetrics),
      ("descent", font.descent, font.sources.lineMetrics),
      ("lineGap", font.lineGap, font.sources.lineMetrics),
      ("capHeight", font.capHeight, font.sources.capHeight),
      ("xHeight", font.xHeight, font.sources.xHeight),
    ].map { (name: String, units: Double, source: FontDescription.Source) in
      (name, units * (size ?? unitsPerEm) / unitsPerEm, source.rawValue)
    }
  }

  /// The file's three sets of line metrics, each with the rules that read it.
  package var metricsSets: [(name: String, metrics: LineMetrics?, rules: [String])] {
    details.metricsSets.map { set in
      let rules = TextRules.allCases.filter {
        $0 == .ios || $0 == .macos ? set.servesAsHhea : set.isPreferred
      }
      let metrics = set.metrics?.scaled(to: size ?? unitsPerEm, unitsPerEm: unitsPerEm)
      return (set.name, metrics, rules.map(\.rawValue))
    }
  }

  private var unitsPerEm: Double { Double(font.unitsPerEm) }

  package func write(to writer: inout JSONWriter) {
    writer.object { writer in
      font.identity.writeFields(to: &writer)
      writer.field("postScriptName", font.postScriptName)
      writer.field("unitsPerEm", font.unitsPerEm)
      if let size { writer.field("size", size) }
      writeMetrics(to: &writer)
      writer.key("axes")
      writer.array(font.axes) { writer, axis in
        writer.object {
          $0.field("tag", axis.tag)
          $0.field("min", axis.range.lowerBound)
          $0.field("default", axis.defaultValue)
          $0.field("max", axis.range.upperBound)
        }
      }
      writer.field("features", font.features)
      writer.field("styles", details.styles)
      writer.key("instances")
      writer.array(details.instances) { writer, instance in
        writer.object {
          $0.field("style", instance.style)
          $0.field("postScriptName", instance.postScriptName)
          $0.field("variations", instance.variations)
        }
      }
      writer.key("faces")
      writer.array(details.faces) { writer, face in writer.object(face.writeFields) }
    }
  }

  private func writeMetrics(to writer: inout JSONWriter) {
    for metric in metrics {
      writer.key(escaping: metric.name)
      writer.write(metric.value)
    }
    writer.field("sources", Dictionary(uniqueKeysWithValues: metrics.map { ($0.name, $0.source) }))
    writer.key("lineMetrics")
    writer.object { writer in
      for (name, metrics, rules) in metricsSets {
        writer.key(escaping: name)
        guard let metrics else {
          writer.writeNull()
          continue
        }
        writer.object {
          $0.field("ascent", metrics.ascent)
          $0.field("descent", metrics.descent)
          $0.field("lineGap", metrics.lineGap)
          $0.field("rules", rules)
        }
      }
    }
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
