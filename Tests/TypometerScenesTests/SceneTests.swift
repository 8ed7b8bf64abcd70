import CommandHarness
import Testing
import Typometer
import TypometerIO
import TypometerScenes

private func makeTypesetter() throws -> Typesetter {
  Typesetter(fonts: try FontLibrary(directories: [], includesSystemFonts: false))
}

/// The answer to a scene, read back from its JSON.
func answer(toScene source: String) throws -> JSONValue {
  let (scene, typesetter) = (try Scene(JSONValue(parsing: source)), try makeTypesetter())
  var writer = JSONWriter()
  try SceneAnswer(scene.layout(with: typesetter), of: scene).write(
    to: &writer)
  return try JSONValue(parsing: writer.text)
}

struct SceneTests {
  /// Version 1 of the format, with every type, key and modifier. It must always give this answer.
  private static let frozen = """
    {"version": 1, "id": 7, "environment": {"rules": "macos", "scale": 2}, "proposal": {"width": 200, "height": null},
     "guides": {"mark": {"axis": "horizontal", "default": "half / 2"}, "half": {"axis": "horizontal", "default": "width / 2"}},
     "root": {"type": "vstack", "alignment": "leading", "spacing": 0, "children": [
      {"type": "hstack", "alignment": "bottom", "spacing": 2, "children": [
        {"type": "box", "id": "box", "width": {"min": 5, "ideal": 8, "max": 30}, "height": 20, "modifiers": [{"layoutPriority": 1}]},
        {"type": "divider", "id": "divider", "color": "gray"},
        {"type": "spacer", "minLength": 4},
        {"type": "image", "id": "image", "width": 8, "height": 4, "resizable": true,
         "modifiers": [{"aspectRatio": {"ratio": 2, "contentMode": "fit"}}, {"frame": {"width": 20, "height": 20, "alignment": "top"}}]}],
       "modifiers": [{"environment": {"direction": "rtl"}}]},
      {"type": "grid", "alignment": "topLeading", "horizontalSpacing": 1, "verticalSpacing": 3, "children": [
        {"type": "gridRow", "alignment": "bottom", "children": [
          {"type": "box", "width": 10, "height": 10, "modifiers": [{"gridColumnAlignment": "trailing"}]},
          {"type": "box", "id": "anchored", "width": 4, "height": 4, "modifiers": [{"gridCellAnchor": {"x": 0, "y": 0.5}}]}]},
        {"type": "gridRow", "children": [
          {"type": "rectangle", "id": "span", "cornerRadius": 2, "color": "#ff0000",
           "modifiers": [{"gridCellColumns": 2}, {"gridCellUnsizedAxes": ["horizontal"]}]}]}]},
      {"type": "viewThatFits", "axes": ["horizontal"], "children": [
        {"type": "text", "id": "hidden", "text": "Far too long a text to fit on one line here"},
        {"type": "zstack", "alignment": {"horizontal": "mark", "vertical": "top"}, "children": [
          {"type": "box", "width": 40, "height": 10, "modifiers": [
            {"overlay": {"alignment": "trailing", "children": [{"type": "circle", "id": "over"}]}},
            {"background": {"children": [{"type": "box", "id": "under", "width": 2, "height": 2,
              "modifiers": [{"position": {"x": 3, "y": 3}}]}]}}]},
          {"type": "rectangle", "id": "moved", "modifiers": [
            {"fixedSize": {"horizontal": true, "vertical": true}}, {"padding": {"leading": 2}},
            {"frame": {"minWidth": 0, "idealWidth": 12, "maxWidth": 12, "minHeight": 0, "idealHeight": 10, "maxHeight": 10}},
            {"alignmentGuide": {"guide": "mark", "value": "leading"}}, {"offset": {"x": 1, "y": 1}}, {"id": 9}]}]}]}]}}
    """

