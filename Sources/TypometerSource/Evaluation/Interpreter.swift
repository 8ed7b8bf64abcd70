import Typometer
import TypometerSyntax

/// Evaluates an app's code, as far as its views need it. It never fails: what it cannot work out
/// is an unknown value, and what that leaves in question is a doubt on the view.
///
/// Its jobs are the extensions in this folder. `Library` has what Swift and Foundation provide,
/// and `SwiftUI` turns values into the library's views.
final class Interpreter {
  let program: Program
  let resources: Resources
  /// Whether state has its first value, as in a preview, or could be anything, as in an audit.
  var usesFirstValues = true
  var variant = Variant()
  /// That of the view whose body is being read.
  var environment = EnvironmentValues()
  /// What has turned up beside the views themselves.
  var discoveries = Discoveries()

  var paths = UnknownPaths()
  /// Doubts that have yet to be put on the view that is being built.
  var doubts: [Doubt] = []
  /// The outcome that the condition at hand should have if it is open: that which shows the most.
  var preferredTruth = true
  /// Whether the code at hand changes no frame, so that its branches are not worth trying.
  var isCosmetic = false
  /// Whether the code at hand builds what only the system shows, such as an alert.
  var isInSystemContent = false

  /// The values of static and global properties.
  var constants: [ObjectIdentifier: Value] = [:]
  /// Counts what ties a result to one variant, and what ties it to one type size.
  var (choiceCount, typeSizeReadCount) = (0, 0)
  /// The tabs made so far, which tells a `TabView` with a bar from one with pages.
  var tabCount = 0
  var activeCalls: [ObjectIdentifier: ActiveCalls] = [:]
  var lookupWrappers: [ObjectIdentifier: LookupWrapper?] = [:]
  var guides: [GuideKey: Guide] = [:]
  var stepsLeft = Limits.sourceSteps
  var depth = 0

  init(program: Program, resources: Resources) {
    (self.program, self.resources) = (program, resources)
  }

  /// Views hold their interpreter, so it has to let go of those that it has kept.
  func discard() {
    (constants, guides, discoveries, environment) = ([:], [:], Discoveries(), EnvironmentValues())
  }

  /// Notes that what is being built rests on `name`, which could not be read.
  func doubt(_ name: String, at source: SourceLine) {
    let doubt = Doubt(name: name, source: source, isPervasive: true)
    if !isCosmetic, !doubts.contains(doubt) { doubts.append(doubt) }
  }

  func unknown(_ name: String, type: ValueType = .opaque) -> Value {
    .unknown(paths.unknown(name, type: type))
  }

  /// What `step`, such as `.title`, gives when it follows `base`.
  func unknown(_ step: String, of base: Value, type: ValueType = .opaque) -> Value {
    .unknown(paths.unknown(step, of: asUnknown(base), type: type))
  }

  /// `value` as something to ask questions about.
  func asUnknown(_ value: Value) -> Unknown {
    value.unknown ?? value.phrase?.unknown ?? paths.unknown(value.spelling)
  }

  func systemType(_ name: String) -> ValueType { program.systemType(name) }

  func type(of value: Value) -> ValueType {
    switch value {
    case .unknown(let unknown): unknown.type
    case .object(let object): object.type
    case .enumCase(let type, _, _): type
    case .boolean: systemType("Bool")
    case .number(_, let kind): systemType(kind == .fraction ? "CGFloat" : "Int")
    case .string(let phrase): systemType(phrase.isKey ? "LocalizedStringKey" : "String")
    case .array(let elements): .array(elements.first.map(shallowType) ?? .opaque)
    case .dictionary: .dictionary(.opaque, .opaque)
    case .term(let term): term.typeName.map(systemType) ?? .opaque
    case .binding(let value): .named(program.undeclared("Binding"), ["0": shallowType(of: value)])
    case .view(_, let name): systemType(name)
    case .group: systemType("View")
    case .text: systemType("Text")
    case .image: systemType("Image")
    case .font: systemType("Font")
    case .guide(let guide):
      systemType(guide.axis == .horizontal ? "HorizontalAlignment" : "VerticalAlignment")
    case .dimensions: systemType("ViewDimensions")
    case .subview: systemType("LayoutSubview")
    case .range: systemType("ClosedRange")
    case .absent, .tuple, .type, .function, .keyPath: .opaque
    }
  }

  private func shallowType(of value: Value) -> ValueType {
    if case .array = value { .array(.opaque) } else { type(of: value.unbound) }
  }

  /// Runs `body` with one of the interpreter's properties changed.
  @inline(__always) func with<Setting, Result>(
    _ property: ReferenceWritableKeyPath<Interpreter, Setting>, _ value: Setting,
    _ body: () -> Result
  ) -> Result {
    let outer = self[keyPath: property]
    self[keyPath: property] = value
    defer { self[keyPath: property] = outer }
    return body()
  }
}

/// A line, with the scope of the code on it.
struct Place {
  let scope: Scope
  let line: Int

  var file: ParsedFile { scope.file }
  var source: SourceLine { file.source(at: line) }
}
