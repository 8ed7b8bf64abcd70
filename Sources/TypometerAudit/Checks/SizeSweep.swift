import Typometer

/// What goes wrong with one text in its box as the type size grows.
struct SizeSweep {
  /// Where a kind of finding starts.
  struct FirstFailure {
    let size: TypeSize
    let fit: Fit
    /// Whether the margin clears it at every size.
    fileprivate(set) var isUncertain = true
  }

  let text: BoxedText
  private(set) var failures: [Finding.Kind: FirstFailure] = [:]
  /// The graphemes that no font covers. With any, widths are unknown and there are no failures.
  private(set) var missing: [String] = []

  /// Sizes are tried in turn, not bisected: a word that is split at one may be cut off at the next.
  init(_ text: BoxedText, options: AuditOptions, typesetter: Typesetter) throws {
    self.text = text
    for size in text.box.typeSizes {
      guard let fit = try text.fit(at: size, by: typesetter) else { continue }
      missing = fit.measurement.missing
      guard missing.isEmpty, text.box.limitsWidth else {
        failures = [:]
        return
      }

      let shown = Fit.kinds.filter { fit.shows($0) && !isCertain($0) }
      guard !shown.isEmpty else { continue }
      let widened =
        fit.measurement.isEstimated
        ? try text.fit(
          at: size, widthFactor: 1 + options.margin(for: fit.measurement), by: typesetter) : fit
      for kind in shown {
        failures[kind, default: FirstFailure(size: size, fit: fit)].isUncertain =
          widened?.shows(kind) != true
      }
      if fit.possibleKinds.allSatisfy(isCertain) { return }
    }
  }

  private func isCertain(_ kind: Finding.Kind) -> Bool { failures[kind]?.isUncertain == false }
}
