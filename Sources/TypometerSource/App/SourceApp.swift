package import Typometer
package import TypometerSyntax

/// An app's Swift, parsed and indexed. It, and the views that it gives, belong to one thread.
package final class SourceApp {
  let interpreter: Interpreter

  package init(_ sources: [ParsedSource], resources: Resources = Resources()) {
    let files = sources.map { ParsedFile(path: $0.path, syntax: $0.syntax) }
    interpreter = Interpreter(program: Program(files: files), resources: resources)
  }

  deinit { interpreter.discard() }

  var program: Program { interpreter.program }

  /// The lines that a `// typometer:ignore` covers.
  package var ignoredLines: Set<SourceLine> {
    Set(program.files.flatMap { file in file.syntax.ignoredLines.map(file.source) })
  }

  /// Every preview in the file at `path`, or in the whole app, with its first values.
  package func previews(in path: String? = nil) -> [SourceView] {
    program.files.filter { path == nil || $0.path == path }.flatMap(previews).map {
      SourceView($0, of: self)
    }
  }

  /// The view or the preview called `name`, looked for first in the file at `path`.
  ///
  /// With no name it is that file's first preview, or else its only view that no other uses.
  package func view(named name: String?, in path: String) throws(TypometerError) -> SourceView {
    guard let file = program.files.first(where: { $0.path == path }) else {
      throw TypometerError(path: printable(path), message: "was not read")
    }
    let (previews, types) = (
      previews(in: file),
      viewTypes.sorted { file.closeness(to: $0.file) > file.closeness(to: $1.file) }
    )
    if let name {
      let root =
        types.first { $0.name == name || $0.qualifiedName == name }.flatMap(root)
        ?? previews.first { $0.name == name }
      guard let root else {
        throw TypometerError.unknown(
          "view", name, among: previews.map(\.name) + types.map(\.qualifiedName))
      }
      return SourceView(root, of: self)
    }
    if let first = previews.first { return SourceView(first, of: self) }
    let own = types.filter { $0.file === file }
    let used = usedNames(among: own)
    let unused = own.filter { !used.contains($0.name) }
    guard unused.count == 1, let root = root(for: unused[0]) else {
      let names = (unused.isEmpty ? own : unused).map(\.qualifiedName).map(printable).joined(
        separator: ", ")
      throw TypometerError(
        path: printable(path),
        message: own.isEmpty
          ? "has no view and no preview" : "has no preview, so name one of its views: \(names)")
    }
    return SourceView(root, of: self)
  }
}
