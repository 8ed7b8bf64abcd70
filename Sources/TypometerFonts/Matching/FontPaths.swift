internal import Foundation

extension FontLibrary {
  /// The extensions of the font files that are read.
  package static let fileExtensions = ["ttf", "otf", "ttc", "otc"] + webFontExtensions
  private static let webFontExtensions = ["woff", "woff2"]

  /// Whether a font's name is the path of a file, and not a family or PostScript name.
  package static func isPath(_ name: String) -> Bool {
    let file = splitFaceIndex(from: name).path
    return file.utf8.contains(UInt8(ascii: "/")) || isShapeable(file: file)
  }

  static func isShapeable(file: String) -> Bool {
    fileExtensions.contains(fileExtension(of: file))
  }

  static func isWebFont(file: String) -> Bool {
    webFontExtensions.contains(fileExtension(of: file))
  }

  /// Splits `Fonts.ttc#2` into the file and the face within it.
  static func splitFaceIndex(from name: String) -> (path: String, index: Int?) {
    guard let mark = name.utf8.lastIndex(of: UInt8(ascii: "#")),
      let index = UInt16(name[name.utf8.index(after: mark)...]),
      isShapeable(file: String(name[..<mark]))
    else { return (name, nil) }
    return (String(name[..<mark]), Int(index))
  }

  static func fontFiles(in directory: String) throws(TypometerError) -> [String] {
    let folder = URL(fileURLWithPath: directory).resolvingSymlinksInPath()
    guard let names = try? FileManager.default.subpathsOfDirectory(atPath: folder.path) else {
      throw TypometerError(kind: .file, message: "cannot read the font folder \(quoted(directory))")
    }
    // macOS leaves a hidden `._Name.ttf`, which is no font, beside a file that it copies.
    let files = names.filter(isShapeable).map(folder.appendingPathComponent)
      .filter { !$0.lastPathComponent.hasPrefix(".") }.map(\.path).sorted()
    // fontconfig would pass over a damaged file, and another font would silently take its place.
    for file in files { _ = try Face(file: FontFile(path: file), index: 0) }
    return files
  }

  private static func fileExtension(of file: String) -> String {
    guard let dot = file.utf8.lastIndex(of: UInt8(ascii: ".")) else { return "" }
    return file[file.utf8.index(after: dot)...].lowercased()
  }
}
