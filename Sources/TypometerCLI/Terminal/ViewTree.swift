import Typometer
import TypometerScenes

/// A laid-out scene for people: each view, indented, with its frame and its explicit guides.
///
/// The stacks, frames and shapes that a control is composed of are left out.
struct ViewTree {
  /// Every text has these, so they are shown only where something is aligned on them.
  private static let rarelyUsedGuides = [VerticalAlignment.firstTextCapHeight, .firstTextXHeight]
  private static let longestExcerpt = 28

  private let views: [PlacedView]
  private let hiddenGuides: Set<String>

  init(_ views: [PlacedView]) {
    self.views = views
    hiddenGuides = Set(Self.rarelyUsedGuides.map(\.guide.name))
      .subtracting(views.flatMap(\.alignmentLines).map(\.name))
  }

  func rendered() -> String {
    var table = Table([
      .left("view"), .right("x"), .right("y"), .right("width"), .right("height"),
      .left("explicit guides"), .left("notes"),
    ])
    var enclosingDepths: [Int] = []
    for view in views {
      while enclosingDepths.last ?? -1 >= view.depth { enclosingDepths.removeLast() }
      guard !view.isControlPart else { continue }
      let indent = String(repeating: "  ", count: enclosingDepths.count)
      enclosingDepths.append(view.depth)
      let frame = [
        view.frame.origin.x, view.frame.origin.y, view.frame.size.width, view.frame.size.height,
      ]
      table.add(
        [indent + title(of: view)] + frame.map { shortNumber($0.native) }
          + [
            Self.list(view.explicitGuides.filter { !hiddenGuides.contains($0.name) }),
            notes(on: view),
          ])
    }
    return table.rendered()
  }

  private func title(of view: PlacedView) -> String {
    var words = [(view.isModifier ? "." : "") + view.kind] + view.ids.map { "#" + Self.excerpt($0) }
    if case .text(let text) = view.content { words.append("\"\(Self.excerpt(text.source.text))\"") }
    return words.joined(separator: " ")
  }

  private func notes(on view: PlacedView) -> String {
    guard case .text(let text) = view.content else {
      // A grid has a line for each of its tracks, which would bury the rest.
      let isWorthShowing = (1...2).contains(view.alignmentLines.count) && view.kind != "grid"
      return isWorthShowing ? "aligned on \(Self.list(view.alignmentLines))" : ""
    }
    let lines = text.lines.count > 1 ? ["\(text.lines.count) lines"] : []
    return (lines + text.notes + (text.isEstimated ? ["estimated"] : [])).joined(separator: ", ")
  }

  /// The baselines of one line of text are the same, and are given once.
  private static func list(_ lines: [PlacedView.Line]) -> String {
    let (first, last) = (
      VerticalAlignment.firstTextBaseline.guide.name, VerticalAlignment.lastTextBaseline.guide.name
    )
    let baselines = lines.filter { $0.name == first || $0.name == last }.map {
      shortNumber($0.value)
    }
    let isOneLine = baselines.count == 2 && baselines[0] == baselines[1]
    return lines.filter { !isOneLine || $0.name != last }
      .map {
        "\(isOneLine && $0.name == first ? "baselines" : excerpt($0.name)) \(shortNumber($0.value))"
      }
      .joined(separator: ", ")
  }

  private static func excerpt(_ text: String) -> String {
    text.dropFirst(longestExcerpt).isEmpty ? text : text.prefix(longestExcerpt - 1) + "…"
  }
}
