import Foundation
import Testing
import TypometerText

/// Apple's font may not be in the project, so Roboto, whose name is as long, is renamed to play it.
@Test func installedSFProIsShapedInPlaceOfTheEstimate() throws {
  let roboto = try #require(sharedFonts.describe("Roboto").identity.file)
  var font = try Data(contentsOf: URL(filePath: roboto))
  for encoding in [String.Encoding.utf16BigEndian, .ascii] {
    let old = try #require("Roboto".data(using: encoding))
    let new = try #require("SF Pro".data(using: encoding))
    while let name = font.range(of: old) { font.replaceSubrange(name, with: new) }
  }
  let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  try font.write(to: folder.appending(path: "StandIn.ttf"))

  let setter = Typesetter(fonts: try FontLibrary(directories: [folder.path]))
  let result = setter.measure(try setter.prepare("Hello", font: "system", size: 20))
  #expect(result.families == ["SF Pro"] && !result.isEstimated)
  // Apple's tracking at 20 points is -23 thousandths of an em.
  #expect(try result.width ~= width("Hello", font: "Roboto") - 5 * 20 * 0.023)
  #expect(result.height ~= 20.0 * (1950 + 494) / 2048)
}
