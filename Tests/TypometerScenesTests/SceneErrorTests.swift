import Testing
import Typometer

struct SceneErrorTests {
  private func refusal(_ scene: String) -> String? {
    #expect(throws: TypometerError.self) { try answer(toScene: scene) }?.description
  }

  private func scene(setting value: String, guides: String = "{}") -> String {
    """
    {"guides": \(guides), "root": {"type": "box", "width": 40, "height": 10,
      "modifiers": [{"alignmentGuide": {"guide": "top", "value": "\(value)"}}]}}
    """
  }

  @Test(arguments: [
    ("1 + 2 * 3", 7), ("(1 + 2) * 3", 9), ("8 - 3 - 2", 3), ("width / 4 / 2", 5), ("--height", 10),
    ("2 * -(Bottom - 4)", -12), (".5e+1 + horizontalCenter", 25), ("firstTextCapHeight", 0),
  ])
  func arithmeticHasItsUsualMeaning(formula: String, value: Double) throws {
    #expect(try answer(toScene: scene(setting: formula))["guides"]?["top"]?.asNumber() == value)
  }

  @Test(arguments: [
    ("", #"expected a number, a name or "(" at the end in """#),
    ("(1", #"expected an operator or ")" at the end in "(1""#),
    ("2 width", #"expected an operator before "width" in "2 width""#),
    ("1.2.3", #""1.2.3" is not a number"#),
    ("botom", #"unknown guide "botom"; did you mean "bottom"?"#),
    ("center", #""center" is ambiguous here: use horizontalCenter or verticalCenter"#),
    ("width / (2 - 2)", "division by zero"),
    ("width / top", "division by zero"),
    (
      String(repeating: "(", count: 201),
      "the nesting of parentheses is deeper than the limit of 200"
    ),
  ])
  func badArithmeticIsRefused(formula: String, message: String) {
    #expect(
      refusal(scene(setting: formula)) == "root.modifiers[0].alignmentGuide.value: \(message)")
  }

  @Test(arguments: [("padding", "padding"), ("width", "frame"), ("maxHeight", "frame")])
  func aModifierWrittenAsAKeyIsPointedOut(key: String, modifier: String) {
    #expect(
      refusal(#"{"root": {"type": "text", "text": "a", "\#(key)": 8}}"#)
        == #"root: unknown key "\#(key)"; add "\#(modifier)" to this node's "modifiers""#)
  }

  @Test func longArithmeticNeedsNoDeepStack() throws {
    let formula =
      String(repeating: "-", count: 20_000) + "0" + String(repeating: "+height", count: 20_000)
    #expect(try answer(toScene: scene(setting: formula))["guides"]?["top"]?.asNumber() == 200_000)
  }

  @Test(arguments: [
    (
      ["a": "b", "b": "c + top", "c": "b"],
      "guides.b.default: guide cycle: the defaults refer to each other in a circle, b → c → b"
    ),
    (["a": "1 / leading"], "guides.a.default: division by zero"),
    (["title": "titel"], #"guides.title.default: unknown guide "titel"; did you mean "title"?"#),
    (["Top": "1"], "guides.Top: is a built-in name; choose another"),
  ])
  func badDefaultsAreRefused(defaults: [String: String], message: String) {
    #expect(refusal(scene(setting: "0", guides: guides(defaults))) == message)
  }

  @Test func aChainOfDefaultsIsComputedOnceAndBounded() throws {
    func chain(of length: Int) -> String {
      let links = (0..<length).map { ("g\($0)", $0 == 0 ? "1" : "2 * g\($0 - 1) - g\($0 - 1)") }
      return scene(
        setting: "g\(length - 1)", guides: guides(Dictionary(uniqueKeysWithValues: links)))
    }
    #expect(try answer(toScene: chain(of: 100))["guides"]?["top"]?.asNumber() == 1)
    #expect(refusal(chain(of: 1001)) == "guides: has 1001 entries, over the limit of 1000")
  }

  private func guides(_ defaults: [String: String]) -> String {
    let members = defaults.map { #""\#($0)": {"axis": "vertical", "default": "\#($1)"}"# }
    return "{\(members.joined(separator: ","))}"
  }

  @Test(arguments: [
    (#"{"type": "hstak"}"#, #".type: unknown type "hstak"; did you mean "hstack"?"#),
    (#"{"text": "a"}"#, #": needs the key "type""#),
    (#"{"type": "text"}"#, #": needs the key "text" or "spans""#),
    (
      #"{"type": "text", "text": "a", "size": 0}"#,
      ".size: must be above 0 and at most 10000, not 0"
    ),
    (
      #"{"type": "text", "text": "a", "font": "Intr"}"#,
      #".font: unknown font "Intr"; did you mean "Inter"?"#
    ),
    (
      #"{"type": "vstack", "alignment": "top"}"#,
      #".alignment: "top" is a vertical guide, on the wrong axis: use a horizontal one"#
    ),
    (
      #"{"type": "zstack", "alignment": {"vertical": "tp"}}"#,
      #".alignment.vertical: unknown guide "tp"; did you mean "top"?"#
    ),
    (#"{"type": "box", "id": "first"}"#, #".id: duplicate id: "first" is used twice"#),
    (#"{"type": "box", "width": {"min": 5, "max": 2}}"#, ".width.max: must be at least 5, not 2"),
    (
      #"{"type": "box", "height": -1}"#,
      ".height: must be at least 0 and at most 1000000000, not -1"
    ),
    (
      #"{"type": "box", "modifiers": [{"frame": {"width": 1, "maxHeight": 2}}]}"#,
      #".modifiers[0].frame: has both "width" and "maxHeight"; as in SwiftUI, use two frames"#
    ),
    (
      #"{"type": "box", "modifiers": [{"padding": 1}, {"aspectRatio": {"ratio": 0}}]}"#,
      ".modifiers[1].aspectRatio.ratio: must be above 0 and at most 1000000000, not 0"
    ),
    (
      #"{"type": "box", "modifiers": [{"padding": 1, "id": "a"}]}"#,
      ".modifiers[0]: must have one key, not 2: modifiers apply in order, so each is an object of its own"
    ),
    (
      #"{"type": "box", "modifiers": [{"overlay": {"children": [{"type": "box", "modifiers": [{"id": "first"}]}]}}]}"#,
      #".modifiers[0].overlay.children[0].modifiers[0].id: duplicate id: "first" is used twice"#
    ),
  ])
  func aBadNodeIsRefusedWithItsPath(node: String, message: String) {
    let scene =
      #"{"root": {"type": "hstack", "children": [{"type": "box", "id": "first"}, \#(node)]}}"#
    #expect(refusal(scene) == "root.children[1]" + message)
  }

  @Test func theTopOfASceneIsChecked() {
    #expect(
      refusal(#"{"version": 2, "new": 1}"#)
        == "version: must be 1, not 2; a newer Typometer may read it")
    #expect(refusal("{}") == #"needs the key "root""#)
    #expect(
      refusal(#"{"environment": {"font": "Intr"}, "root": {"type": "text", "text": "a"}}"#)
        == #"environment.font: unknown font "Intr"; did you mean "Inter"?"#)
  }

  @Test func nestingCountsContainersAndModifiers() throws {
    func scene(stacks: Int, modifiers: Int) -> String {
      let paddings = Array(repeating: #"{"padding": 1}"#, count: modifiers).joined(separator: ",")
      return #"{"root": "# + String(repeating: #"{"type": "vstack", "children": ["#, count: stacks)
        + #"{"type": "box", "modifiers": [\#(paddings)]}"# + String(repeating: "]}", count: stacks)
        + "}"
    }
    #expect(try answer(toScene: scene(stacks: 199, modifiers: 0))["width"]?.asNumber() == 10)
    #expect(try answer(toScene: scene(stacks: 100, modifiers: 99))["width"]?.asNumber() == 208)
    for (stacks, modifiers) in [(200, 0), (100, 100), (0, 5000)] {
      let message = refusal(scene(stacks: stacks, modifiers: modifiers)) ?? ""
      #expect(
        message.hasPrefix("root.") && message.contains("nesting is deeper than the limit of 200"))
    }
  }
}
