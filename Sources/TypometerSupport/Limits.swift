/// The bounds on input, set well above real use. `docs/limits.md` states each one.
package enum Limits {
  package static let textBytes = 16 << 20
  package static let requestBytes = 64 << 20
  package static let fileBytes = 256 << 20
  package static let spanFormats = 10_000
  package static let fallbackFonts = 100
  package static let fontSettings = 100
  package static let exclusions = 1000
  package static let dictionaryBytes = 32 << 20
  package static let jobs = NumberRange(from: 1, through: 1024)

  package static let nesting = 200
  package static let nodes = 1_000_000
  package static let layoutTextBytes = 32 << 20
  package static let sceneGuides = 1000
  package static let layoutSteps = 5_000_000
  package static let layoutStepsPerNode = 25
  /// How many sizes and guides may be waiting on each other: a few for each level of nesting.
  package static let layoutRecursion = 3 * nesting
  package static let priority = NumberRange(from: -.infinity, through: .infinity)
  package static let gridCellColumns = NumberRange(from: 1, through: 10_000)
  package static let viewProposal = NumberRange(from: -1e9, through: .infinity)

  /// The width or height of any picture in points, and of a PNG in pixels.
  package static let pictureSide: Double = 1_000_000
  package static let picturePixels: Double = 100_000_000
  package static let pictureZoom = NumberRange(from: 0.01, through: 100)
  package static let pictureGrid = NumberRange(from: 1, through: pictureSide)
  package static let glyphLayers = 1000
  package static let glyphBitmapSide = 1024

  package static let largestPointSize: Double = 10_000
  package static let pointSize = NumberRange(above: 0, through: largestPointSize)
  package static let pixelScale = NumberRange(from: 0.01, through: 100)
  package static let weight = NumberRange(from: 1, through: 1000)
  package static let scaleFactor = NumberRange(above: 0, through: 1)
  package static let lineLimit = NumberRange(from: 1, through: 1e9)
  package static let featureValue = NumberRange(from: 0, through: 65_535)
  package static let baselineGrid = NumberRange(from: 0.01, through: 1e9)
  package static let proposal = NumberRange(from: 0, through: .infinity)
  package static let length = NumberRange(from: 0, through: 1e9)
  package static let positiveLength = NumberRange(above: 0, through: 1e9)
  package static let signedLength = NumberRange(from: -1e9, through: 1e9)

  package static let variationNesting = 8
  package static let variants = 256
  package static let listExpansion = 100
  package static let substitutions = 32
  package static let argumentPosition = NumberRange(from: 1, through: 99)
  package static let sampleNumber = NumberRange(from: -1e15, through: 1e15)
  package static let marginPercent = NumberRange(from: 0, through: 100)
}
