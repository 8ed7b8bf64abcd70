import SwiftOperators
import SwiftParser
import SwiftSyntax

extension Converter {
  private static let operators = OperatorTable.standardOperators

  func expression(_ node: ExprSyntax) -> Expression { expression(node, after: nil) }

  /// `base` is what a postfix `#if` continues: the expression that its leading dot follows.
  private func expression(_ node: ExprSyntax, after base: Expression?) -> Expression {
    guard depth < Self.nestingLimit else {
      return .unsupported("code nested over \(Self.nestingLimit) deep", line: line(of: node))
    }
    depth += 1
    defer { depth -= 1 }

    switch node.as(ExprSyntaxEnum.self) {
    case .declReferenceExpr(let reference):
      return name(reference.baseName.name)
    case .memberAccessExpr(let access):
      let name = access.declName.baseName.name
      if name.first?.isUppercase == true { mentions.insert(name) }
      return .member(
        access.base.map { expression($0, after: base) } ?? base, name, line: line(of: access.period)
      )
    case .functionCallExpr(let node):
      return call(node, of: expression(node.calledExpression, after: base))
    case .subscriptCallExpr(let node):
      return .subscripting(
        expression(node.calledExpression, after: base), arguments(node.arguments),
        line: line(of: node.leftSquare))
    case .optionalChainingExpr(let node):
      return .optionalChain(expression(node.expression, after: base))
    case .forceUnwrapExpr(let node):
      return expression(node.expression, after: base)
    case .postfixIfConfigExpr(let node):
      let start = node.base.map { expression($0, after: base) } ?? base ?? .nilLiteral
      guard
        case .postfixExpression(let rest) = BuildConfiguration.activeClause(of: node.config)?
          .elements
      else { return start }
      return expression(rest, after: start)
    default:
      return literal(node) ?? operation(node) ?? otherExpression(node)
    }
  }

  private func name(_ name: String) -> Expression {
    if name.first?.isUppercase == true { mentions.insert(name) }
    if name.first == "$" {
      if let index = Int(name.dropFirst()) {
        anonymousArity = max(anonymousArity, min(index, Self.nestingLimit) + 1)
      } else if isInGeometryCall {
        measuredNames.insert(String(name.dropFirst()))
      }
    }
    return .name(name)
  }

  private func literal(_ node: ExprSyntax) -> Expression? {
    switch node.as(ExprSyntaxEnum.self) {
    case .integerLiteralExpr(let literal):
      let digits = literal.literal.text.filter { $0 != "_" }
      let radix = ["0b": 2, "0o": 8][digits.prefix(2)]
      let value =
        radix.map { Int(digits.dropFirst(2), radix: $0).map(Double.init) } ?? Double(digits)
      return value.map(Expression.integer)
    case .floatLiteralExpr(let literal):
      return Double(literal.literal.text.filter { $0 != "_" }).map(Expression.number)
    case .booleanLiteralExpr(let literal): return .boolean(literal.literal.text == "true")
    case .nilLiteralExpr: return .nilLiteral
    case .stringLiteralExpr(let literal): return .string(segments(of: literal))
    case .arrayExpr(let array): return .array(array.elements.map { expression($0.expression) })
    case .dictionaryExpr(let dictionary):
      let pairs = dictionary.content.as(DictionaryElementListSyntax.self).map(Array.init) ?? []
      return .dictionary(
        keys: pairs.map { expression($0.key) }, values: pairs.map { expression($0.value) })
    case .tupleExpr(let tuple):
      let elements = arguments(tuple.elements)
      return elements.count == 1 ? elements[0].value : .tuple(elements)
    case .closureExpr(let node): return .closure(closure(node))
    case .keyPathExpr(let path):
      return .keyPath(
        path.components.compactMap {
          $0.component.as(KeyPathPropertyComponentSyntax.self)?.declName.baseName.name
        })
    default: return nil
    }
  }

  private func operation(_ node: ExprSyntax) -> Expression? {
    switch node.as(ExprSyntaxEnum.self) {
    case .sequenceExpr(let sequence):
      // Folding recurses on each operand. An app's own operator gets the default precedence.
      guard sequence.elements.count < 2 * Self.nestingLimit else { return nil }
      return expression(Self.operators.foldSingle(sequence) { _ in })
    case .infixOperatorExpr(let infix):
      let (left, right) = (expression(infix.leftOperand), expression(infix.rightOperand))
      guard infix.operator.is(AssignmentExprSyntax.self) else {
        return .binary(
          infix.operator.trimmedDescription, left, right, line: line(of: infix.operator))
      }
      if isInGeometryCall, let name = left.lastName { measuredNames.insert(name) }
      return .assignment(left, right)
    case .ternaryExpr(let ternary):
      return .ternary(
        expression(ternary.condition), expression(ternary.thenExpression),
        expression(ternary.elseExpression), line: line(of: ternary.questionMark))
    case .prefixOperatorExpr(let prefix):
      return .prefix(prefix.operator.text, expression(prefix.expression))
    case .postfixOperatorExpr(let postfix):
      return .postfix(postfix.operator.text, expression(postfix.expression))
    case .inOutExpr(let reference): return .prefix("&", expression(reference.expression))
    case .asExpr(let cast):
      let kind: Expression.Cast =
        cast.questionOrExclamationMark?.text == "?" ? .conditional : .coercion
      return .cast(expression(cast.expression), kind, typeName(cast.type))
    case .isExpr(let test): return .cast(expression(test.expression), .test, typeName(test.type))
    case .tryExpr(let inner): return expression(inner.expression)
    case .awaitExpr(let inner): return expression(inner.expression)
    default: return nil
    }
  }

