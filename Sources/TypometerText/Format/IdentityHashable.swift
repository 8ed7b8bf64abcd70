/// An object that equals only itself. As a cache key it stays alive, so its address is not reused.
protocol IdentityHashable: AnyObject, Hashable {}

extension IdentityHashable {
  static func == (lhs: Self, rhs: Self) -> Bool { lhs === rhs }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
