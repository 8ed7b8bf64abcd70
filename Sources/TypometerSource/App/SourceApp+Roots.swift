import Typometer
import TypometerSyntax

// Where laying out an app can start.
extension SourceApp {
  /// The app's own views that have a body to read.
  var viewTypes: [NamedType] {
    program.declaredTypes.filter { type in
      type.kind == .structure && program.conforms(type, to: "View")
        && !program.conforms(type, to: "Shape") && hasBody(type)
    }
  }

  private func hasBody(_ type: NamedType) -> Bool {
    program.ancestors(of: type).contains {
      $0.members["body"]?.contains { $0.property?.getter != nil } == true
    }
  }

  private func place(of type: NamedType) -> Place? {
    type.file.map {
      Place(
        scope: Scope(Frame(Context(file: $0, type: type.enclosing))),
        line: type.declaration?.header.line ?? 1)
    }
  }

  /// `type` with unknown arguments.
  func root(for type: NamedType) -> Root? {
    place(of: type).map { place in
      Root(name: type.qualifiedName, kind: .part, place: place) { [unowned interpreter] in
        interpreter.constructWithUnknowns(type, at: place)
      }
    }
  }

  func previews(in file: ParsedFile) -> [Root] {
    let macros = file.syntax.declarations.compactMap { declaration -> Root? in
      guard case .preview(let preview) = declaration else { return nil }
      let place = Place(scope: Scope(Frame(Context(file: file))), line: preview.header.line)
      return Root(
        name: preview.header.name.isEmpty ? "Preview" : preview.header.name, kind: .part,
        place: place
      ) { [unowned interpreter] in
        interpreter.run(preview.body, in: place.scope.inner)
      }
    }
    let providers = program.declaredTypes.filter { $0.file === file && isPreview($0) }.compactMap {
      type in
      place(of: type).map { place in
        Root(name: type.name, kind: .part, place: place) { [unowned interpreter] in
          // A provider's views are so many previews, of which the first stands for all.
          let previews = interpreter.member("previews", of: .type(.named(type)), at: place)
          if case .group(let views) = previews, let first = views.first { return first }
          return previews
        }
      }
    }
    return (macros + providers).sorted { $0.place.line < $1.place.line }
  }

  private func isPreview(_ type: NamedType) -> Bool {
    type.kind != .interface && program.conforms(type, to: "PreviewProvider")
  }

  /// Whether `type` exists only for previews or debugging.
  func isScaffolding(_ type: NamedType) -> Bool {
    sequence(first: type, next: \.enclosing).contains {
      isPreview($0) || $0.declaration?.header.isDebugOnly == true || $0.name.hasPrefix("Mock")
        || $0.name.contains("Previews")
    }
  }

  /// Whether any code in the file of `type`, other than its own and a preview's, names it.
  func isUsedInItsFile(_ type: NamedType) -> Bool {
    func names(_ declaration: Declaration) -> Bool {
      switch declaration {
      case .property(let property): property.header.mentions.contains(type.name)
      case .function(let function): function.header.mentions.contains(type.name)
      case .alias: true
      case .type(let block):
        block !== type.declaration && block.members.contains(where: names)
          && !block.inherited.contains { $0.firstName == "PreviewProvider" }
      case .enumCase, .preview: false
      }
    }
    return type.file?.syntax.declarations.contains(where: names) ?? false
  }

  /// The names in the code of `users`, less each one's own.
  func usedNames(among users: [NamedType]) -> Set<String> {
    Set(
      users.flatMap { user in
        user.members.values.joined().flatMap(\.header.mentions).filter { $0 != user.name }
      })
  }

  /// The types whose code puts views inside other views: views, modifiers, styles and extensions.
  var viewUsers: [NamedType] {
    let all = program.declaredTypes + program.undeclaredTypes.values
    return all.filter { type in
      !isScaffolding(type)
        && (program.conforms(type, to: "View") || type.members["body"] != nil
          || type.members["makeBody"] != nil)
    }
  }

  /// The windows of each `App`, and the views of each `Widget` in each of its families.
  var sceneRoots: [Root] {
    program.declaredTypes.filter { !isScaffolding($0) && hasBody($0) }.flatMap { type -> [Root] in
      guard let root = root(for: type) else { return [] }
      if program.conforms(type, to: "App") { return [root] }
      guard program.conforms(type, to: "Widget"),
        let configuration = interpreter.member("body", of: root.content(), at: root.place).term,
        let content = configuration.steps.first?.arguments?.first(where: {
          $0.value.callable != nil
        })?.value
      else { return [] }
      let listed = configuration.steps.first { $0.name == "supportedFamilies" }?[nil]
      let families = listed.map {
        interpreter.elements(of: $0, at: root.place).compactMap(\.caseName)
      }
      // A live activity is as wide as the screen, less margins, and as tall as it likes.
      let kinds: [Root.Kind] =
        configuration.typeName == "ActivityConfiguration"
        ? [.part]
        : (families ?? ["systemSmall", "systemMedium", "systemLarge"]).map(Root.Kind.widget)
      return kinds.map { kind in
        var root = Root(name: root.name, kind: kind, place: root.place) { content }
        if case .widget(let family) = kind {
          root.inherited.values["widgetFamily"] = interpreter.named(family, of: "WidgetFamily")
        }
        return root
      }
    }
  }
}
