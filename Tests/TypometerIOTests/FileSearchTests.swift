import CommandHarness
import Testing
import TypometerIO
import TypometerSupport

struct FileSearchTests {
  private static let names = ["a.x", "b/a.x", "b/c/d.X", "c/e.x", "f/b/g.x"]

  @Test(
    arguments: [
      ([], names), (["a.x"], ["b/c/d.X", "c/e.x", "f/b/g.x"]), (["b/"], ["a.x", "c/e.x"]),
      (["/b"], ["a.x", "c/e.x", "f/b/g.x"]), (["a.x/"], names),
      (["*.x", "!e.x"], ["b/c/d.X", "c/e.x"]),
      (["b/*.x", "**/b/g.x"], ["a.x", "b/c/d.X", "c/e.x"]), (["b", "!b/a.x"], ["a.x", "c/e.x"]),
      (["b/**", "!b/a.x"], ["a.x", "b/a.x", "c/e.x", "f/b/g.x"]),
    ] as [([String], [String])])
  func excludesAsGitDoes(patterns: [String], kept: [String]) throws {
    let folder = try Folder([".hidden/h.x": "", "i.y": ""])
    for name in Self.names { try folder.write([], to: name) }
    let exclusions = PathExclusions().adding(patterns, in: folder.path)
    for roots in [[folder.path], Self.names.map { "\(folder.path)/\($0)" }] {
      let search = FileSearch(roots, extensions: ["x"], excluding: exclusions)
      #expect(search.paths.map { relativePath(of: $0, from: folder.path) } == kept)
    }
  }

  @Test func namesWhatItCannotRead() throws {
    let folder = try Folder()
    _ = try folder.shell(#"mkfifo pipe.x; mkdir $'\xe9' $'\xe8'; touch $'\xe9'/a.x"#)
    let search = FileSearch([folder.path], extensions: ["x"])
    #expect(search.paths.isEmpty)
    #expect(
      search.errors.map(\.message) == [
        "cannot read: it is not a regular file", "cannot read: its path is not UTF-8",
      ])
    _ = try folder.shell("rm -r ./*")
  }
}
