import Typometer

/// What goes wrong with one text in its box as the type size grows.
struct SizeSweep {
  /// Where a kind of finding starts.
  struct Onset {
    let size: TypeSize
    let fit: Fit
    /// Whether the margin clears it at every size.
    fileprivate(set) var isUncertain = true
  }

  let text: BoxedText
  private(set) var onsets: [Finding.Kind: Onset] = [:]
  /// The graphemes that no font covers. With any, widths are unknown and there are no onsets.
  private(set) var missing: [String] = []

  /// Sizes are tried in turn, not bisected: a word that is split at one may be cut off at the next.
  init(_ text: BoxedText, margin: Double, setter: Typesetter) throws {
    self.text = text
    for size in text.box.typeSizes {
      guard let fit = try text.fit(at: size, by: setter) else { continue }
      missing = fit.measurement.missing
      guard missing.isEmpty, text.box.hasRoom else {
        onsets = [:]
        return
      }

      let shown = Fit.kinds.filter { fit.shows($0) && !isCertain($0) }
      guard !shown.isEmpty else { continue }
      let widened =
        fit.measurement.isEstimated
        ? try text.fit(at: size, widthFactor: 1 + margin, by: setter) : fit
      for kind in shown {
        onsets[kind, default: Onset(size: size, fit: fit)].isUncertain =
          widened?.shows(kind) != true
      }
      if fit.possibleKinds.allSatisfy(isCertain) { return }
    }
  }

  private func isCertain(_ kind: Finding.Kind) -> Bool { onsets[kind]?.isUncertain == false }
}
