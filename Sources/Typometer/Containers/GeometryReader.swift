/// What a `GeometryReader` tells its content.
public struct GeometryProxy: Sendable {
  /// The reader's size.
  public let size: CGSize
  /// Always zero: a reader lies inside the safe area.
  public let safeAreaInsets = EdgeInsets()
}

/// A view that takes the size proposed to it, and makes its content from that size.
public struct GeometryReader: View, BuiltInView {
  /// The reader.
  public let body: AnyView

  /// Creates a reader whose content sits at its top leading corner.
  public init(@ViewBuilder content: @escaping (GeometryProxy) -> some View) {
    body = AnyView(
      content: .expanding { lowering, scope throws(TypometerError) in
        let key = lowering.readers.key(forReaderAt: lowering.path(of: scope))
        let children = lowering.readers.sizes[key].map {
          AnyView(content(GeometryProxy(size: CGSize($0))))
        }
        let reader = AnyView(layout: ReaderLayout(), children: children?.members ?? [])
          .noting { ($0.kind, $0.isControlRow, $0.fillsScreen) = ("geometryReader", true, true) }
        let node = try lowering.subview(reader, in: scope)
        lowering.readers.nodes[key] = node.node
        return node.body
      })
  }
}

/// The sizes of a view's geometry readers, as the pass before this one found them.
///
/// A reader's own size never depends on its content, so each level of readers settles in one pass.
/// It takes one more if that content sets a title, since the bar then takes some of the room.
struct GeometryReaders {
  struct Key: Hashable {
    let path: String
    /// An overlay on a group puts several readers at one path.
    let repetition: Int
  }

  fileprivate var sizes: [Key: Size] = [:]
  fileprivate var nodes: [Key: NodeID] = [:]
  private var repetitions: [String: Int] = [:]
  private var pass = 1

  fileprivate mutating func key(forReaderAt path: String) -> Key {
    repetitions[path, default: 0] += 1
    return Key(path: path, repetition: repetitions[path, default: 0])
  }

  /// Nil if every reader that is shown was given the size that it turned out to have.
  func forNextPass(after layout: TreeLayout) throws(TypometerError) -> GeometryReaders? {
    let found = nodes.compactMapValues { layout.placement(of: $0)?.size }
    guard let unsettled = found.filter({ sizes[$0.key] != $0.value }).map(\.key.path).min() else {
      return nil
    }
    guard pass < Limits.layoutPasses else {
      throw TypometerError(
        kind: .limitExceeded, path: unsettled,
        message: "geometry readers have not settled within the limit of \(pass) passes")
    }
    return GeometryReaders(sizes: found, pass: pass + 1)
  }
}

extension GeometryReaders {
  private init(sizes: [Key: Size], pass: Int) { (self.sizes, self.pass) = (sizes, pass) }
}

extension Limits {
  fileprivate static let layoutPasses = 16
}

private struct ReaderLayout: OpaqueLayout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    for subview in subviews {
      subview.place(at: bounds.origin, proposal: ProposedViewSize(bounds.size))
    }
  }
}
