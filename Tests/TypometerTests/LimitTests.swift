import Foundation
import Testing
import Typometer

private struct Endless: View {
  var body: some View { AnyView(Endless()) }
}

private struct Unchanged: ViewModifier {
  func body(content: Content) -> some View { content }
}

private struct Row: View {
  var body: some View {
    HStack {
      box(1, 1)
      Text("A").padding().frame(width: .nan)
    }
  }
}

/// The ways to put one more level around a view.
enum Nesting: CaseIterable {
  case stack, zStack, grid, viewThatFits, frame, guide, overlay, modifier

  func around(_ view: AnyView) -> any View {
    switch self {
    case .stack:
      HStack(alignment: .firstTextBaseline) {
        view
        box(1, 1)
      }
    case .zStack:
      ZStack {
        view
        box(1, 1)
      }
    case .grid:
      Grid {
        view
        box(1, 1)
      }
    case .viewThatFits:
      ViewThatFits {
        view
        box(1, 1)
      }
    case .frame: view.frame(maxWidth: 500, alignment: .leadingFirstTextBaseline)
    case .guide: view.alignmentGuide(.firstTextBaseline) { $0[.firstTextBaseline] + 1 }
    case .overlay: box(1, 1).overlay { view }
    case .modifier: view.modifier(Unchanged())
    }
  }

  func view(depth: Int) -> AnyView {
    (1..<depth).reduce(AnyView(Text("A").font(.body))) { view, _ in AnyView(around(view)) }
  }
}

struct LimitTests {
  private static let tooDeep = "nesting is deeper than the limit of 200 levels, modifiers included"

  /// Runs `body` on a thread with the stack that the manual asks for.
  private func onThread<Value: Sendable>(_ body: @escaping @Sendable () -> Value) async -> Value {
    await withCheckedContinuation { continuation in
      let thread = Thread { continuation.resume(returning: body()) }
      // The address sanitizer pads every frame.
      let isSanitized = dlsym(nil, "__asan_init") != nil
      thread.stackSize = (isSanitized ? 8 : 2) << 20
      thread.start()
    }
  }

  @Test(arguments: Nesting.allCases)
  func twoHundredLevelsAreLaidOutAndAnyMoreRefused(nesting: Nesting) async {
    let outcomes = await onThread {
      [200, 201, 10_000].map { depth -> String? in
        do {
          _ = try layOut(nesting.view(depth: depth), width: 300).value(of: .firstTextBaseline)
          return "laid out"
        } catch {
          return "\(error)".hasPrefix("root") ? (error as? TypometerError)?.message : nil
        }
      }
    }
    #expect(outcomes == ["laid out", Self.tooDeep, Self.tooDeep])
  }

  @Test func aViewThatHoldsItselfIsRefused() {
    #expect(
      refusal(Endless()) == "root" + String(repeating: ".Endless", count: 200) + ": " + Self.tooDeep
    )
  }

  @Test func anEndlessForEachIsRefused() {
    let view = ForEach(0..<Int.max) { _ in EmptyView() }
    #expect(refusal(view) == "root: there are more nodes than the limit of 1000000")
  }

  @Test func tenThousandChildrenAreLaidOut() throws {
    let children = ForEach(0..<10_000) { Rectangle().frame(maxWidth: CGFloat($0 + 1)) }
    #expect(try layOut(HStack(spacing: 0) { children }, width: 10_000).size == size(10_000, 10))
    #expect(try layOut(Grid(verticalSpacing: 0) { children }, width: 50).size == size(50, 100_000))
  }

  @Test func aGridOfTooManyColumnsIsRefusedBeforeItIsMade() {
    let grid = Grid { GridRow { ForEach(0..<1000) { _ in box(1, 1).gridCellColumns(10_000) } } }
    #expect(refusal(grid)?.hasPrefix("root: laying this out takes more than the limit") == true)
  }

  @Test func anErrorSaysWhereInTheViewsItIs() {
    #expect(
      refusal(VStack { Row() })
        == "root.children[0].Row.children[1].modifiers[1].frame.width: must be at least -1000000000 and at most 1000000000, not NaN"
    )
    #expect(
      refusal(Text("A").font(.custom("Intr", size: 12)))
        == #"root.font: unknown font "Intr"; did you mean "Inter"?"#)
  }

  @Test func everyNumberIsCheckedForNaN() {
    let view = box(1, 1)
    let views: [any View] = [
      box(.nan, 1), Spacer(minLength: .nan), RoundedRectangle(cornerRadius: .nan),
      HStack(spacing: .nan) {},
      Grid(verticalSpacing: .nan) {}, view.frame(height: .nan), view.frame(minWidth: .nan),
      view.frame(idealHeight: .nan), view.frame(maxWidth: .nan), view.padding(.nan),
      view.offset(y: .nan),
      view.position(x: .nan), view.aspectRatio(.nan, contentMode: .fit), view.layoutPriority(.nan),
      view.gridCellAnchor(UnitPoint(x: .nan, y: 0)), view.lineSpacing(.nan),
      view.font(.system(size: .nan)),
      Text("A").tracking(.nan), Image(systemName: "a").minimumScaleFactor(.nan),
    ]
    for view in views {
      let message = refusal(AnyView(view)) ?? ""
      #expect(message.hasPrefix("root.") && message.hasSuffix("not NaN"), "\(message)")
    }
    #expect(refusal(view, width: .nan)?.hasPrefix("width: ") == true)
  }
}
