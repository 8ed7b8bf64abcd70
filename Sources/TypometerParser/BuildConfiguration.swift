import SwiftOperators
import SwiftSyntax

/// Decides `#if` as a release build for an iPhone with the newest system would.
enum BuildConfiguration {
  private static let absentModules: Set<String> = [
    "AppKit", "Cocoa", "WatchKit", "ClockKit", "TVUIKit", "TVServices", "Glibc", "Musl", "WinSDK",
    "Android", "FoundationEssentials", "FoundationNetworking", "XCTest", "Testing",
  ]

  static func activeClause(of block: IfConfigDeclSyntax, debug: Bool = false)
    -> IfConfigClauseSyntax?
  {
    block.clauses.first { $0.condition.map { holds($0, debug: debug) } ?? true }
  }

  /// `items`, with each `#if` replaced by its active clause.
  static func active(among items: [Syntax]) -> [Syntax] {
    items.flatMap { item in
      guard let block = item.as(IfConfigDeclSyntax.self) else { return [item] }
      return active(among: elements(of: activeClause(of: block)))
    }
  }

  /// The same, and also what only a debug build declares, since previews need it.
  static func declarations(among items: [Syntax], isDebugOnly: Bool = false)
    -> [(item: Syntax, isDebugOnly: Bool)]
  {
    items.flatMap { item -> [(item: Syntax, isDebugOnly: Bool)] in
      guard let block = item.as(IfConfigDeclSyntax.self) else { return [(item, isDebugOnly)] }
      if let clause = activeClause(of: block) {
        return declarations(among: elements(of: clause), isDebugOnly: isDebugOnly)
      }
      return declarations(
        among: elements(of: activeClause(of: block, debug: true)), isDebugOnly: true)
    }
  }

  private static func elements(of clause: IfConfigClauseSyntax?) -> [Syntax] {
    switch clause?.elements {
    case .statements(let items): items.map { Syntax($0.item) }
    case .decls(let members): members.map { Syntax($0.decl) }
    case .switchCases(let cases): cases.map { Syntax($0) }
    default: []
    }
  }

  private static func holds(_ condition: ExprSyntax, debug: Bool) -> Bool {
    switch condition.as(ExprSyntaxEnum.self) {
    case .booleanLiteralExpr(let literal):
      return literal.literal.text == "true"
    case .declReferenceExpr(let flag):
      return debug && flag.baseName.text == "DEBUG"
    case .prefixOperatorExpr(let negation):
      return !holds(negation.expression, debug: debug)
    case .tupleExpr(let group):
      return group.elements.allSatisfy { holds($0.expression, debug: debug) }
    case .sequenceExpr(let sequence):
      let folded = OperatorTable.logicalOperators.foldSingle(sequence) { _ in }
      return holds(folded, debug: debug)
    case .infixOperatorExpr(let infix):
      let sides = [infix.leftOperand, infix.rightOperand].map { holds($0, debug: debug) }
      return infix.operator.trimmedDescription == "&&" ? sides[0] && sides[1] : sides[0] || sides[1]
    case .functionCallExpr(let call):
      let argument = call.arguments.first?.expression.trimmedDescription ?? ""
      switch call.calledExpression.trimmedDescription {
      case "os": return argument == "iOS"
      case "canImport": return !absentModules.contains(argument)
      case "swift", "compiler": return !argument.hasPrefix("<")
      case "arch": return argument == "arm64"
      case "hasFeature", "hasAttribute": return true
      default: return false
      }
    default:
      return false
    }
  }
}
