import TypometerSyntax

/// A type with its names looked up.
enum ValueType {
  /// An undeclared type's generic arguments go by their positions: `"0"`, `"1"`.
  case named(NamedType, Generics = [:])
  indirect case optional(ValueType)
  indirect case array(ValueType)
  indirect case dictionary(ValueType, ValueType)
  case tuple([(label: String?, type: ValueType)])
  indirect case function([ValueType], result: ValueType)
  /// Nothing is known of it.
  case opaque

  @inline(__always)
  var unwrapped: ValueType {
    var type = self
    while case .optional(let wrapped) = type { type = wrapped }
    return type
  }

  var isOptional: Bool { if case .optional = self { true } else { false } }
  var isOpaque: Bool { if case .opaque = unwrapped { true } else { false } }
  var isFunction: Bool { if case .function = unwrapped { true } else { false } }
  var named: NamedType? { if case .named(let type, _) = unwrapped { type } else { nil } }
  var generics: Generics { if case .named(_, let generics) = unwrapped { generics } else { [:] } }

  /// The name of a type that the app does not declare, such as `CGFloat`.
  var systemName: String? { named.flatMap { $0.isDeclared ? nil : $0.name } }

  var isVoid: Bool { if case .tuple(let elements) = self { elements.isEmpty } else { false } }

  var element: ValueType {
    switch unwrapped {
    case .array(let element): element
    case .dictionary(let key, let value): .tuple([("key", key), ("value", value)])
    default: systemName == nil ? .opaque : generics["0"] ?? .opaque
    }
  }
}

/// Where a name is written, which decides what it means.
struct Context {
  let file: ParsedFile
  var type: NamedType?
  var member: Member?
  /// These include `Self`.
  var generics: Generics = [:]

  init(file: ParsedFile, type: NamedType? = nil, generics: Generics = [:]) {
    (self.file, self.type, self.generics) = (file, type, generics)
  }

  init(of member: Member, generics: Generics = [:]) {
    self.init(file: member.file, type: member.owner, generics: generics)
    self.member = member
  }
}

extension Program {
  /// Aliases and constraints can refer to each other in a circle.
  private static let deepestResolution = 12

  func resolve(_ name: TypeName?, in context: Context, depth: Int = 0) -> ValueType {
    guard let name, depth < Self.deepestResolution else { return .opaque }
    func inner(_ name: TypeName) -> ValueType { resolve(name, in: context, depth: depth + 1) }
    switch name {
    case .optional(let wrapped): return .optional(inner(wrapped))
    case .array(let element): return .array(inner(element))
    case .dictionary(let key, let value): return .dictionary(inner(key), inner(value))
    case .tuple(let elements): return .tuple(elements.map { ($0.label, inner($0.type)) })
    case .function(let parameters, let result):
      return .function(parameters.map(inner), result: inner(result))
    case .composition(let parts):
      let types = parts.map(inner)
      return types.first { $0.named?.isDeclared == true } ?? types.first ?? .opaque
    case .named(let path, let arguments) where path.count == 1:
      let type = type(named: path[0], in: context, depth: depth) ?? systemType(path[0])
      return arguments.isEmpty ? type : specializing(type, with: arguments.map(inner))
    case .named(var path, let arguments):
      guard var first = path.first else { return .opaque }
      var found = type(named: first, in: context, depth: depth)
      if modules.contains(first), found == nil {
        path.removeFirst()
        first = path[0]
        found =
          SystemTypes.modules.contains(name.firstName)
          ? nil : global(first, in: context, depth: depth)
      }
      let type = path.dropFirst().reduce(found ?? systemType(first)) { outer, name in
        if name == "Type" { return .opaque }
        return nestedType(name, in: outer, from: context.file, depth: depth)
          ?? outer.systemName.map { systemType("\($0).\(name)") } ?? .opaque
      }
      return specializing(type, with: arguments.map(inner))
    }
  }

