import SeededRandom
import Testing
import Typometer

/// Makes random trees in which every view has an id.
private struct RandomViews {
  var random: SeededRandom
  var count = 0

  mutating func view(depth: Int) -> AnyView {
    let core = depth > 0 && random.int(0...3) > 0 ? container(depth: depth) : leaf()
    count += 1
    let named = AnyView(core).id(count)
    return AnyView(modify(AnyView(named)))
  }

  private mutating func length() -> CGFloat { CGFloat(random.int(0...60)) }

  private mutating func alignment() -> Alignment {
    Alignment(
      horizontal: random.pick([.leading, .center, .trailing]),
      vertical: random.pick([.top, .center, .firstTextBaseline, .lastTextBaseline]))
  }

  private mutating func leaf() -> any View {
    random.pick([Spacer(), Divider(), Circle(), Rectangle(), box(length(), length()), Text("1 2")])
  }

  private mutating func container(depth: Int) -> any View {
    let children = (0..<random.int(0...4)).map { _ in view(depth: depth - 1) }
    let (content, alignment) = (ForEach(children.indices) { children[$0] }, alignment())
    let grid = Grid(alignment: alignment) {
      ForEach([0, 2], id: \.self) { start in
        GridRow { ForEach(children.indices.dropFirst(start).prefix(2)) { children[$0] } }
      }
    }
    return random.pick([
      HStack(alignment: alignment.vertical) { content },
      VStack(alignment: alignment.horizontal) { content },
      ZStack(alignment: alignment) { content }, ViewThatFits { content }, grid,
    ])
  }

  private mutating func modify(_ view: AnyView) -> any View {
    let (length, alignment) = (length(), alignment())
    return random.pick([
      view, view.padding(.leading, length), view.offset(x: length), view.position(x: length),
      view.frame(width: length, alignment: alignment),
      view.frame(maxWidth: length, alignment: alignment),
      view.alignmentGuide(alignment.horizontal) { _ in length }, view.layoutPriority(1),
      view.fixedSize(),
      view.scaledToFit(), view.gridCellColumns(2),
    ])
  }
}

struct LayoutPropertyTests {
  @Test func rightToLeftIsTheMirrorImageOfLeftToRight() throws {
    var compared = 0
    for seed in 0..<100 {
      var views = RandomViews(random: SeededRandom(seed: seed))
      let (view, width) = (
        views.view(depth: 3), views.random.pick([nil, 0, 80, 400] as [CGFloat?])
      )
      let plain = try layOut(view, width: width, height: 200)
      let mirrored = try layOut(
        view.environment(\.layoutDirection, .rightToLeft), width: width, height: 200)
      #expect(plain.size == mirrored.size, "seed \(seed)")
      for (id, frame) in plain.frames {
        let other = try mirrored[id]
        let isMirrored =
          isClose(other.maxX, plain.size.width - frame.minX) && other.minY == frame.minY
        #expect(isMirrored && other.size == frame.size, "seed \(seed), view \(id)")
        compared += 1
      }
    }
    #expect(compared > 300)
  }

  @Test func aGroupOfEndlessViewsHasAnEndlessFrame() throws {
    let group = Group { ForEach(0..<2) { _ in Rectangle().frame(height: 10) } }.id("group")
    let view = VStack(spacing: 0) { group }.frame(idealWidth: 5).position()
    #expect(try layOut(view, width: .infinity)["group"].size == size(.infinity, 20))
  }
}
