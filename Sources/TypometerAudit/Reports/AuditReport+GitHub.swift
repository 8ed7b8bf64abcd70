import Typometer

extension AuditReport {
  /// A workflow command for each finding, then the summary. The worst come first, because GitHub
  /// shows only the first few beside the code.
  package func gitHubAnnotations(isError: (Finding) -> Bool) -> String {
    let annotations = findingsByKey.joined().map { finding in
      let variant = finding.variant.isEmpty ? "" : ", \(finding.variantDescription)"
      let properties: [(name: String, value: String?)] = [
        ("file", finding.subject.file), ("line", finding.subject.line.map(String.init)),
        ("title", "\(finding.kind.rawValue) (\(finding.subject.language)\(variant))"),
      ]
      let list = properties.compactMap { name, value in
        value.map { "\(name)=\(Self.escaping("%:,", in: $0))" }
      }
      let shown = finding.misfit.map { ". Shown: \(quoted($0.shown.joined(separator: "\n")))" }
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
