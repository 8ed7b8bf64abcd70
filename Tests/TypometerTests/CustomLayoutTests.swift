import Testing
import Typometer

private enum Share: LayoutValueKey {
  static let defaultValue: CGFloat = 1
}

/// Divides its width by shares, and places from what `sizeThatFits` cached.
private struct Shares: Layout {
  var onMakeCache: () -> Void = {}

  static var layoutProperties: LayoutProperties {
    var properties = LayoutProperties()
    properties.stackOrientation = .horizontal
    return properties
  }

  func makeCache(subviews: Subviews) -> [CGFloat] {
    onMakeCache()
    return []
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout [CGFloat])
    -> CGSize
  {
    let size = proposal.replacingUnspecifiedDimensions()
    let total = subviews.map { $0[Share.self] }.reduce(0, +)
    cache = subviews.map { size.width * $0[Share.self] / total }
    return size
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout [CGFloat]
  ) {
    var x = bounds.minX
    for (subview, width) in zip(subviews, cache) {
      subview.place(
        at: CGPoint(x: x, y: bounds.midY), anchor: .leading,
        proposal: ProposedViewSize(size(width, bounds.height)))
      x += width
    }
  }

  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize,
    subviews: Subviews, cache: inout [CGFloat]
  ) -> CGFloat? {
    guide == .center ? bounds.minX + cache[0] : nil
  }

  func spacing(subviews: Subviews, cache: inout [CGFloat]) -> ViewSpacing { .zero }
}

/// A square of 100 that does whatever a test tells it to.
private struct Scripted: Layout {
  var measure: (Subviews) -> CGFloat = { _ in 100 }
  var place: (Subviews) -> Void = { _ in }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    size(measure(subviews), 100)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
  ) {
    place(subviews)
  }
}

/// Hands everything on to another layout, away from the origin.
private struct Inset: Layout {
  let base: AnyLayout

  func makeCache(subviews: Subviews) -> AnyLayout.Cache { base.makeCache(subviews: subviews) }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout AnyLayout.Cache)
    -> CGSize
  {
    let inner = base.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
    return size(inner.width + 2, inner.height + 2)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout AnyLayout.Cache
  ) {
    base.placeSubviews(
      in: bounds.insetBy(dx: 1, dy: 1), proposal: proposal, subviews: subviews, cache: &cache)
  }
}

struct CustomLayoutTests {
  @Test func aLayoutHasItsCacheValuesAxisGuidesAndSpacing() throws {
    var caches = 0
    let row = HStack {
      Shares(onMakeCache: { caches += 1 })() {
        Rectangle().layoutValue(key: Share.self, value: 3).padding(0).id("wide")
        Divider().id("divider")
      }
      box(20, 10)
    }
    let result = try layOut(row, width: 100, height: 10, rules: .exact)
    #expect(result.frames == ["wide": rect(0, 0, 60, 10), "divider": rect(60, 0, 1, 10)])
    #expect(caches == 1)
    let alone = try layOut(
      AnyLayout(Shares())() { ForEach(0..<4) { _ in Rectangle() } }, width: 100)
    #expect(alone.dimensions[HorizontalAlignment.center] == 25)
  }

  @Test func aSubviewAnswersQuestions() throws {
    var answers: [CGFloat?] = []
    let layout = Scripted(measure: { subviews in
      let view = subviews[0]
      answers = [ProposedViewSize.zero, .unspecified, .infinity].map { view.sizeThatFits($0).width }
      answers += [view.dimensions(in: .unspecified)[explicit: .top], CGFloat(view.priority)]
      answers += [view.spacing.distance(to: subviews[1...][1].spacing, along: .horizontal)]
      #expect(subviews.layoutDirection == .leftToRight && view != subviews[1])
      return 100
    })
    _ = try layOut(
      layout {
        Rectangle().frame(maxWidth: 70).alignmentGuide(.top) { _ in 3 }.layoutPriority(2)
        Circle()
      })
    #expect(answers == [0, 10, 70, 3, 2, 8])
  }

  @Test func theLastPlacementWinsAnUnplacedViewIsCentredAndBothAreMirrored() throws {
    let layout = Scripted(place: { subviews in
      for x in [50.0, 10] { subviews[0].place(at: CGPoint(x: x, y: 20), proposal: .unspecified) }
    })
    let view = layout {
      box(10, 10).alignmentGuide(.firstTextBaseline) { _ in 5 }.id("placed")
      Rectangle().id("forgotten")
    }
    let result = try layOut(view.environment(\.layoutDirection, .rightToLeft), width: 40)
    #expect(result.frames == ["placed": rect(80, 20, 10, 10), "forgotten": rect(30, 45, 40, 10)])
    #expect(result.dimensions[explicit: .firstTextBaseline] == 25)
  }

  @Test func stackLayoutsCanBeBuiltOn() throws {
    func origin(of base: some Layout) throws -> CGPoint {
      let view = Inset(base: AnyLayout(base))() {
        box(20, 20)
        box(10, 10).id("second")
      }
      return try layOut(view)["second"].origin
    }
    #expect(try origin(of: HStackLayout(alignment: .bottom)) == CGPoint(x: 29, y: 11))
    #expect(try origin(of: VStackLayout(alignment: .trailing, spacing: 2)) == CGPoint(x: 11, y: 23))
  }

  @Test func mistakesInALayoutAreErrorsWithAPath() {
    func refusal(of layout: Scripted) -> String? { TypometerTests.refusal(layout { box(1, 1) }) }
    let placingEarly = Scripted(measure: {
      $0[0].place(at: .zero, proposal: .zero)
      return 100
    })
    #expect(refusal(of: placingEarly) == "root: a subview is placed outside placeSubviews")
    #expect(refusal(of: Scripted(measure: { _ in .nan })) == "root: has a size that is NaN")
    let proposingNaN = Scripted(measure: {
      $0[0].sizeThatFits(ProposedViewSize(width: .nan, height: nil)).width
    })
    #expect(refusal(of: proposingNaN) == "root.children[0]: is proposed a size that is NaN")
    let placingAtNaN = Scripted(place: {
      $0[0].place(at: CGPoint(x: CGFloat.nan, y: 0), proposal: .zero)
    })
    #expect(refusal(of: placingAtNaN) == "root: a subview is placed at a position that is NaN")
  }

  @Test func aCacheThatHoldsItsSubviewsIsFreed() throws {
    final class Token {}
    struct Hoarder: Layout {
      let token: Token

      func makeCache(subviews: Subviews) -> Subviews { subviews }
      func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Subviews)
        -> CGSize
      {
        size(proposal.width ?? .nan, 0)
      }
      func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Subviews
      ) {}
    }
    for width in [10, nil] as [CGFloat?] {
      var token = Token()
      #expect(
        ((try? layOut(Hoarder(token: token)() { box(1, 1) }, width: width)) == nil)
          == (width == nil))
      let isFreed = isKnownUniquelyReferenced(&token)
      #expect(isFreed)
    }
  }
}