  private func otherExpression(_ node: ExprSyntax) -> Expression {
    switch node.as(ExprSyntaxEnum.self) {
    case .ifExpr(let node): return .conditional(conditional(node))
    case .switchExpr(let node): return switching(node)
    case .superExpr: return .name("super")
    case .discardAssignmentExpr: return .name("_")
    case .typeExpr(let node): return .type(typeName(node.type))
    case .genericSpecializationExpr(let node):
      let generic = expression(node.expression)
      guard let path = generic.path else { return generic }
      return .type(.named(path, arguments: typeNames(node.genericArgumentClause)))
    case .macroExpansionExpr(let macro):
      return .unsupported("#" + macro.macroName.text, line: line(of: node))
    default:
      return .unsupported(String(node.trimmedDescription.prefix(20)), line: line(of: node))
    }
  }

  func arguments(_ list: LabeledExprListSyntax) -> [CallArgument] {
    list.map { CallArgument(label: $0.label?.label, value: expression($0.expression)) }
  }

  private func call(_ node: FunctionCallExprSyntax, of callee: Expression) -> Expression {
    let wasInGeometryCall = isInGeometryCall
    defer { isInGeometryCall = wasInGeometryCall }
    if let name = callee.lastName, Self.reportsGeometry(name) { isInGeometryCall = true }

    var all = arguments(node.arguments)
    if let trailing = node.trailingClosure {
      all.append(CallArgument(value: .closure(closure(trailing)), isTrailing: true))
    }
    all += node.additionalTrailingClosures.map {
      CallArgument(label: $0.label.label, value: .closure(closure($0.closure)))
    }
    if case .member(_, _, let line) = callee { return .call(callee, all, line: line) }
    return .call(callee, all, line: line(of: node))
  }

  /// SwiftUI's own ways to learn a size, and apps' wrappers such as `readSize` or `trackingFrame`.
  private static func reportsGeometry(_ name: String) -> Bool {
    guard ["on", "read", "track", "measure", "get", "Geometry"].contains(where: name.hasPrefix)
    else { return false }
    return ["Geometry", "Preference", "Size", "Frame", "Width", "Height"].contains { word in
      name.indices.contains { name[$0...].hasPrefix(word) }
    }
  }

  private func closure(_ node: ClosureExprSyntax) -> Closure {
    let parameters: [FunctionParameter]? =
      switch node.signature?.parameterClause {
      case .simpleInput(let list):
        list.map { FunctionParameter(label: nil, name: $0.name.name, type: nil) }
      case .parameterClause(let clause):
        clause.parameters.map {
          FunctionParameter(
            label: nil, name: ($0.secondName ?? $0.firstName).name, type: $0.type.map(typeName))
        }
      default: nil
      }
    let captures: [Statement]? = node.signature?.capture?.items.compactMap { item in
      item.initializer.map {
        .variable(.binding(item.name.name), nil, expression($0.value), line: line(of: item))
      }
    }
    let outerArity = anonymousArity
    anonymousArity = 0
    defer { anonymousArity = outerArity }
    let body = (captures ?? []) + statements(node.statements)
    return Closure(
      parameters, parameters?.count ?? anonymousArity,
      node.signature?.returnClause.map { typeName($0.type) }, body, line(of: node))
  }

  private func segments(of literal: StringLiteralExprSyntax) -> [StringSegment] {
    var segments: [StringSegment] = []
    for segment in literal.segments {
      switch segment {
      case .expressionSegment(let interpolation):
        segments.append(.interpolation(arguments(interpolation.expressions)))
      case .stringSegment(let piece):
        var text = piece.content.text
        if text.utf8.contains(where: { $0 == UInt8(ascii: "\\") || $0 == UInt8(ascii: "\r") }) {
          // SwiftSyntax resolves escapes and line ends only in a literal without interpolations.
          text = literal.detached.with(\.segments, [segment]).representedLiteralValue ?? text
        }
        if case .text(let before) = segments.last {
          segments[segments.count - 1] = .text(before + text)
        } else if !text.isEmpty {
          segments.append(.text(text))
        }
      @unknown default:
        continue
      }
    }
    return segments
  }
}
