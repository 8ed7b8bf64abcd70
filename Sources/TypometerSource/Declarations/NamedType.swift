import TypometerSyntax

/// A type with all its extensions merged in. One that the app only uses has no declaration.
final class NamedType {
  /// For an undeclared type, its whole path: `Font.Weight`.
  let name: String
  let declaration: TypeDeclaration?
  let file: ParsedFile?
  let enclosing: NamedType?

  private(set) var members: [String: [Member]] = [:]
  private(set) var storedProperties: [Member] = []
  private(set) var cases: [CaseDeclaration] = []
  private var casesByName: [String: [CaseDeclaration]] = [:]
  /// Its superclass and protocols, each with the file that names it.
  private(set) var inherited: [(name: TypeName, file: ParsedFile)] = []
  var nested: [String: [TypeEntry]] = [:]
  /// Itself, then all that it inherits from, the nearest first. `Program` works it out.
  var ancestors: [NamedType]?
  /// For each name that has been looked up in it, what it and its ancestors have under that name.
  var overloads: [String: Overloads?] = [:]

  init(
    name: String, declaration: TypeDeclaration? = nil, file: ParsedFile? = nil,
    enclosing: NamedType? = nil
  ) {
    (self.name, self.declaration, self.file, self.enclosing) = (name, declaration, file, enclosing)
  }

  var isDeclared: Bool { declaration != nil }
  /// Whether the app declares it, or extends it and it is none of the types that literals have.
  var isAppSpecific: Bool { isDeclared || !members.isEmpty && !SystemTypes.isKnown(name) }
  var kind: TypeDeclaration.Kind? { declaration?.kind }

  var qualifiedName: String { enclosing.map { "\($0.qualifiedName).\(name)" } ?? name }

  func cases(named name: String) -> [CaseDeclaration] { casesByName[name] ?? [] }

  /// Takes in the members of its declaration, or of an extension.
  func add(_ block: TypeDeclaration, in file: ParsedFile) {
    inherited += block.inherited.map { ($0, file) }
    for declaration in block.members {
      if case .enumCase(let enumCase) = declaration {
        cases.append(enumCase)
        casesByName[enumCase.name, default: []].append(enumCase)
      }
      guard let member = Member(declaration, of: self, in: block, file: file) else { continue }
      members[member.header.name, default: []].append(member)
      if member.property.map({ $0.getter == nil }) == true, !member.header.isStatic {
        storedProperties.append(member)
      }
    }
  }

  /// Members and their types refer to each other, so a program has to let go of them.
  func discard() {
    (members, storedProperties, nested, ancestors, overloads) = ([:], [], [:], nil, [:])
  }
}

/// The members of one name that a type has or inherits.
final class Overloads {
  struct Viewpoint: Hashable {
    let isStatic: Bool
    let file: ObjectIdentifier?
  }

  /// From the nearest ancestor.
  let byAncestor: [[Member]]
  /// Whether files may see different ones, or in another order.
  let dependsOnFile: Bool
  var found: [Viewpoint: [Member]] = [:]

  init(byAncestor: [[Member]]) {
    self.byAncestor = byAncestor
    dependsOnFile = byAncestor.contains { $0.count > 1 || $0[0].header.isPrivate }
  }
}

/// What a type's name can stand for.
enum TypeEntry {
  case type(NamedType)
  case alias(AliasDeclaration, ParsedFile, enclosing: NamedType?)

  var file: ParsedFile? {
    switch self {
    case .type(let type): type.file
    case .alias(_, let file, _): file
    }
  }

  var isPrivate: Bool {
    switch self {
    case .type(let type): type.declaration?.header.isPrivate == true
    case .alias(let alias, _, _): alias.header.isPrivate
    }
  }
}

/// A property or a function, of a type or of no type.
final class Member {
  let header: Header
  let property: PropertyDeclaration?
  let function: FunctionDeclaration?
  let owner: NamedType?
  /// The declaration or extension that it stands in.
  let block: TypeDeclaration?
  let file: ParsedFile
  /// Its property wrapper, if it has one.
  let wrapper: Attribute?

  init?(
    _ declaration: Declaration, of owner: NamedType? = nil, in block: TypeDeclaration? = nil,
    file: ParsedFile
  ) {
    switch declaration {
    case .property(let property):
      (header, self.property, function) = (property.header, property, nil)
    case .function(let function):
      (header, property, self.function) = (function.header, nil, function)
    default: return nil
    }
    (self.owner, self.block, self.file) = (owner, block, file)
    wrapper = header.attributes.first { !Self.plainAttributes.contains($0.name) }
  }

  /// Whether it only says what a protocol's types must have.
  var isRequirement: Bool { block?.kind == .interface }

  private(set) lazy var qualifiedName: String =
    owner.map { "\($0.qualifiedName).\(header.name)" } ?? header.name

  func isVisible(from other: ParsedFile) -> Bool { !header.isPrivate || file === other }

  /// Whether it is state that, if it is optional, holds nothing at first.
  var startsAsNil: Bool {
    guard ["State", "Published", "FocusState"].contains(wrapper?.name) else { return false }
    if case .nilLiteral = property?.initialValue ?? .nilLiteral { return true }
    return false
  }

  private static let plainAttributes: Set<String> = [
    "MainActor", "ObservationIgnored", "available", "objc", "lazy", "usableFromInline", "Entry",
    "ViewBuilder", "Attribute", "Relationship", "Transient", "NSManaged",
  ]
}
