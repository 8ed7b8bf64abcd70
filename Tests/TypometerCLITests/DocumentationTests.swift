import CommandHarness
import Foundation
import Testing

/// A fenced block in the manual.
struct Example: CustomTestStringConvertible {
  let page: String
  let lineNumber: Int
  var lines: [String] = []

  var testDescription: String { "\(page):\(lineNumber)" }

  static func all(in language: String) throws -> [Example] {
    var examples: [Example] = []
    for page in try ["README.md"].filter(exists) + files(under: "docs", ending: ".md") {
      var open: Example?
      for (index, line) in try text(of: page).components(separatedBy: "\n").enumerated() {
        if line == "```" + language {
          open = Example(page: page, lineNumber: index + 1)
        } else if line == "```", let example = open {
          examples.append(example)
          open = nil
        } else {
          open?.lines.append(line)
        }
      }
    }
    return examples
  }

  /// Each `$` line, with any that it continues onto, and the output under it.
  var commands: [(script: String, output: String)] {
    lines.reduce(into: []) { commands, line in
      if line.hasPrefix("$ ") || commands.isEmpty {
        commands.append((String(line.trimmingPrefix("$ ")), ""))
      } else if commands[commands.count - 1].script.hasSuffix("\\") {
        commands[commands.count - 1].script += "\n" + line
      } else {
        commands[commands.count - 1].output += line + "\n"
      }
    }
  }
}

struct DocumentationTests {
  @Test(arguments: try Example.all(in: "console"))
  func commandsPrintWhatTheManualShows(example: Example) throws {
    for (script, expected) in example.commands {
      // The manual leaves out the invisible marks that isolate right-to-left text.
      func visible(_ text: String) -> String {
        String(text.unicodeScalars.filter { !("\u{2066}"..."\u{2069}").contains($0) })
      }
      let printed = try shell("exec 2>&1\n" + script).output
      #expect(visible(printed) == visible(expected), "$ \(script)\n\(printed)")
    }
  }

  @Test(arguments: try Example.all(in: "swift"))
  func swiftExamplesStandInTests(example: Example) throws {
    let code = significant(example.lines)
    let isTested = try ["Tests", "Examples"].flatMap { try files(under: $0, ending: ".swift") }
      .contains {
        try significant(text(of: $0).components(separatedBy: "\n")).contains(code)
      }
    #expect(isTested, "no test holds this example")
  }

  /// The lines, less indentation, imports and blank ones.
  private func significant(_ lines: [String]) -> String {
    lines.map { $0.trimmingCharacters(in: .whitespaces) }
      .filter { !$0.isEmpty && !$0.hasPrefix("import ") }.joined(separator: "\n")
  }
}

private func exists(_ path: String) -> Bool {
  FileManager.default.fileExists(atPath: "\(Folder.repository)/\(path)")
}

private func text(of path: String) throws -> String {
  try String(contentsOfFile: "\(Folder.repository)/\(path)", encoding: .utf8)
}

private func files(under folder: String, ending suffix: String) throws -> [String] {
  guard exists(folder) else { return [] }
  return try FileManager.default.subpathsOfDirectory(atPath: "\(Folder.repository)/\(folder)")
    .filter { $0.hasSuffix(suffix) }.sorted().map { "\(folder)/\($0)" }
}
