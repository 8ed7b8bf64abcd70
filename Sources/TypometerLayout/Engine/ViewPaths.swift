/// An index into a tree's `ViewPaths`.
package typealias ViewPath = Int32

/// Where each view was declared, such as `root.children[1].modifiers[0].frame`.
///
/// Paths share their beginnings, and become text only for an error.
package struct ViewPaths {
  package enum Step {
    case child(Int)
    case modifier(Int32, StaticString)
    case body(of: Any.Type)
    case key(StaticString)
  }

  package static let root: ViewPath = -1

  private var steps: [(parent: ViewPath, step: Step)] = []

  package mutating func add(_ step: Step, to parent: ViewPath) -> ViewPath {
    steps.append((parent, step))
    return ViewPath(steps.count - 1)
  }

  mutating func reserveCapacity(_ count: Int) { steps.reserveCapacity(count) }

  package func description(of path: ViewPath) -> String {
    var parts: [String] = []
    var next = path
    while next != Self.root {
      switch steps[Int(next)].step {
      case .child(let index): parts.append("children[\(index)]")
      case .modifier(let index, let name): parts.append("modifiers[\(index)].\(name)")
      case .body(let type): parts.append(String(describing: type))
      case .key(let key): parts.append(key.description)
      }
      next = steps[Int(next)].parent
    }
    return (["root"] + parts.reversed()).joined(separator: ".")
  }
}
