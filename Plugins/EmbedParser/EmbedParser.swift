import Foundation
import PackagePlugin

/// Builds the parser's executable, and hands it to its target as bytes.
///
/// As a target of its own it would be a second executable, at which `experimental-install` stops.
/// Inside the command it goes wherever the command is copied.
@main struct EmbedParser: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let root = context.package.directoryURL
    let script = root.appending(path: "scripts/embed-parser")
    let output = context.pluginWorkDirectoryURL.appending(path: "EncodedParser.swift")
    let sources = try ["TypometerSyntax", "TypometerParser"].flatMap {
      try FileManager.default.contentsOfDirectory(
        at: root.appending(path: "Sources/\($0)"), includingPropertiesForKeys: nil)
    }
    return [
      .buildCommand(
        displayName: "Building the Swift parser", executable: script,
        arguments: [try context.tool(named: "swiftc").url.path, output.path],
        inputFiles: sources + [script], outputFiles: [output])
    ]
  }
}
