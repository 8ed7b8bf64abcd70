import CommandHarness
import Testing
import Typometer
import TypometerIO
import TypometerScenes

private func layer(_ json: String, folder: String = "") throws -> MeasureLayer {
  try MeasureLayer(JSONValue(parsing: json), folder: folder)
}

struct MeasureLayerTests {
  @Test func laterLayersWinAndNullRestoresTheDefault() throws {
    let request = MeasureRequest()
      .applying(try layer(#"{"size": 10, "lineLimit": 2, "rules": "ios", "wrap": "balance"}"#))
      .applying(try layer(#"{"size": 12, "lineLimit": null, "wrap": null}"#))
    #expect(request.attributes.size == 12)
    #expect(request.options == TextOptions(rules: .ios))
  }

  @Test func namedValuesTakeAnyLetterCase() throws {
    let values = try layer(#"{"style": "LARGETITLE", "weight": "SemiBold", "color": "RED"}"#).values
    #expect(values.attributes.style == .largeTitle)
    #expect(values.attributes.weight == .semibold)
    #expect(values.attributes.color == RGBAColor(.red))
  }

  @Test func fontPathsStartFromTheHoldingFolder() throws {
    let json = #"{"font": "a.ttf", "fallback": ["Lato", "f/b.otf", "/c.ttf"]}"#
    let attributes = try layer(json, folder: folder(holding: "app/scene.json")).values.attributes
    #expect(attributes.font == "app/a.ttf")
    #expect(attributes.fallback == ["Lato", "app/f/b.otf", "/c.ttf"])
  }

  @Test(arguments: [
    (#"[]"#, "must be an object, not a list"),
    (#"{"lineLimt": 1}"#, #"unknown key "lineLimt"; did you mean "lineLimit"?"#),
    (#"{"style": "hedline"}"#, #"style: unknown value "hedline"; did you mean "headline"?"#),
    (#"{"wrap": "even"}"#, #"wrap: unknown value "even"; use one of greedy, balance, optimal"#),
    (#"{"size": true}"#, "size: must be a number, not true"),
    (#"{"size": "12"}"#, #"size: must be a number, not "12""#),
    (#"{"size": 0}"#, "size: must be above 0 and at most 10000, not 0"),
    (#"{"italic": 1}"#, "italic: must be true or false, not 1"),
    (#"{"width": -1}"#, "width: must be at least 0, not -1"),
    (#"{"lineLimit": 1.5}"#, "lineLimit: must be a whole number, not 1.5"),
    (#"{"fallback": ["a", 2]}"#, "fallback[1]: must be a string, not 2"),
    (#"{"features": {"tnum": true}}"#, "features.tnum: must be a number, not true"),
    (##"{"color": "#+12345"}"##, ##"color: must be #rrggbb or a colour's name, not "#+12345""##),
    (#"{"id": {}}"#, "id: must be a string or a number, not an object"),
    (#"{"hit": {"x": 1}}"#, #"hit: needs the key "y""#),
    (#"{"text": "a", "spans": []}"#, #"has both "text" and "spans"; give one"#),
    (#"{"spans": [{"size": 9}]}"#, #"spans[0]: needs either "text" or "box""#),
    (#"{"spans": [{"box": {"width": 1}}]}"#, #"spans[0].box: needs the key "height""#),
    (
      #"{"spans": [{"text": ""}, {"text": "", "weight": 0}]}"#,
      "spans[1].weight: must be at least 1 and at most 1000, not 0"
    ),
  ])
  func refusals(json: String, message: String) {
    #expect(refusal { try layer(json) } == message)
  }
}
