/// A value that only the running app has, with whatever is known of it.
final class Unknown {
  /// The same for every use of the same data, in every variant, so that conditions agree.
  let identity: Int
  /// As the source spells it: `model.title`.
  let name: String
  let type: ValueType
  /// What state that can change starts as.
  let firstValue: Value?
  /// Whether it comes from geometry, so that not even both ways of a branch on it are sure to occur.
  let isMeasured: Bool
  /// For a collection that was mapped from an unknown one, its one element.
  let element: Value?

  init(
    identity: Int, name: String, type: ValueType, firstValue: Value? = nil,
    isMeasured: Bool = false, element: Value? = nil
  ) {
    (self.identity, self.name, self.type) = (identity, name, type)
    (self.firstValue, self.isMeasured, self.element) = (firstValue, isMeasured, element)
  }

  /// The same data, seen as `type`.
  func typed(_ type: ValueType, firstValue: Value? = nil, element: Value? = nil) -> Unknown {
    Unknown(
      identity: identity, name: name, type: type, firstValue: firstValue ?? self.firstValue,
      isMeasured: isMeasured, element: element ?? self.element)
  }
}

/// Gives each path to unknown data, such as `model` then `title`, one identity.
struct UnknownPaths {
  private struct Step: Hashable {
    let parent: Int?
    let name: String
  }

  /// Names are for messages, and a loop could make them endless.
  private static let longestName = 100

  private var identities: [Step: Int] = [:]
  private var parents: [Int?] = []

  /// The unknown at `step` from `parent`, or from nothing.
  mutating func unknown(
    _ step: String, of parent: Unknown? = nil, type: ValueType = .opaque, firstValue: Value? = nil,
    isMeasured: Bool = false
  ) -> Unknown {
    let key = Step(parent: parent?.identity, name: step)
    let identity = identities[key] ?? parents.count
    if identity == parents.count {
      identities[key] = identity
      parents.append(parent?.identity)
    }
    var name = (parent?.name ?? "") + step
    if name.utf8.count > Self.longestName { name = String(name.prefix(Self.longestName)) }
    return Unknown(
      identity: identity, name: name, type: type, firstValue: firstValue,
      isMeasured: isMeasured || parent?.isMeasured == true)
  }

  /// The identity of `unknown`, then those of all that it is reached through.
  func chain(of unknown: Unknown) -> some Sequence<Int> {
    sequence(first: unknown.identity) { [parents] in parents[$0] }
  }
}
