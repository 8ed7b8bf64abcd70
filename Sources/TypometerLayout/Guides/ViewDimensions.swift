/// A view's size and guides under one proposal. A guide is computed when it is first read.
public struct ViewDimensions {
  let view: SizedView
  /// Set once layout is over, when a failing guide can no longer fail the layout.
  private let finished: TreeLayout?

  init(_ view: SizedView, finished: TreeLayout? = nil) {
    self.view = view
    self.finished = finished
  }

  /// The view's width.
  public var width: CGFloat { CGFloat(view.size.width) }
  /// The view's height.
  public var height: CGFloat { CGFloat(view.size.height) }

  /// The guide's distance from the leading edge: its explicit value, or else its default.
  public subscript(guide: HorizontalAlignment) -> CGFloat { self[guide.guide] }
  /// The guide's distance from the top: its explicit value, or else its default.
  public subscript(guide: VerticalAlignment) -> CGFloat { self[guide.guide] }
  /// The value that this view or one inside it gave the guide, if any did.
  public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { explicit(guide.guide) }
  /// The value that this view or one inside it gave the guide, if any did.
  public subscript(explicit guide: VerticalAlignment) -> CGFloat? { explicit(guide.guide) }

  package subscript(guide: Guide) -> CGFloat {
    guard let finished else { return CGFloat(view[guide]) }
    return CGFloat((try? finished.value(of: guide)) ?? .nan)
  }

  /// Fails the layout from inside a guide's formula, which cannot throw.
  ///
  /// The error's path is taken from the view at work, unless it `isLocated` already.
  package func fail(with error: TypometerError, isLocated: Bool) {
    view.engine.failGuide(in: view.answer, with: error, isLocated: isLocated)
  }

  /// Counts a formula's work against the layout's allowance, and tells whether to go on.
  package func spend(_ steps: Int) -> Bool { view.engine.spend(steps) }

  private func explicit(_ guide: Guide) -> CGFloat? {
    do {
      guard let finished else { return view.explicitValue(of: guide).map { CGFloat($0) } }
      return try finished.explicitValue(of: guide).map { CGFloat($0) }
    } catch {
      return .nan
    }
  }
}
