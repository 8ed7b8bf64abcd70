/// Where a view was declared, such as `root.children[1].modifiers[0].frame`.
///
/// Paths share their beginnings and become text only for an error.
package final class ViewPath: CustomStringConvertible {
  package enum Step {
    case child(Int)
    case modifier(Int, name: String)
    case body(typeName: () -> String)
  }

  private let last: (parent: ViewPath, step: Step)?

  /// Creates the path of the root.
  package init() { last = nil }

  package init(_ parent: ViewPath, _ step: Step) { last = (parent, step) }

  package var description: String {
    var parts: [String] = []
    var path = self
    while let (parent, step) = path.last {
      switch step {
      case .child(let index): parts.append("children[\(index)]")
      case .modifier(let index, let name): parts.append("modifiers[\(index)].\(name)")
      case .body(let typeName): parts.append(typeName())
      }
      path = parent
    }
    return (["root"] + parts.reversed()).joined(separator: ".")
  }
}
