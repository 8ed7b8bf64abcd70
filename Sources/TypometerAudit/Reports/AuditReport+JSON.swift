import Typometer
import TypometerIO

extension AuditReport {
  /// One line for each finding, then one for the summary.
  package func jsonLines(withCoverage: Bool = false) -> [UInt8] {
    var writer = JSONWriter()
    for finding in findings { writer.line { finding.write(to: &$0) } }
    if withCoverage { coverage?.write(to: &writer) }
    writer.line { writer in
      writer.object { writer in
        writer.key("summary")
        writer.object {
          $0.field("keys", keys)
          $0.field("languages", languages.count)
          $0.field("checked", counts.checked)
          $0.field("skipped", counts.skipped)
          $0.field("untranslated", counts.untranslated)
          $0.field("unboxed", counts.unboxed)
          $0.field("findings", findings.count)
          $0.field("baselined", baselined)
          guard let coverage else { return }
          $0.field("placed", coverage.count(of: .placed))
          $0.field("system", coverage.count(of: .system))
          $0.field("unreached", coverage.count(of: .unreached))
          $0.field("obsolete", coverage.count(of: .obsolete))
          $0.field("unmendableWords", coverage.unmendableWordCount)
        }
      }
    }
    return writer.bytes
  }
}

extension Finding {
  fileprivate func write(to writer: inout JSONWriter) {
    writer.object {
      $0.field("kind", kind.rawValue)
      $0.field("file", subject.file)
      $0.field("line", subject.line)
      $0.field("key", key)
      $0.field("language", subject.language)
      $0.field("variant", variant)
      $0.field("text", subject.text)
      $0.field("shown", fitFailure?.shown)
      $0.field("from", fitFailure?.from.rawValue)
      $0.field("sourceFrom", sourceFrom?.rawValue)
      $0.field("width", fitFailure?.width)
      $0.field("neededWidth", fitFailure?.neededWidth)
      $0.field("estimated", fitFailure?.isEstimated ?? false)
      $0.field("uncertain", isUncertain)
      $0.field("message", message)
      if let doubt { $0.field("reason", doubt) }
      guard let use else { return }
      $0.field("source", use.source)
      $0.field("view", use.view)
      $0.field("screen", use.screen)
    }
  }
}
