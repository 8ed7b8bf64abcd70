/// Something that could not be worked out, and may change how a view lays out.
public struct Doubt: Hashable, Sendable, CustomStringConvertible {
  /// What is unknown, such as a modifier's name.
  public let name: String
  /// Where it is written, if it was read from source.
  public let source: SourceLine?
  /// Whether it also passes into lists, scroll views and navigation stacks.
  package let isPervasive: Bool

  package init(name: String, source: SourceLine? = nil, isPervasive: Bool = false) {
    self.isPervasive = isPervasive
    self.name = name
    self.source = source
  }

  /// The name, and the source line if there is one.
  public var description: String { printable(name) + (source.map { " at \($0)" } ?? "") }
}

extension View {
  /// Records that this view is written at `line`. Views inside with no line of their own inherit
  /// it.
  package func source(_ line: SourceLine) -> AnyView { modified(.source(line)) }

  /// This view, with `doubt` on all that is in it, short of a list, scroll view or navigation stack.
  package func doubting(_ doubt: Doubt) -> AnyView { noting { $0.doubts.append(doubt) } }
}

extension AnyView {
  /// Stands for a view that is unknown. Where the environment `hidesUnknowns` it has no size.
  package init(placeholder name: String, size: CGSize = CGSize(width: 44, height: 44)) {
    let box = Box(
      width: Box.Length(exactly: size.width.native), height: Box.Length(exactly: size.height.native)
    )
    self = AnyView(content: .leaf(.box(box))).noting {
      ($0.kind, $0.placeholderName) = ("placeholder", name)
    }
  }
}