  @Test func aVersionOneSceneKeepsItsAnswer() throws {
    let answer = try answer(toScene: Self.frozen)
    let frames = try answer["frames"]?.asDictionary { frame in
      try ["x", "y", "width", "height"].map { try frame[$0]?.asNumber() }
    }
    #expect(
      frames == [
        "box": [170, 0, 30, 20], "divider": [167, 0, 1, 20], "image": [0, 0, 20, 10],
        "anchored": [11, 23, 4, 4], "span": [0, 33, 15, 10], "over": [30, 43, 10, 10],
        "under": [2, 45, 2, 2], "moved": [13, 44, 10, 10], "9": [10, 43, 12, 10],
      ])
    #expect(
      [answer["id"], answer["width"], answer["height"]] == [7, 200, 53].map(JSONValue.number))
    #expect(
      [answer["guides"]?["half"], answer["explicitGuides"]?["half"]] == [.number(100), .null])
    #expect(answer["explicitGuides"]?["mark"] == .number(10))
    #expect(answer["texts"] == .object([:]))
  }

  @Test func aTextTakesItsKeysFromTheEnvironmentsAroundIt() throws {
    let texts = try answer(
      toScene: """
        {"environment": {"size": 10, "markdown": true}, "root": {"type": "HStack", "children": [
          {"type": "text", "id": "outer", "text": "**a**", "glyphs": true},
          {"type": "text", "id": "reset", "text": "a", "size": null},
          {"type": "box", "width": 90, "modifiers": [
            {"environment": {"size": 99}},
            {"overlay": {"children": [{"type": "text", "text": "**a**", "modifiers": [{"padding": 1}, {"id": "inner"}]}]}},
            {"environment": {"size": 20, "markdown": false}}]}]}}
        """)["texts"]
    #expect(
      ["outer", "reset", "inner"].map { texts?[$0]?["size"] } == [10, 17, 20].map(JSONValue.number))
    let shown = try ["outer", "inner"].map { try texts?[$0]?["lines"]?.asArray { $0["text"] } }
    #expect(shown == [[.string("a")], [.string("**a**")]])
    #expect(texts?["outer"]?["ink"] != nil && texts?["inner"]?["ink"] == nil)
  }

  @Test func thePriceRowSharesItsLastBaseline() throws {
    let result = try Scene(file: Folder.repository + "/Examples/price-row.json").layout(
      with: makeTypesetter())
    let baselines = try ["price", "terms"].map {
      try #require(result.frames[$0]).minY + #require(result.texts[$0]).lastBaseline
    }
    #expect(abs(baselines[0] - baselines[1]) < 1e-9)
    #expect(result.texts["terms"]?.lines.count == 2)
  }

  @Test func aTextCanBeGivenAKeyAndMoreWidth() throws {
    let scene = try Scene(
      JSONValue(
        parsing: """
          {"root": {"type": "text", "id": "label", "text": "OK", "lineLimit": 1, "modifiers": [{"frame": {"width": 100}}]}}
          """))
    func faults(widthFactor: Double) throws -> [Fault.Kind] {
      try scene.layout(with: makeTypesetter()) {
        $0.lookupsByID = ["label": StringLookup(key: "Einstellungen")]
        $0.widthFactor = { _ in widthFactor }
      }.faults.map(\.kind)
    }
    #expect(try [1, 1.2].map(faults) == [[.truncated], []])
  }

  @Test func placedViewsAreInPaintingOrderWithMirroredLines() throws {
    let source = """
      {"environment": {"direction": "rtl"}, "root": {"type": "vstack", "alignment": "leading", "children": [
        {"type": "box", "width": 30, "height": 1, "modifiers": [{"background": {"children": [{"type": "circle"}]}}]},
        {"type": "image", "width": 10, "height": 1}]}}
      """
    let views = try Scene(JSONValue(parsing: source)).layout(with: makeTypesetter()).placedViews()
    #expect(
      views.map { "\($0.depth) \($0.kind)" } == [
        "0 vstack", "1 background", "2 circle", "2 box", "1 image",
      ])
    #expect(views[0].alignmentLines.map { [$0.value, $0.position] } == [[0, 30]])
  }
}