  /// The app's own type or generic parameter that a bare name means.
  func type(named name: String, in context: Context, depth: Int = 0) -> ValueType? {
    if let bound = context.generics[name] { return bound }
    if name == "Self" { return context.type.map { .named($0, context.generics) } }
    var parameters: [GenericParameter] = []
    func collect(from list: [GenericParameter]?) {
      guard let list else { return }
      for index in list.indices where list[index].name == name { parameters.append(list[index]) }
    }
    collect(from: context.member?.function?.generics)
    collect(from: context.member?.block?.generics)
    let isDeclared = typeNames.contains(name)
    var enclosing = isDeclared ? context.type : nil
    while let type = enclosing {
      if let nested = nestedType(
        name, in: .named(type, context.generics), from: context.file, depth: depth)
      {
        return nested
      }
      collect(from: type.declaration?.generics)
      enclosing = type.enclosing
    }
    guard parameters.isEmpty else {
      // A parameter that is not bound is known by its constraints.
      return resolve(
        .composition(parameters.compactMap(\.constraint)), in: context, depth: depth + 3)
    }
    return isDeclared ? global(name, in: context, depth: depth) : nil
  }

  func nestedType(_ name: String, in outer: ValueType, from file: ParsedFile, depth: Int = 0)
    -> ValueType?
  {
    guard let type = outer.named, nestedNames.contains(name) else { return nil }
    for ancestor in ancestors(of: type) {
      guard let entry = nearest(ancestor.nested[name], from: file) else { continue }
      return resolve(entry, generics: generics(of: ancestor, in: outer), depth: depth)
    }
    return nil
  }

  /// What the generic parameters of `ancestor` stand for in `type`, which inherits from it.
  func generics(of ancestor: NamedType, in type: ValueType) -> Generics {
    var current = type
    for _ in 0..<Self.deepestResolution {
      guard let named = current.named, named !== ancestor, ancestor.kind == .reference,
        let (name, file) = named.inherited.first
      else { break }
      current = resolve(
        name, in: Context(file: file, type: named.enclosing, generics: current.generics))
    }
    return current.generics
  }

  /// The type whose members a value of `type` has.
  func namedType(of type: ValueType) -> NamedType? {
    switch type.unwrapped {
    case .named(let named, _): named
    case .array: undeclared("Array")
    case .dictionary: undeclared("Dictionary")
    default: nil
    }
  }

  private func global(_ name: String, in context: Context, depth: Int) -> ValueType? {
    nearest(topLevel[name], from: context.file).map { resolve($0, generics: [:], depth: depth) }
  }

  private func nearest(_ entries: [TypeEntry]?, from file: ParsedFile) -> TypeEntry? {
    guard let entries else { return nil }
    if entries.count == 1, !entries[0].isPrivate { return entries[0] }
    return entries.filter { !$0.isPrivate || $0.file === file }
      .max { file.closeness(to: $0.file) < file.closeness(to: $1.file) }
  }

  private func resolve(_ entry: TypeEntry, generics: Generics, depth: Int) -> ValueType {
    var generics = generics
    generics["Self"] = nil
    switch entry {
    case .type(let type):
      return .named(type, generics)
    case .alias(let alias, let file, let enclosing):
      let context = Context(file: file, type: enclosing, generics: generics)
      return resolve(alias.type, in: context, depth: depth + 1)
    }
  }

  private func specializing(_ type: ValueType, with arguments: [ValueType]) -> ValueType {
    guard case .named(let named, var generics) = type, let first = arguments.first else {
      return type
    }
    switch type.systemName {
    case "Array", "Set", "ArraySlice", "OrderedSet": return .array(first)
    case "Optional": return .optional(first)
    case "Dictionary", "OrderedDictionary": return .dictionary(first, arguments.last ?? first)
    default: break
    }
    let names = named.declaration?.generics.map(\.name) ?? arguments.indices.map(String.init)
    for (name, argument) in zip(names, arguments) { generics[name] = argument }
    return .named(named, generics)
  }
}

extension TypeName {
  /// The first name of a path; empty for any other form.
  var firstName: String { if case .named(let path, _) = self { path.first ?? "" } else { "" } }
}
