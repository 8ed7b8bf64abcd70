/// A name that scenes or Swift source can use, its parameters, and how to build what it means.
///
/// One entry covers all of SwiftUI's overloads of its name.
package struct Entry<Input, Output>: Sendable {
  /// Nil if only scenes have this entry.
  package let swiftName: String?
  /// Nil if only Swift has this entry.
  package let sceneName: String?
  /// In the order in which unlabelled arguments and trailing closures are bound.
  package let parameters: [Parameter]
  let builder: @Sendable (Input, Arguments) throws -> Output

  package init(
    swift swiftName: String?, scene sceneName: String?, _ parameters: [Parameter] = [],
    build: @escaping @Sendable (Input, Arguments) throws -> Output
  ) {
    self.swiftName = swiftName
    self.sceneName = sceneName
    self.parameters = parameters
    builder = build
  }

  package func apply(to input: Input, _ source: some ArgumentSource) throws -> Output {
    try builder(input, Arguments(parameters: parameters, source: source))
  }
}

extension Entry where Input == Void {
  package func build(_ source: some ArgumentSource) throws -> Output { try apply(to: (), source) }
}

package typealias ViewEntry = Entry<Void, AnyView>
package typealias ModifierEntry = Entry<AnyView, AnyView>

extension ViewEntry {
  /// A view whose `type` in scenes is `scene`.
  static func view(
    _ swift: String?, scene: String?, _ parameters: [Parameter] = [],
    build: @escaping @Sendable (Arguments) throws -> any View
  ) -> Self {
    Self(swift: swift, scene: scene, parameters) { AnyView(try build($1)) }
  }
}

extension ModifierEntry {
  /// A modifier that scenes and Swift know by the same name.
  static func modifier(
    _ name: String, _ parameters: [Parameter] = [], inScenes: Bool = true,
    apply: @escaping @Sendable (AnyView, Arguments) throws -> any View
  ) -> Self {
    Self(swift: name, scene: inScenes ? name : nil, parameters) { AnyView(try apply($0, $1)) }
  }
}
