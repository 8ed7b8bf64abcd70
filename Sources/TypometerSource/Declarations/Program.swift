import TypometerSyntax

/// Every declaration of an app, by name.
final class Program {
  let files: [ParsedFile]
  /// Every type that the app declares, nested ones too, in the order of the source.
  private(set) var declaredTypes: [NamedType] = []
  private(set) var globals: [String: [Member]] = [:]
  private(set) var topLevel: [String: [TypeEntry]] = [:]
  private(set) var undeclaredTypes: [String: NamedType] = [:]
  /// The names that can qualify a type's, as in `SwiftUI.Label`.
  let modules: Set<String>
  /// The names of its types, aliases and types' generic parameters. Any other needs no search.
  private(set) var typeNames: Set<String> = []
  /// Those of them that stand inside another type.
  private(set) var nestedNames: Set<String> = []
  private var systemTypes: [String: ValueType] = [
    "Void": .tuple([]), "Any": .opaque, "AnyObject": .opaque, "AnyHashable": .opaque,
    "CVarArg": .opaque, "Sendable": .opaque,
  ]

  init(files: [ParsedFile]) {
    self.files = files
    modules = Set(files.flatMap(\.syntax.imports) + ["Swift", "SwiftUI", "Foundation"])
    var extensions: [(block: TypeDeclaration, file: ParsedFile)] = []
    for file in files {
      for declaration in file.syntax.declarations {
        if case .type(let block) = declaration, block.kind == .extending {
          extensions.append((block, file))
        } else if let member = Member(declaration, file: file) {
          globals[member.header.name, default: []].append(member)
        } else if let (name, entry) = declare(declaration, in: nil, file: file) {
          topLevel[name, default: []].append(entry)
        }
      }
    }
    // An extension can declare the type that one with a longer name extends.
    let paths = extensions.map { $0.block.header.name.split(separator: ".").map(String.init) }
    for (path, (block, file)) in zip(paths, extensions).sorted(by: { $0.0.count < $1.0.count }) {
      let extended = resolve(.named(path, arguments: []), in: Context(file: file))
      if let type = namedType(of: extended) { add(block, to: type, file: file) }
      // Looking up that name may have worked out ancestors that this extension adds to.
      if !block.inherited.isEmpty { namedType(of: extended)?.ancestors = nil }
    }
    for type in declaredTypes + undeclaredTypes.values { type.ancestors = nil }
  }

  deinit {
    for type in declaredTypes + undeclaredTypes.values { type.discard() }
  }

  /// The type that stands for a name which the app does not declare, such as `Font`.
  func undeclared(_ name: String) -> NamedType {
    if let type = undeclaredTypes[name] { return type }
    let type = NamedType(name: name)
    undeclaredTypes[name] = type
    return type
  }

  func systemType(_ name: String) -> ValueType {
    if let type = systemTypes[name] { return type }
    let type = ValueType.named(undeclared(name))
    systemTypes[name] = type
    return type
  }

  /// `type`, then its superclasses and protocols, the nearest first.
  func ancestors(of type: NamedType) -> [NamedType] {
    if let known = type.ancestors { return known }
    // Set first, so that a circle of inheritance ends.
    type.ancestors = [type]
    let declared = type.inherited.compactMap {
      namedType(of: resolve($0.name, in: Context(file: $0.file, type: type.enclosing)))
    }
    let implied = type.isDeclared ? [] : SystemTypes.supertypes(of: type.name).map(undeclared)
    var all = [type]
    for ancestor in declared + implied + (declared + implied).flatMap(ancestors)
    where !all.contains(where: { $0 === ancestor }) {
      all.append(ancestor)
    }
    type.ancestors = all
    return all
  }

  func conforms(_ type: NamedType, to name: String) -> Bool {
    let ancestors = ancestors(of: type)
    return ancestors.indices.contains { ancestors[$0].name == name }
  }

  /// What `name` can mean on `type`, as seen from `file`, with requirements last.
  func members(named name: String, of type: NamedType, isStatic: Bool, from file: ParsedFile)
    -> [Member]
  {
    guard let overloads = overloads(named: name, of: type) else { return [] }
    let key = Overloads.Viewpoint(
      isStatic: isStatic, file: overloads.dependsOnFile ? ObjectIdentifier(file) : nil)
    if let known = overloads.found[key] { return known }
    let all = overloads.byAncestor.flatMap { members in
      nearestFirst(members.filter { $0.header.isStatic == isStatic }, from: file)
    }
    let found = all.filter { !$0.isRequirement } + all.filter(\.isRequirement)
    overloads.found[key] = found
    return found
  }

  private func overloads(named name: String, of type: NamedType) -> Overloads? {
    if let known = type.overloads[name] { return known }
    let lists = ancestors(of: type).compactMap { $0.members[name] }
    let overloads = lists.isEmpty ? nil : Overloads(byAncestor: lists)
    type.overloads[name] = .some(overloads)
    return overloads
  }

  /// Every property called `name`, of whatever type.
  func properties(named name: String) -> [Member] { propertiesByName[name] ?? [] }

  private lazy var propertiesByName: [String: [Member]] = Dictionary(
    grouping: (declaredTypes + undeclaredTypes.values.sorted { $0.name < $1.name })
      .flatMap { $0.members.values.joined() }.filter { $0.property != nil }, by: \.header.name)

  func nearestFirst(_ members: [Member], from file: ParsedFile) -> [Member] {
    if members.isEmpty || members.count == 1 && members[0].isVisible(from: file) { return members }
    return members.filter { $0.isVisible(from: file) }
      .sorted { file.closeness(to: $0.file) > file.closeness(to: $1.file) }
  }

  private func declare(_ declaration: Declaration, in enclosing: NamedType?, file: ParsedFile)
    -> (name: String, entry: TypeEntry)?
  {
    switch declaration {
    case .type(let block) where block.kind != .extending:
      let type = NamedType(
        name: block.header.name, declaration: block, file: file, enclosing: enclosing)
      declaredTypes.append(type)
      typeNames.formUnion([type.name] + block.generics.map(\.name))
      add(block, to: type, file: file)
      return (type.name, .type(type))
    case .alias(let alias):
      typeNames.insert(alias.header.name)
      return (alias.header.name, .alias(alias, file, enclosing: enclosing))
    default:
      return nil
    }
  }

  /// Declares a type that stands inside a function or a preview, for its file alone to see.
  func declareLocal(_ declaration: Declaration, in context: Context) {
    guard case .type(let block) = declaration,
      !declaredTypes.contains(where: { $0.declaration === block }),
      let (name, entry) = declare(declaration, in: context.type, file: context.file)
    else { return }
    topLevel[name, default: []].append(entry)
  }

  private func add(_ block: TypeDeclaration, to type: NamedType, file: ParsedFile) {
    type.add(block, in: file)
    for member in block.members {
      guard let (name, entry) = declare(member, in: type, file: file) else { continue }
      type.nested[name, default: []].append(entry)
      nestedNames.insert(name)
    }
  }
}
