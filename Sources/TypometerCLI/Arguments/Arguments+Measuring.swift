import Typometer
import TypometerIO
import TypometerScenes

extension Arguments {
  /// The measure keys that the flags set.
  func measureLayer() throws -> MeasureLayer {
    var members: [String: JSONValue] = [:]
    for flag in flags { if let key = flag.key { members[key] = try json(flag) } }
    return try blamingFlags { try MeasureLayer(.object(members)) }
  }

  /// Runs `body`. An error at a key that a flag set is reported at that flag.
  func blamingFlags<Result>(_ body: () throws -> Result) throws -> Result {
    do {
      return try body()
    } catch var error as TypometerError {
      let key = String(error.path.prefix(while: \.isLetter))
      if let flag = flags.first(where: { $0.key == key }) {
        error.path = flag.spelling + error.path.dropFirst(key.count)
      }
      throw error
    }
  }

  /// The value of `--jobs`, for `Workers`.
  func jobs() throws -> Int? { try value(.jobs) { try $0.asInteger(in: Limits.jobs) } }

  /// The fonts that `Flag.fontSources` ask for, and those in `directories`.
  func fontLibrary(adding directories: [String] = []) throws -> FontLibrary {
    try FontLibrary(
      directories: directories + texts(.fontDirectory), includesSystemFonts: !isOn(.noSystemFonts))
  }
}
