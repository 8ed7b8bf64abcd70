import SwiftSyntax

/// Turns SwiftSyntax's tree of one file into ours.
final class Converter {
  /// Deeper code becomes `unsupported`, which bounds every later recursion over the tree.
  static let nestingLimit = 400

  private let source: [UInt8]
  private let lineStarts: [Int]

  var depth = 0
  var mentions: Set<String> = []
  var measuredNames: Set<String> = []
  /// Whether the code at hand is an argument of a call that reports geometry.
  var isInGeometryCall = false
  /// One more than the highest `$n` in the closure at hand.
  var anonymousArity = 0

  init(source: [UInt8]) {
    self.source = source
    let (feed, carriageReturn) = (UInt8(ascii: "\n"), UInt8(ascii: "\r"))
    lineStarts = source.indices.filter { index in
      source[index] == feed
        || source[index] == carriageReturn && source.dropFirst(index + 1).first != feed
    }.map { $0 + 1 }
  }

  func file(_ syntax: SourceFileSyntax) -> SourceFile {
    var file = SourceFile()
    guard !syntax.hasError else {
      file.errorLine = line(of: firstError(in: Syntax(syntax)))
      return file
    }
    let items = syntax.statements.map { Syntax($0.item) }
    for (item, isDebugOnly) in BuildConfiguration.declarations(among: items) {
      if let module = item.as(ImportDeclSyntax.self)?.path.first?.name.text {
        file.imports.append(module)
      }
      file.declarations += declarations(item, inheriting: Header(isDebugOnly: isDebugOnly))
    }
    file.measuredNames = measuredNames.sorted()
    file.ignoredLines = ignoredLines(in: syntax)
    return file
  }

  func line(of node: some SyntaxProtocol) -> Int {
    line(at: node.positionAfterSkippingLeadingTrivia.utf8Offset)
  }

  private func line(at offset: Int) -> Int {
    var (low, high) = (0, lineStarts.count)
    while low < high {
      let middle = (low + high) / 2
      if lineStarts[middle] <= offset { low = middle + 1 } else { high = middle }
    }
    return low + 1
  }

  private func firstError(in root: Syntax) -> Syntax {
    var node = root
    while !node.is(UnexpectedNodesSyntax.self),
      let child = node.children(viewMode: .all).first(where: \.hasError)
    {
      node = child
    }
    return node
  }

  /// A comment after code covers its own line, and one that stands alone covers the next.
  private func ignoredLines(in syntax: SourceFileSyntax) -> [Int] {
    let mark = Array("typometer:ignore".utf8)
    let offsets = source.indices.filter {
      source[$0] == mark[0] && source[$0...].starts(with: mark)
    }
    return offsets.compactMap { offset in
      guard let token = syntax.token(at: AbsolutePosition(utf8Offset: offset)) else { return nil }
      if offset >= token.endPositionBeforeTrailingTrivia.utf8Offset { return line(at: offset) }
      return offset < token.positionAfterSkippingLeadingTrivia.utf8Offset ? line(of: token) : nil
    }
  }
}

extension TokenSyntax {
  /// The token's text without backticks.
  var name: String {
    let text = self.text
    return text.utf8.first == UInt8(ascii: "`") ? String(text.dropFirst().dropLast()) : text
  }

  /// Nil for `_`.
  var label: String? { tokenKind == .wildcard ? nil : name }
}
