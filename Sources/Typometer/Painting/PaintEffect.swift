/// A change to how a view and everything in it is painted. It changes no frame.
package enum PaintEffect: Sendable {
  case opacity(Double)
  case clip(ShapeKind)

  /// Whether nothing under this effect can be seen, so that its text is not judged.
  var hidesContent: Bool {
    if case .opacity(let opacity) = self { opacity <= 0 } else { false }
  }
}

extension View {
  func applying(_ effect: PaintEffect) -> AnyView { noting { $0.effects.append(effect) } }

  /// Hides this view, which still takes its room.
  public func hidden() -> some View { applying(.opacity(0)) }
}
