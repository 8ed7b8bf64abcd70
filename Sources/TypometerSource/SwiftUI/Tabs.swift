import Typometer
import TypometerSyntax

// A `TabView` shows one of its views, and an audit has to see them all.
extension Interpreter {
  /// `content.tabItem(call)`: the item stays in the bar, and the content becomes a root.
  func tab(showing content: Expression, _ call: Call) -> Value {
    tabCount += 1
    let place = call.place
    let operand = Call([CallArgument(value: content)], at: place, by: self).arguments[0]
    let blank = presenting(operand, as: .screen, from: AnyView(Color.clear), at: place)
    return method("tabItem", of: .view(blank), call).result
  }

  /// The views of a `TabView`. If they are pages, with no items in a bar, a variant has one of them.
  func tabs(in content: Value, at place: Place) -> Value {
    let countBefore = tabCount
    let pages = subviews(in: content, at: place)
    guard tabCount == countBefore, pages.count > 1 else { return .group(pages) }
    let subject = paths.unknown("the page at \(place.source)")
    let index = choose(
      Variant.Question(subject: subject.identity, aspect: .value), of: subject,
      among: pages.indices.map { .exactly("\($0)") }, preferring: 0, at: place)
    return pages[index]
  }
}
