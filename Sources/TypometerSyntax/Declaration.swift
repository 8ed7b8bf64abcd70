/// One Swift file, as far as the interpreter needs it, with `#if` and `#available` decided.
package struct SourceFile: Sendable {
  package var declarations: [Declaration] = []
  /// The lines that a `// typometer:ignore` comment covers.
  package var ignoredLines: [Int] = []
  /// The variables that are written from geometry, and so have no first value worth using.
  package var measuredNames: [String] = []
  package var imports: [String] = []
  /// The line of the first syntax error. A file with one has no declarations.
  package var errorLine: Int?

  package init() {}
}

/// A tree, and the path of the file that it came from.
package struct ParsedSource: Sendable {
  package let path: String
  package let syntax: SourceFile

  package init(path: String, syntax: SourceFile) { (self.path, self.syntax) = (path, syntax) }
}

package enum Declaration: Sendable {
  case type(TypeDeclaration)
  case property(PropertyDeclaration)
  case function(FunctionDeclaration)
  case enumCase(CaseDeclaration)
  case alias(AliasDeclaration)
  case preview(PreviewDeclaration)
}

/// What every declaration has.
package struct Header: Sendable {
  package var name = ""
  package var line = 0
  package var attributes: [Attribute] = []
  package var isStatic = false
  /// Whether only its own file can see it.
  package var isPrivate = false
  /// Whether it stands under `#if DEBUG`, where previews keep their sample data.
  package var isDebugOnly = false
  /// The capitalized names in a property's or a function's code, which tell who uses a view.
  package var mentions: [String] = []

  package func attribute(_ name: String) -> Attribute? { attributes.first { $0.name == name } }
}

package struct Attribute: Sendable {
  package let name: String
  package let arguments: [CallArgument]
}

/// A struct, class, actor, enum or protocol, or an extension, whose name may have dots.
package final class TypeDeclaration: Sendable {
  package enum Kind: Int, Sendable { case structure, reference, enumeration, interface, extending }

  package let header: Header
  package let kind: Kind
  package let generics: [GenericParameter]
  package let inherited: [TypeName]
  package let members: [Declaration]

  init(
    _ header: Header, _ kind: Kind, _ generics: [GenericParameter], _ inherited: [TypeName],
    _ members: [Declaration]
  ) {
    (self.header, self.kind, self.generics) = (header, kind, generics)
    (self.inherited, self.members) = (inherited, members)
  }
}

/// A generic parameter, or one requirement of a `where` clause.
package struct GenericParameter: Sendable {
  package let name: String
  package let constraint: TypeName?
}

package final class PropertyDeclaration: Sendable {
  package let header: Header
  package let isConstant: Bool
  package let type: TypeName?
  package let initialValue: Expression?
  /// Nil if the property is stored.
  package let getter: [Statement]?

  init(
    _ header: Header, _ isConstant: Bool, _ type: TypeName?, _ initialValue: Expression?,
    _ getter: [Statement]?
  ) {
    (self.header, self.isConstant, self.type) = (header, isConstant, type)
    (self.initialValue, self.getter) = (initialValue, getter)
  }
}

/// A function, an operator, an initializer named `init`, or a getter named `subscript`.
package final class FunctionDeclaration: Sendable {
  package let header: Header
  package let generics: [GenericParameter]
  package let parameters: [FunctionParameter]
  package let result: TypeName?
  package let isMutating: Bool
  /// Nil for a protocol's requirement.
  package let body: [Statement]?

  init(
    _ header: Header, _ generics: [GenericParameter], _ parameters: [FunctionParameter],
    _ result: TypeName?, _ isMutating: Bool, _ body: [Statement]?
  ) {
    (self.header, self.generics, self.parameters) = (header, generics, parameters)
    (self.result, self.isMutating, self.body) = (result, isMutating, body)
  }
}

package struct FunctionParameter: Sendable {
  package let label: String?
  package let name: String
  package let type: TypeName?
  package let defaultValue: Expression?
  package let isVariadic: Bool
  /// Whether it has a result builder, such as `@ViewBuilder`.
  package let isBuilder: Bool

  package init(
    label: String?, name: String, type: TypeName?, defaultValue: Expression? = nil,
    isVariadic: Bool = false, isBuilder: Bool = false
  ) {
    (self.label, self.name, self.type) = (label, name, type)
    (self.defaultValue, self.isVariadic, self.isBuilder) = (defaultValue, isVariadic, isBuilder)
  }
}

package struct CaseDeclaration: Sendable {
  package let name: String
  package let payload: [FunctionParameter]
  package let rawValue: Expression?
}

package struct AliasDeclaration: Sendable {
  package let header: Header
  package let type: TypeName
}

/// A `#Preview`. Its name is its title, or empty.
package struct PreviewDeclaration: Sendable {
  package let header: Header
  package let body: [Statement]
}

/// A type as it is written. `some`, `any` and attributes are dropped.
package indirect enum TypeName: Sendable {
  /// `Font.Weight`, or `Binding<Bool>`.
  case named([String], arguments: [TypeName])
  case optional(TypeName)
  case array(TypeName)
  case dictionary(TypeName, TypeName)
  case tuple([TupleElement])
  case function([TypeName], result: TypeName)
  /// `View & Identifiable`.
  case composition([TypeName])

  package struct TupleElement: Sendable {
    package let label: String?
    package let type: TypeName
  }
}
