import Typometer
package import TypometerIO

extension MeasureAnswer: JSONWritable {
  package func write(to writer: inout JSONWriter) { writer.object { writeFields(to: &$0) } }

  /// The members alone, for an object that has others too.
  package func writeFields(to writer: inout JSONWriter) {
    if let id { writer.field("id", id) }
    writer.field("width", measurement.width)
    let format = measurement.labelFormat
    writer.write(sameFor: format, slot: 0) { writer in
      writer.field("height", measurement.height)
      writer.field("firstBaseline", measurement.firstBaseline)
      writer.field("lastBaseline", measurement.lastBaseline)
      writer.field("size", measurement.size)
      writer.field("capHeight", measurement.capHeight)
      writer.field("xHeight", measurement.xHeight)
    }
    writer.field("idealWidth", idealWidth)
    writer.field("minWidth", minWidth)
    writer.write(sameFor: format, slot: 1) { writer in
      writer.field("truncated", measurement.isTruncated)
      writer.field("scaleFactor", measurement.scaleFactor)
      writer.field("brokenWords", measurement.brokenWords)
      writer.field("estimated", measurement.isEstimated)
      writer.key("missing")
      writer.array(measurement.missing) { $0.write($1) }
      writer.key("fonts")
      writer.write(sameFor: measurement.onlyFont, slot: 2) { writer in
        writer.array(measurement.fonts) { writer, font in writer.object(font.writeFields) }
      }
    }
    writer.key("lines")
    writer.array(0..<measurement.lineCount) { writer, index in
      writer.object { writer in
        measurement.line(at: index).writeFields(to: &writer, labelFormat: format)
        glyphs?.writeFields(ofLine: index, to: &writer)
      }
    }
    if let boxes {
      writer.key("boxes")
      writer.array(boxes) { writer, box in
        writer.object {
          $0.field("span", box.spanIndex)
          box.frame.writeFields(to: &$0)
        }
      }
    }
    if let glyphs {
      writer.key("ink")
      if let ink = glyphs.ink { writer.object(ink.writeFields) } else { writer.writeNull() }
    }
    if let hit {
      writer.field("offset", hit.position.offset)
      writer.field("affinity", hit.position.affinity.rawValue)
    }
  }
}

extension TextLine {
  fileprivate func writeFields(to writer: inout JSONWriter, labelFormat: AnyObject?) {
    let range = range
    writer.field("start", range.lowerBound)
    writer.field("end", range.upperBound)
    writer.field("text", text)
    writer.field("x", x)
    writer.field("width", width)
    writer.write(sameFor: labelFormat, slot: 3) { writer in
      writer.field("baseline", baseline)
      writer.field("ascent", ascent)
      writer.field("descent", descent)
    }
  }
}

extension GlyphLayout {
  fileprivate func writeFields(ofLine index: Int, to writer: inout JSONWriter) {
    writer.key("runs")
    writer.array(lines[index]) { writer, run in writer.object(run.writeFields) }
    guard !decorations[index].isEmpty else { return }
    writer.key("decorations")
    writer.array(decorations[index]) { writer, decoration in
      writer.object {
        $0.field("kind", decoration.kind.rawValue)
        decoration.frame.writeFields(to: &$0)
      }
    }
  }
}

extension GlyphRun {
  fileprivate func writeFields(to writer: inout JSONWriter) {
    writer.field("font", fontIndex)
    writer.field("size", size)
    writer.field("variations", variations)
    writer.key("glyphs")
    writer.array(glyphs) { writer, glyph in
      writer.object {
        $0.field("id", glyph.id)
        $0.field("x", glyph.x)
        $0.field("y", glyph.y)
        $0.field("advance", glyph.advance)
        $0.field("cluster", glyph.cluster)
      }
    }
  }
}

extension TextRect {
  fileprivate func writeFields(to writer: inout JSONWriter) {
    writer.field("x", x)
    writer.field("y", y)
    writer.field("width", width)
    writer.field("height", height)
  }
}

// The generic `field` cannot be specialised from this module. An answer has some twenty fields,
// so these plain forms are worth having, and inlined they copy keys of a known length.
extension JSONWriter {
  @inline(__always)
  fileprivate mutating func field(_ name: StaticString, _ value: Double) {
    key(name)
    write(value)
  }

  @inline(__always)
  fileprivate mutating func field(_ name: StaticString, _ value: Int) { field(name, Double(value)) }

  @inline(__always)
  fileprivate mutating func field(_ name: StaticString, _ value: Bool) {
    key(name)
    write(value)
  }

  @inline(__always)
  fileprivate mutating func field(_ name: StaticString, _ value: String) {
    key(name)
    write(value)
  }
}
