package import Typometer

/// Makes pictures of texts and layouts, with the guides and labels that explain them.
package struct Illustrator {
  /// What is drawn besides the content.
  package enum Annotations: Sendable {
    case none
    /// A white ground, a caption, and a mark on each text that does not fit.
    case faults
    /// Those, and every frame, guide and baseline.
    case guides
    /// `faults` for a screen, which has too many guides to read, and else `guides`.
    case automatic
  }

  package struct Options: Sendable {
    package var annotations: Annotations
    /// The distance between the lines of a baseline grid.
    package var grid: Double?
    /// UTF-8 offsets to show as selected in each text.
    package var selection: Range<Int>?
    /// Whether a scroll view shows all its content, and not only what lies inside it.
    package var showsScrolledContent = false

    package init(annotations: Annotations = .guides) { self.annotations = annotations }

    var isPlain: Bool { annotations == .none }
  }

  let typesetter: Typesetter
  let options: Options
  let labeller: Labeller

  package init(typesetter: Typesetter, options: Options = Options()) {
    (self.typesetter, self.options) = (typesetter, options)
    labeller = Labeller(typesetter: typesetter)
  }

  /// The proposed length, unless it lies so far past the content that a picture which reached it
  /// would be all but empty.
  func drawable(proposal: Double?, around length: Double) -> Double? {
    proposal.flatMap { $0 <= length + 2000 ? $0 : nil }
  }

  /// A labelled dimension line for a proposed width, which stands on the origin.
  func ruler(width: Double) throws -> Picture {
    let (pen, label) = (Pen(color: Theme.rule), try labeller.label("proposed \(width.svg)"))
    var ruler = Picture()
    ruler.line(from: .init(0, -4), to: .init(width, -4), pen)
    for x in [0, width] { ruler.line(from: .init(x, -8), to: .init(x, 0), pen) }
    ruler.draw(label, at: .init(max(4, (width - label.bounds.width) / 2), -9))
    return ruler
  }

  /// The dashed line at a proposed height, and its label.
  func callout(proposedHeight height: Double) throws -> Callout {
    Callout(
      start: .init(0, height), label: try labeller.label("proposed \(height.svg)"),
      pen: Theme.proposal)
  }

  /// The size of a box, marked if a stand-in font supplied its width.
  func dimensions(of box: TextRect, isEstimated: Bool) -> String {
    "\(isEstimated ? "~" : "")\(box.width.svg) × \(box.height.svg)"
  }

  func finished(_ picture: Picture) -> Picture { options.isPlain ? picture : picture.onPaper() }
}
