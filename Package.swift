// swift-tools-version: 6.3

import PackageDescription

let package = Package(
  name: "Typometer",
  products: [
    // Every module with public names is listed, because the API check sees no others.
    .library(
      name: "Typometer",
      targets: [
        "Typometer", "TypometerLayout", "TypometerText", "TypometerFonts", "TypometerSupport",
      ]),
    .library(
      name: "TypometerText", targets: ["TypometerText", "TypometerFonts", "TypometerSupport"]),
    .library(name: "TypometerDrawing", targets: ["TypometerDrawing"]),
    .library(name: "TypometerAudit", targets: ["TypometerAudit", "TypometerCatalogs"]),
    .executable(name: "typometer", targets: ["TypometerCLI"]),
  ],
  targets: [
    .systemLibrary(
      name: "CTypometerSystem",
      pkgConfig: "harfbuzz freetype2 fontconfig",
      providers: [
        .apt(["libharfbuzz-dev", "libfreetype-dev", "libfontconfig-dev"])
      ]),
    .systemLibrary(
      name: "CTypometerGraphics",
      pkgConfig: "libpng libjpeg zlib harfbuzz-subset",
      providers: [.apt(["libpng-dev", "libjpeg-dev", "zlib1g-dev", "libharfbuzz-dev"])]),
    .systemLibrary(name: "CTypometerHyphen", providers: [.apt(["libhyphen-dev"])]),
    .systemLibrary(name: "CTypometerJSON", pkgConfig: "yajl", providers: [.apt(["libyajl-dev"])]),
    .target(
      name: "CTypometerICU",
      linkerSettings: [.linkedLibrary("icuuc"), .linkedLibrary("icui18n")]),
    .target(
      name: "CTypometerInter", path: "Fonts",
      exclude: ["InterVariable.ttf", "InterVariable-Italic.ttf", "Inter-copyright.txt", "Noto"]),

    .target(name: "TypometerSupport"),
    .target(
      name: "TypometerFonts",
      dependencies: ["TypometerSupport", "CTypometerSystem", "CTypometerInter"]),
    .target(
      name: "TypometerText",
      dependencies: ["TypometerFonts", "CTypometerSystem", "CTypometerICU", "CTypometerHyphen"]),

    .target(name: "TypometerLayout", dependencies: ["TypometerSupport"]),
    .target(name: "Typometer", dependencies: ["TypometerText", "TypometerLayout"]),

    .target(name: "TypometerIO", dependencies: ["TypometerSupport", "CTypometerJSON"]),
    .target(
      name: "TypometerCatalogs", dependencies: ["Typometer", "TypometerIO", "CTypometerICU"]),
    .target(name: "TypometerScenes", dependencies: ["TypometerDrawing", "TypometerIO"]),
    .target(
      name: "TypometerDrawing",
      dependencies: ["Typometer", "CTypometerSystem", "CTypometerGraphics"]),
    .target(
      name: "TypometerAudit",
      dependencies: ["TypometerScenes", "TypometerCatalogs", "TypometerSource", "TypometerDrawing"]),

    .target(name: "CTypometerProcess"),
    .target(name: "TypometerSyntax"),
    .plugin(name: "EmbedParser", capability: .buildTool()),
    .target(
      name: "TypometerParsing",
      dependencies: ["TypometerIO", "TypometerSyntax", "CTypometerProcess"],
      plugins: ["EmbedParser"]),
    .target(
      name: "TypometerSource", dependencies: ["Typometer", "TypometerIO", "TypometerSyntax"]),
    .executableTarget(name: "TypometerCLI", dependencies: ["TypometerAudit", "TypometerParsing"]),

    .target(name: "SeededRandom", path: "Tests/SeededRandom"),
    .target(name: "CommandHarness", path: "Tests/CommandHarness"),
    .target(name: "AlignmentExamples", dependencies: ["Typometer"], path: "Examples/Alignment"),
    .testTarget(
      name: "TypometerSourceTests",
      dependencies: [
        "TypometerSource", "TypometerParsing", "AlignmentExamples", "CommandHarness",
        "SeededRandom",
      ]),
    .testTarget(name: "TypometerSupportTests", dependencies: ["TypometerSupport"]),
    .testTarget(name: "TypometerFontsTests", dependencies: ["TypometerFonts"]),
    .testTarget(name: "TypometerLayoutTests", dependencies: ["TypometerLayout"]),
    .testTarget(
      name: "TypometerTests",
      dependencies: [
        "Typometer", "TypometerScenes", "AlignmentExamples", "CommandHarness", "SeededRandom",
      ]),
    .testTarget(
      name: "TypometerIOTests", dependencies: ["TypometerIO", "CommandHarness", "SeededRandom"]),
    .testTarget(
      name: "TypometerScenesTests",
      dependencies: ["TypometerScenes", "CommandHarness", "SeededRandom"]),
    .testTarget(
      name: "TypometerDrawingTests",
      dependencies: ["TypometerDrawing", "TypometerScenes", "CommandHarness", "SeededRandom"]),
    .testTarget(
      name: "TypometerAuditTests",
      dependencies: ["TypometerAudit", "CommandHarness", "SeededRandom"]),
    .testTarget(
      name: "TypometerCLITests",
      dependencies: ["TypometerCLI", "CommandHarness", "SeededRandom"]),
    .testTarget(
      name: "RecordedCaseTests", dependencies: ["TypometerCLI", "TypometerIO", "CommandHarness"],
      exclude: ["Cases"]),
    .testTarget(
      name: "TypometerTextTests",
      dependencies: ["TypometerText", "CTypometerHyphen", "CommandHarness", "SeededRandom"]),
  ],
  swiftLanguageModes: [.v6]
)

// Only on request, because `swift package experimental-install` stops at a second executable.
if Context.environment["TYPOMETER_BENCHMARKS"] != nil {
  package.targets.append(
    .executableTarget(
      name: "TypometerBenchmarks", dependencies: ["TypometerDrawing", "TypometerSource"],
      path: "Benchmarks/Runner"))
}

if Context.environment["TYPOMETER_EXAMPLES"] != nil {
  package.targets.append(
    .executableTarget(
      name: "Gazette", dependencies: ["Typometer", "TypometerDrawing"], path: "Examples/Gazette"))
}

for target in package.targets
where ![.system, .plugin].contains(target.type) && !target.name.hasPrefix("CTypometer") {
  target.swiftSettings = [
    .enableUpcomingFeature("InternalImportsByDefault"),
    .enableUpcomingFeature("ExistentialAny"),
  ]
}
