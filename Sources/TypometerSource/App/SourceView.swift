import Foundation
package import Typometer

/// A view from source, in one variant. It can be laid out in any language and at any type size.
package final class SourceView {
  /// What a view is given to lay out in.
  package enum Room {
    case proposal(Proposal)
    case screen(DeviceScreen)
  }

  private let root: Root
  private let app: SourceApp
  private let variant: Variant
  /// By type size, or under nil if it is the same for all.
  private var views: [TypeSize?: AnyView] = [:]
  /// Doubts that came up during layout, and so bear on all of it.
  package private(set) var lateDoubts: [Doubt] = []

  init(_ root: Root, of app: SourceApp, variant: Variant = Variant()) {
    (self.root, self.app, self.variant) = (root, app, variant)
  }

  /// The name of the view or the preview, or of the view that presents this one.
  package var name: String { root.name }
  /// The same, but for a sheet or a destination the app's outermost view in it that holds `source`.
  package func name(showing source: SourceLine?) -> String {
    guard root.isPresented, let type = variant.outermostView, let source else { return name }
    let isInType =
      type.file?.path == source.file && type.declaration?.header.line ?? 0 <= source.line
    return isInType || source.file != root.place.file.path ? type.name : name
  }
  package var source: SourceLine { root.place.source }
  /// The type sizes that its code has been seen to test for.
  package var testedTypeSizes: Set<TypeSize> { variant.testedTypeSizes }

  package func layout(in room: Room, with typesetter: Typesetter, values given: EnvironmentValues)
    throws(TypometerError) -> LayoutResult
  {
    var (values, inherited) = (given, root.inherited)
    if case .screen(let screen) = room { inherited.screenSize = screen.size }
    (values[AppEnvironment.self], values.images, values.isLenient) = (
      inherited, app.interpreter.resources.images, true
    )
    renewSteps()
    defer {
      lateDoubts = app.interpreter.discoveries.lateDoubts.sorted { $0.description < $1.description }
    }
    app.interpreter.discoveries.lateDoubts = Set(lateDoubts)

    switch (room, root.kind) {
    case (.proposal(let proposal), _):
      return try typesetter.layout(view, proposal: proposal, in: values)
    case (.screen, .popover):
      return try typesetter.layout(view, proposal: Proposal(), in: values)
    case (.screen(let screen), .widget(let family)):
      let widget = DeviceScreen.WidgetFamily(rawValue: family).flatMap(screen.widget)
      return try typesetter.layout(
        view, on: widget ?? screen, in: values, fillsScreen: widget != nil)
    case (.screen(let screen), .part):
      return try typesetter.layout(view, on: screen, in: values, fillsScreen: nil)
    case (.screen(let screen), .destination):
      let titled =
        inherited.hasInlineTitle ? AnyView(view.navigationBarTitleDisplayMode(.inline)) : view
      return try typesetter.layout(
        AnyView(titled.pushed()), on: screen, in: values, fillsScreen: true)
    case (.screen(let screen), .screen):
      return try typesetter.layout(view, on: screen, in: values, fillsScreen: true)
    }
  }

  /// The built-in guides, and those that the app declares as static members of an alignment.
  package var guides: [Guide] {
    let interpreter = app.interpreter
    for name in ["HorizontalAlignment", "VerticalAlignment"] {
      for member in app.program.undeclared(name).members.values.joined()
      where member.header.isStatic {
        _ = interpreter.read(member, of: .type(interpreter.systemType(name)), at: root.place)
      }
    }
    return Guide.builtIn + interpreter.guides.values
  }

  /// Gives the app's code, which any layout may call, its full allowance of steps again.
  package func renewSteps() { app.interpreter.stepsLeft = Limits.sourceSteps }

  private var view: AnyView {
    let interpreter = app.interpreter
    let content = interpreter.with(\.variant, variant) {
      interpreter.deferred { [self] in
        let size = interpreter.environment.dynamicTypeSize
        if let known = views[nil] ?? views[size] { return known }
        let (readsBefore, doubtCount) = (interpreter.typeSizeReadCount, interpreter.doubts.count)
        let built = interpreter.view(for: root.content(), at: root.place)
        let view = (root.doubts + interpreter.takeDoubts(from: doubtCount)).reduce(built) {
          $0.doubting($1)
        }
        views[interpreter.typeSizeReadCount > readsBefore ? size : nil] = view
        return view
      }
    }
    return root.inherited.typeSizes.map { AnyView(content.dynamicTypeSize($0)) } ?? content
  }
}

extension Diagnostic.Kind {
  /// A view could not be read, and a placeholder stands for it.
  package static let unknownView = Self("unknownView")
  /// A modifier, a style or a value could not be read, and was left out.
  package static let unknownValue = Self("unknownValue")
}

extension SourceView {
  /// The diagnostics of `result`, and one for each thing in it that could not be read.
  package func diagnostics(of result: LayoutResult) throws(TypometerError) -> [Diagnostic] {
    let placed = try result.placedViews()
    let reported = Set(result.diagnostics.map(\.source))
    let placeholders = placed.compactMap { view -> Diagnostic? in
      guard let name = view.placeholderName,
        !result.diagnostics.contains(where: { $0.message == name })
      else { return nil }
      return Diagnostic(
        kind: .unknownView, source: view.source, message: "a placeholder stands for \(quoted(name))"
      )
    }
    let doubts = (placed.flatMap { $0.doubts + ($0.text?.doubts ?? []) } + lateDoubts)
      .filter { !$0.isIgnoreMark && !reported.contains($0.source) }
      .map {
        Diagnostic(
          kind: .unknownValue, source: $0.source, message: "could not work out \(quoted($0.name))")
      }
    var seen: Set<Diagnostic> = []
    return (result.diagnostics + placeholders + doubts).filter { seen.insert($0).inserted }
  }
}

extension Doubt {
  /// Whether this is no doubt, but the mark of a `// typometer:ignore`.
  package var isIgnoreMark: Bool { name == Interpreter.ignoreMark }
}
