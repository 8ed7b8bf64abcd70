import Typometer
import TypometerParsing
import TypometerSource

let parser = SwiftParser()
let fonts = FontLibrary()

/// What a layout of some source came to.
struct Reading {
  var frames: [String: CGRect]
  var size: CGSize
  var texts: [PlacedText]
  var diagnostics: [String]

  var strings: [String] { texts.map(\.string) }
  var keys: [String] { texts.flatMap(\.lookups).map(\.key) }
}

func environment(at size: TypeSize = .large) -> EnvironmentValues {
  var values = EnvironmentValues()
  (values.options.rules, values.dynamicTypeSize) = (.ios, size)
  return values
}

func withApp<Result>(
  _ files: KeyValuePairs<String, String>, resources: Resources = Resources(),
  _ body: (SourceApp) throws -> Result
) throws -> Result {
  try onDeepStack {
    try body(SourceApp(files.map { try parser.parse($1, path: $0) }, resources: resources))
  }
}

/// Lays out the first file's default view, or the one called `view`.
func read(
  _ files: KeyValuePairs<String, String>, view: String? = nil, width: Double? = nil,
  height: Double? = nil,
  at size: TypeSize = .large, resources: Resources = Resources()
) throws -> Reading {
  try withApp(files, resources: resources) { app in
    let view = try app.view(named: view, in: files[0].key)
    let result = try view.layout(
      in: .proposal(Proposal(width: width, height: height)), with: Typesetter(fonts: fonts),
      values: environment(at: size))
    return Reading(
      frames: result.frames, size: result.size, texts: result.placedTexts,
      diagnostics: try view.diagnostics(of: result).map(\.description))
  }
}

/// Lays out a view whose body is `body`, on line 1, with `declarations` after it.
func read(
  body: String, _ declarations: String = "", members: String = "", width: Double? = nil,
  at size: TypeSize = .large,
  resources: Resources = Resources()
) throws -> Reading {
  try read(
    [
      "A.swift":
        "struct Screen: View { var body: some View { \(body)\n}\n\(members)\n}\n\(declarations)"
    ], view: "Screen",
    width: width, at: size, resources: resources)
}

/// The texts of each variant of each root.
func variants(of source: String) throws -> [[String]] {
  try withApp(["A.swift": source]) { app in
    var variants: [[String]] = []
    let typesetter = Typesetter(fonts: fonts)
    _ = try app.survey { _, _ in
    } visit: {
      variants.append(
        try $0.layout(in: .screen(.standard), with: typesetter, values: environment()).placedTexts
          .map(\.string))
    }
    return variants
  }
}
