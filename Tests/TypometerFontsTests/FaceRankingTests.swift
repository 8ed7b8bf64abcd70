import Testing

@testable import TypometerFonts

@Suite struct FaceRankingTests {
  /// The forms of one query may lie in different pages of Unicode, as a letter and its base do.
  @Test(
    arguments: [
      [[0x41]], [[0xFF]], [[0x100]], [[0x1EC7], [0x65, 0x323, 0x302]], [[0x915, 0x93F]], [[0x76F4]],
      [[0x1F600]], [[0x10FFFD]], [[]],
    ] as [[[UInt32]]])
  func everyFaceThatCoversAGraphemeIsOfferedInOrder(forms: [[UInt32]]) {
    let records = FontDatabase(files: [], includesSystemFonts: true).entries
    let query = CoverageQuery(forms: forms, isEmoji: nil)
    var offered: [FaceRecord] = []
    _ = FaceRanking(records).firstResult(meeting: query) {
      offered.append($0)
      return nil
    }
    let isSame = offered.elementsEqual(records.filter { query.isMet(by: $0) }, by: ===)
    #expect(isSame && (!offered.isEmpty || forms == [[0x10FFFD]]))
  }
}
