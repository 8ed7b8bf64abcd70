import CommandHarness
import Testing

/// Runs `scripts/setup` with nothing on its path but stand-ins for the package tools.
struct SetupScriptTests {
  private func setup(_ arguments: String = "", tools: [String: String]) throws -> Outcome {
    let folder = try Folder(tools.mapValues { "#!/bin/sh\n\($0)\n" })
    return try folder.shell(
      """
      chmod +x *; ln -s $(type -P bash env grep sort) .
      PATH=$PWD '\(Folder.repository)/scripts/setup' \(arguments)
      """)
  }

  private let debian = [
    "swift": "", "sudo": #"exec "$@""#, "apt-get": #"echo apt-get "$@""#,
    "dpkg-query":
      "case $3 in fonts-lato) echo config-files ;; shellcheck) ;; *) echo installed ;; esac",
  ]

  @Test func isSilentWhenNothingIsMissing() throws {
    #expect(try setup(tools: debian) == Outcome())
  }

  @Test func installsOnlyWhatIsMissingAndKeepsOffStandardOutput() throws {
    let errors = """
      setup: installing fonts-lato shellcheck
      apt-get -qq update
      apt-get -qq install --yes --no-install-recommends fonts-lato shellcheck

      """
    #expect(try setup("test ci", tools: debian) == Outcome(errors: errors))
  }

  @Test func elsewhereItNamesWhatToInstall() throws {
    let outcome = try setup(tools: ["swift": "", "pkg-config": "exit 1"])
    #expect(outcome.status == 1)
    #expect(
      outcome.errors.contains("HarfBuzz, FreeType, fontconfig, ICU, libpng, libjpeg, zlib and YAJL")
    )
  }
}
