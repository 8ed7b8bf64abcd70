import Typometer
import TypometerIO

extension AuditReport {
  /// A workflow command for each finding, then the summary. Paths start at `root`.
  ///
  /// GitHub shows only ten errors and ten warnings beside the code. So each key's worst error and
  /// worst warning come first, and the rest after them.
  package func gitHubAnnotations(root: String, isError: (Finding) -> Bool) -> String {
    let ranked = findingsByKey.flatMap { findings in
      var levels: Set<Bool> = []
      return findings.map { (finding: $0, isFirst: levels.insert(isError($0)).inserted) }
    }
    let annotations = (ranked.filter(\.isFirst) + ranked.filter { !$0.isFirst }).map { finding, _ in
      let variant = finding.variant.isEmpty ? "" : ", \(finding.variantDescription)"
      let file = finding.use?.source.file ?? finding.subject.file
      let line = finding.use?.source.line ?? finding.subject.line
      let path = relativePath(of: file, from: root)
      let properties: [(name: String, value: String?)] = [
        ("file", path.hasPrefix("../") ? file : path), ("line", line.map(String.init)),
        ("title", "\(finding.kind.rawValue) (\(finding.subject.language)\(variant))"),
      ]
      let list = properties.compactMap { name, value in
        value.map { "\(name)=\(Self.escaping("%:,", in: $0))" }
      }
      let shown = finding.fitFailure.map { ". Shown: \(quoted($0.shown.joined(separator: "\n")))" }
      let message =
        "\(quoted(finding.key)) in \(finding.subject.language): \(finding.message)\(shown ?? "")"
      let level = isError(finding) ? "error" : "warning"
      return "::\(level) \(list.joined(separator: ","))::\(Self.escaping("%", in: message))\n"
    }
    return annotations.joined() + summary + "\n"
  }

  /// `printable` has already turned line ends, which would start a new command, into text.
  private static func escaping(_ marks: String, in text: String) -> String {
    printable(text).unicodeScalars.map { scalar in
      marks.unicodeScalars.contains(scalar)
        ? "%" + String(scalar.value, radix: 16, uppercase: true) : String(scalar)
    }.joined()
  }
}
