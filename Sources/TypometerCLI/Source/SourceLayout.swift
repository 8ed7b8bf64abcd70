import Typometer
import TypometerCatalogs
import TypometerDrawing
import TypometerIO
import TypometerParsing
import TypometerScenes
import TypometerSource

/// `typometer layout Row.swift`: one view, in some languages and at some type sizes.
struct SourceLayout {
  private let job: MeasureJob
  private let view: SourceView
  private let room: SourceView.Room
  private let catalogs: Catalogs
  /// Nil stands for the source language.
  private let languages: [String?]
  private let typeSizes: [TypeSize]

  static func isSwift(_ path: String) -> Bool { path.lowercased().hasSuffix(".swift") }

  init(path: String, arguments: Arguments) throws {
    guard arguments.texts(.screen).count <= 1 else {
      throw TypometerError(path: Flag.screen.spelling, message: "can be given only once here")
    }
    try arguments.forbid(
      arguments.flags.filter { $0.key == "width" || $0.key == "height" }, with: .screen)
    try arguments.forbid(arguments.flags.filter { $0.key == "typeSize" }, with: .typeSizes)
    try arguments.forbid(arguments.flags.filter { $0.key == "language" }, with: .languages)
    let parser = SwiftParser()
    let source = try parser.parse(InputFile(path: path).readText(), path: path)

    let folders = arguments.texts(.sources)
    let files = AppFiles(paths: folders, excluding: arguments.exclusions())
    catalogs = try arguments.catalogs(at: folders, requiresCatalogs: false)
    job = try MeasureJob(
      arguments, defaults: .source, fonts: arguments.fontLibrary(for: files.fontFolders))
    let app = try SourceApp(
      files, adding: [source], catalogs: catalogs, parser: parser, jobs: arguments.jobs())
    view = try app.view(named: arguments.text(.view), in: path)

    let request = job.request
    room =
      request.width != nil || request.height != nil
      ? .proposal(Proposal(width: request.width, height: request.height))
      : .screen(try arguments.screens()[0])
    let given = try arguments.languages()
    languages = given.isEmpty ? [request.attributes.language] : given
    typeSizes = try arguments.typeSizes() ?? [request.options.typeSize]
    for case let language? in given
    where !catalogs.languages.contains(where: { language.hasPrefix($0) || $0.hasPrefix(language) })
    {
      Program.warn(
        TypometerError(
          path: Flag.languages.spelling,
          message: "no catalog under --sources has \(quoted(language))"))
    }
  }

  func show() throws {
    let answers = try typeSizes.map { size in try languages.map { try answer(in: $0, at: size) } }
    let all = Array(answers.joined())
    try job.pictures?.write(for: job.request.options) { illustrator in
      guard all.count > 1 else { return try illustrator.picture(of: all[0].result) }
      return try illustrator.sheet(
        columns: languages.map { $0 ?? "source" }, rows: typeSizes.map(\.rawValue)
      ) { answers[$0][$1].result }
    }
    guard job.printsJSON else {
      var seen: Set<Diagnostic> = []
      for diagnostic in all.flatMap(\.diagnostics) where seen.insert(diagnostic).inserted {
        Program.warn(TypometerError(message: diagnostic.description))
      }
      return try job.print(
        table: all.count == 1 ? ViewTree(all[0].views).rendered() : faultTable(of: all))
    }
    var writer = JSONWriter()
    for answer in all {
      writer.line {
        $0.object {
          $0.field("language", answer.result.environment.attributes.language)
          $0.field("typeSize", answer.result.environment.options.typeSize.rawValue)
          answer.writeFields(to: &$0)
        }
      }
    }
    try Console.write(writer.bytes)
  }

  private func answer(in language: String?, at size: TypeSize) throws -> SourceAnswer {
    var values = job.request.environment
    (values.strings, values.dynamicTypeSize) = (catalogs, size)
    if language != nil {
      values.setLanguage(language)
      if job.request.options.direction != .auto {
        values.options.direction = job.request.options.direction
      }
    }
    do {
      return try SourceAnswer(
        view.layout(in: room, with: job.typesetter, values: values), of: view, request: job.request)
    } catch var error as TypometerError {
      // A path of children means nothing in source.
      error.path = view.source.description
      throw error
    }
  }

  /// For a sheet: a row for each layout, and one more for each of its faults.
  private func faultTable(of answers: [SourceAnswer]) -> String {
    var table = Table([
      .left("type size"), .left("language"), .right("width"), .right("height"), .left("fault"),
      .left("in"), .left("shown"),
    ])
    for answer in answers {
      let (result, values) = (answer.result, answer.result.environment)
      var heading = [
        values.options.typeSize.rawValue, values.attributes.language ?? "",
        shortNumber(result.size.width), shortNumber(result.size.height),
      ]
      if result.faults.isEmpty { table.add(heading) }
      for fault in result.faults {
        let shown = fault.text.measurement.lines.map(\.text).joined(separator: " ⏎ ")
        table.add(heading + [fault.kind.rawValue, fault.text.source?.description ?? "", shown])
        heading = heading.map { _ in "" }
      }
    }
    return table.rendered()
  }
}

extension MeasureRequest {
  /// Swift source is laid out as an iPhone would, unless other rules are asked for.
  static var source: MeasureRequest {
    var request = MeasureRequest()
    request.options.rules = .ios
    return request
  }
}
