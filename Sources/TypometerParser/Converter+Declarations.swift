import SwiftSyntax

extension Converter {
  /// What `node` declares. `outer` says whether the code around it is private or for debugging.
  func declarations(_ node: Syntax, inheriting outer: Header = Header()) -> [Declaration] {
    guard depth < Self.nestingLimit else { return [] }
    depth += 1
    defer { depth -= 1 }

    if let macro = node.asProtocol((any FreestandingMacroExpansionSyntax).self) {
      return preview(macro).map { [.preview($0)] } ?? []
    }
    if let group = node.asProtocol((any DeclGroupSyntax).self) {
      return [.type(type(group, inheriting: outer))]
    }
    switch node.as(SyntaxEnum.self) {
    case .variableDecl(let variable):
      return properties(variable, inheriting: outer).map(Declaration.property)
    case .functionDecl(let node):
      let header = header(node.name.name, of: node, inheriting: outer)
      return [
        function(
          node, header, node.signature.parameterClause, node.signature.returnClause?.type,
          node.body?.statements)
      ]
    case .initializerDecl(let node):
      let header = header("init", of: node, inheriting: outer)
      return [function(node, header, node.signature.parameterClause, nil, node.body?.statements)]
    case .subscriptDecl(let node):
      let header = header("subscript", of: node, inheriting: outer)
      return [
        function(
          node, header, node.parameterClause, node.returnClause.type, getter(in: node.accessorBlock)
        )
      ]
    case .enumCaseDecl(let node):
      return node.elements.map { .enumCase(enumCase($0)) }
    case .typeAliasDecl(let node):
      let header = header(node.name.name, of: node, inheriting: outer)
      return [.alias(AliasDeclaration(header: header, type: typeName(node.initializer.value)))]
    default:
      return []
    }
  }

  private func header(
    _ name: String, of node: some SyntaxProtocol, inheriting outer: Header
  ) -> Header {
    let modifiers = Syntax(node).asProtocol((any WithModifiersSyntax).self)?.modifiers
    let words = modifiers?.filter { $0.detail == nil }.map(\.name.text) ?? []
    let list = Syntax(node).asProtocol((any WithAttributesSyntax).self)?.attributes
    return Header(
      name: name, line: line(of: node), attributes: list.map(attributes) ?? [],
      isStatic: words.contains("static") || words.contains("class"),
      isPrivate: outer.isPrivate || words.contains("private") || words.contains("fileprivate"),
      isDebugOnly: outer.isDebugOnly)
  }

  private func attributes(_ list: AttributeListSyntax) -> [Attribute] {
    list.compactMap { element in
      guard let attribute = element.as(AttributeSyntax.self),
        case .named(let path, _) = typeName(attribute.attributeName), let name = path.last
      else { return nil }
      let list = attribute.arguments?.as(LabeledExprListSyntax.self)
      return Attribute(name: name, arguments: list.map(arguments) ?? [])
    }
  }

  /// Runs `convert`, and notes in `header` the names that it met.
  private func noting<Result>(in header: inout Header, _ convert: () -> Result) -> Result {
    let outer = mentions
    mentions = []
    let result = convert()
    header.mentions = mentions.sorted()
    mentions.formUnion(outer)
    return result
  }

  private func type(_ node: some DeclGroupSyntax, inheriting outer: Header) -> TypeDeclaration {
    let extended = node.as(ExtensionDeclSyntax.self).map { typeName($0.extendedType) }
    let path: [String]? =
      switch extended {
      case .named(let path, _): path
      case .array: ["Array"]
      case .dictionary: ["Dictionary"]
      case .optional: ["Optional"]
      default: nil
      }
    let name =
      path?.joined(separator: ".") ?? node.asProtocol((any NamedDeclSyntax).self)?.name.name
    let kind: TypeDeclaration.Kind =
      switch node.kind {
      case .structDecl: .structure
      case .enumDecl: .enumeration
      case .protocolDecl: .interface
      case .extensionDecl: .extending
      default: .reference
      }
    let header = header(name ?? "", of: node, inheriting: outer)
    let items = node.memberBlock.members.map { Syntax($0.decl) }
    let members = BuildConfiguration.declarations(among: items, isDebugOnly: outer.isDebugOnly)
      .flatMap { item, isDebugOnly in
        let isPrivate = kind == .extending && header.isPrivate
        return declarations(
          item, inheriting: Header(isPrivate: isPrivate, isDebugOnly: isDebugOnly))
      }
    let clause = node.asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause
    return TypeDeclaration(
      header, kind, generics(clause, node.genericWhereClause),
      node.inheritanceClause?.inheritedTypes.map { typeName($0.type) } ?? [], members)
  }

  private func generics(
    _ clause: GenericParameterClauseSyntax?, _ requirements: GenericWhereClauseSyntax?
  ) -> [GenericParameter] {
    let declared = clause?.parameters.map {
      GenericParameter(name: $0.name.name, constraint: $0.inheritedType.map(typeName))
    }
    let required = requirements?.requirements.compactMap { item -> GenericParameter? in
      switch item.requirement {
      case .conformanceRequirement(let rule):
        GenericParameter(
          name: rule.leftType.trimmedDescription, constraint: typeName(rule.rightType))
      case .sameTypeRequirement(let rule):
        GenericParameter(
          name: rule.leftType.trimmedDescription,
          constraint: rule.rightType.as(TypeSyntax.self).map(typeName))
      default: nil
      }
    }
    return (declared ?? []) + (required ?? [])
  }

