/// A scene node's `type`, and the keys that go with it.
enum SceneNodeType {
  enum Container: String, CaseIterable { case hstack, vstack, zstack, grid, viewThatFits }
  enum Leaf: String, CaseIterable { case spacer, rectangle, circle, divider, image, box }

  case text
  case gridRow
  case container(Container)
  case leaf(Leaf)

  static let named: [(key: String, value: SceneNodeType)] =
    [("text", .text)] + Container.allCases.map { ($0.rawValue, .container($0)) }
    + [("gridRow", .gridRow)] + Leaf.allCases.map { ($0.rawValue, .leaf($0)) }

  private static let commonKeys = ["type", "id", "modifiers"]
  private static let textKeys = commonKeys + MeasureKey.names(except: ["width", "height", "id"])

  var keys: [String] {
    switch self {
    case .text: Self.textKeys
    case .gridRow, .container(.zstack): Self.commonKeys + ["alignment", "children"]
    case .container(.hstack), .container(.vstack):
      Self.commonKeys + ["alignment", "spacing", "children"]
    case .container(.grid):
      Self.commonKeys + ["alignment", "horizontalSpacing", "verticalSpacing", "children"]
    case .container(.viewThatFits): Self.commonKeys + ["axes", "children"]
    case .leaf(.spacer): Self.commonKeys + ["minLength"]
    case .leaf(.rectangle): Self.commonKeys + ["color", "cornerRadius"]
    case .leaf(.circle), .leaf(.divider): Self.commonKeys + ["color"]
    case .leaf(.image): Self.commonKeys + ["width", "height", "resizable"]
    case .leaf(.box): Self.commonKeys + ["width", "height"]
    }
  }
}
