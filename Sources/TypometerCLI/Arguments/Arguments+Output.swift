import Foundation
import Typometer
import TypometerCatalogs
import TypometerIO
import TypometerScenes

extension Arguments {
  /// The path that `flag` writes to, unless that would cost the user a file.
  ///
  /// A forgotten value, as in `--html *.xcstrings`, hands the flag what was meant to be read. So
  /// this refuses a file of a kind that is only ever read, and one that `inputs` or another flag
  /// names. `kind` is the extension of what is written.
  func outputPath(_ flag: Flag, kind: String, sparing inputs: [String] = []) throws -> String? {
    guard let path = text(flag) else { return nil }
    let others = flags.filter { $0.name != flag.name && $0.syntax.isPath }
    guard let file = FileIdentity(regularFile: path) else {
      // A device, such as /dev/null, can take any number of outputs.
      guard path != InputFile.standardInputPath, !FileManager.default.fileExists(atPath: path),
        case let destination = OutputFile.destination(of: path),
        let other = others.first(where: {
          texts($0).map(OutputFile.destination).contains(destination)
        })
      else { return path }
      throw TypometerError(
        message:
          "\(flag.spelling) and \(other.spelling) cannot name the same file"
      )
    }
    let suffix = URL(fileURLWithPath: path).pathExtension.lowercased()
    let isReadOnlyKind = suffix != kind && Self.inputKinds.contains(suffix)
    let named = others.flatMap(texts)
    guard
      isReadOnlyKind || (inputs + named).contains(where: { FileIdentity(regularFile: $0) == file })
    else {
      return path
    }
    throw TypometerError(
      path: flag.spelling,
      message: "will not overwrite \(quoted(path)); name a .\(kind) file of its own")
  }

  private static let inputKinds =
    ["json", "jsonl"] + Catalogs.fileExtensions + FontLibrary.fileExtensions
}

extension FlagSyntax {
  fileprivate var isPath: Bool { if case .path = self { true } else { false } }
}