  func properties(_ node: VariableDeclSyntax, inheriting outer: Header) -> [PropertyDeclaration] {
    node.bindings.compactMap { binding in
      guard let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.name else {
        return nil
      }
      var header = header(name, of: node, inheriting: outer)
      if node.modifiers.contains(where: { $0.name.text == "lazy" }) {
        header.attributes.append(Attribute(name: "lazy", arguments: []))
      }
      let (value, body) = noting(in: &header) {
        (
          binding.initializer.map { expression($0.value) },
          getter(in: binding.accessorBlock).map(statements)
        )
      }
      // In `let a, b: Int`, the last annotation serves both.
      let annotation =
        binding.typeAnnotation ?? (value == nil ? node.bindings.last?.typeAnnotation : nil)
      return PropertyDeclaration(
        header, node.bindingSpecifier.text == "let", annotation.map { typeName($0.type) }, value,
        body)
    }
  }

  private func getter(in block: AccessorBlockSyntax?) -> CodeBlockItemListSyntax? {
    switch block?.accessors {
    case .getter(let items): items
    case .accessors(let list): list.first { $0.accessorSpecifier.text == "get" }?.body?.statements
    default: nil
    }
  }

  private func function(
    _ node: some WithGenericParametersSyntax & WithModifiersSyntax, _ header: Header,
    _ clause: FunctionParameterClauseSyntax, _ result: TypeSyntax?,
    _ items: CodeBlockItemListSyntax?
  ) -> Declaration {
    // Operators take no labels, and subscripts only those that are written apart from the name.
    let isOperator = header.name.first.map { !$0.isLetter && $0 != "_" } ?? false
    let parameters = clause.parameters.map { parameter in
      let isUnlabeled = isOperator || header.name == "subscript" && parameter.secondName == nil
      return FunctionParameter(
        label: isUnlabeled ? nil : parameter.firstName.label,
        name: (parameter.secondName ?? parameter.firstName).name, type: typeName(parameter.type),
        defaultValue: parameter.defaultValue.map { expression($0.value) },
        isVariadic: parameter.ellipsis != nil,
        isBuilder: attributes(parameter.attributes).contains { $0.name.hasSuffix("Builder") })
    }
    var header = header
    let body = noting(in: &header) { items.map(statements) }
    return .function(
      FunctionDeclaration(
        header, generics(node.genericParameterClause, node.genericWhereClause), parameters,
        result.map(typeName), node.modifiers.contains { $0.name.text == "mutating" }, body))
  }

  private func enumCase(_ element: EnumCaseElementSyntax) -> CaseDeclaration {
    let payload = element.parameterClause?.parameters.map {
      FunctionParameter(
        label: $0.firstName?.label, name: ($0.secondName ?? $0.firstName)?.name ?? "_",
        type: typeName($0.type), defaultValue: $0.defaultValue.map { expression($0.value) })
    }
    return CaseDeclaration(
      name: element.name.name, payload: payload ?? [],
      rawValue: element.rawValue.map { expression($0.value) })
  }

  private func preview(_ macro: some FreestandingMacroExpansionSyntax) -> PreviewDeclaration? {
    guard macro.macroName.text == "Preview", let closure = macro.trailingClosure else { return nil }
    var title = ""
    if let first = macro.arguments.first, case .string(let segments) = expression(first.expression),
      case .text(let text) = segments.first
    {
      title = text
    }
    return PreviewDeclaration(
      header: Header(name: title, line: line(of: macro)), body: statements(closure.statements))
  }

  func typeName(_ node: TypeSyntax) -> TypeName {
    guard depth < Self.nestingLimit else { return .composition([]) }
    depth += 1
    defer { depth -= 1 }

    switch node.as(TypeSyntaxEnum.self) {
    case .identifierType(let type):
      return .named([type.name.name], arguments: typeNames(type.genericArgumentClause))
    case .memberType(let type):
      guard case .named(let path, let outer) = typeName(type.baseType) else { break }
      return .named(
        path + [type.name.name], arguments: outer + typeNames(type.genericArgumentClause))
    case .optionalType(let type): return .optional(typeName(type.wrappedType))
    case .implicitlyUnwrappedOptionalType(let type): return typeName(type.wrappedType)
    case .arrayType(let type): return .array(typeName(type.element))
    case .dictionaryType(let type): return .dictionary(typeName(type.key), typeName(type.value))
    case .tupleType(let type):
      let elements = type.elements.map {
        TypeName.TupleElement(label: $0.firstName?.label, type: typeName($0.type))
      }
      return elements.count == 1 ? elements[0].type : .tuple(elements)
    case .functionType(let type):
      return .function(
        type.parameters.map { typeName($0.type) }, result: typeName(type.returnClause.type))
    case .compositionType(let type): return .composition(type.elements.map { typeName($0.type) })
    case .someOrAnyType(let type): return typeName(type.constraint)
    case .attributedType(let type): return typeName(type.baseType)
    default: break
    }
    return .composition([])
  }

  func typeNames(_ clause: GenericArgumentClauseSyntax?) -> [TypeName] {
    clause?.arguments.compactMap { $0.argument.as(TypeSyntax.self).map(typeName) } ?? []
  }
}
