public import Foundation

/// The fonts that text can use: the bundled Inter, those in given folders, and those installed.
///
/// Make one and share it between tasks. It locks only to find or load a face.
public final class FontLibrary: @unchecked Sendable {
  // NSLock, because the thread sanitizer misjudges Mutex.
  private let lock = NSLock()
  private var finder: FaceFinder

  /// Creates a library of the bundled and the installed fonts.
  public init() { finder = FaceFinder(addedFiles: [], includesSystemFonts: true) }

  /// Creates a library that also finds, by name, the fonts in `directories` and below them.
  ///
  /// Leave out the system's fonts to get the same answers on every machine. Throws if a folder or
  /// a font file in it cannot be read.
  public init(directories: [String], includesSystemFonts: Bool = true) throws(TypometerError) {
    var files: [String] = []
    for directory in directories { files += try Self.fontFiles(in: directory) }
    finder = FaceFinder(addedFiles: files, includesSystemFonts: includesSystemFonts)
  }

  /// The name of every family that can be asked for, sorted.
  public func families() -> [String] {
    let found = withFinder { $0.database.entries.map(\.family) }
    return Set(found + [BundledFont.inter.family]).sorted {
      ($0.lowercased(), $0) < ($1.lowercased(), $1)
    }
  }

  /// The metrics, axes and features of a family's regular face, a PostScript name or a font file.
  public func describe(_ name: String) throws(TypometerError) -> FontDescription {
    let styled = try face(named: name, StyleRequest())
    return FontDescription(of: styled.face, at: styled.coordinates)
  }

  /// The same for the face nearest to `weight`, at the optical size for `size`, with the rest of
  /// its file and its family.
  package func details(of name: String, weight: FontWeight?, size: Double?) throws(TypometerError)
    -> FontDetails
  {
    let styled = try face(named: name, StyleRequest(weight: weight?.value))
    let styles =
      Self.isPath(name)
      ? nil
      : try withFinder { finder throws(TypometerError) in try finder.styles(inFamilyOf: styled.face)
      }
    let coordinates = size.map { styled.coordinates(opticalSize: $0, variations: [:]) }
    return try FontDetails(of: styled.face, at: coordinates ?? styled.coordinates, styles: styles)
  }

  /// The contents of a font's file, in which a renderer can look up glyphs by their ids.
  ///
  /// It is the only way to a bundled font, which has no path. A web font comes unpacked.
  public func data(of font: FontIdentity) throws(TypometerError) -> Data {
    if let bundled = font.bundled { return FontFile(bundled).data }
    return try FontFile(path: font.file ?? "").data
  }

  /// The face that `name` stands for; the bundled one if it is nil.
  package func face(named name: String?, _ request: StyleRequest) throws(TypometerError)
    -> StyledFace
  {
    try withFinder { finder throws(TypometerError) in
      guard let name else { return try finder.bundledFace(request.resolved()) }
      return try finder.face(named: name, request)
    }
  }

  package func face(_ font: BundledFont) throws(TypometerError) -> StyledFace {
    let face = try withFinder { finder throws(TypometerError) in try finder.open(font) }
    return StyledFace(face, style: face.style)
  }

  package var includesSystemFonts: Bool { withFinder { $0.includesSystemFonts } }

  package func hasFamily(_ name: String) -> Bool {
    withFinder { !$0.database.family(name.lowercased()).isEmpty }
  }

  /// The installed face that fontconfig ranks first for `language` among those that meet `query`.
  package func fallback(meeting query: CoverageQuery, language: String, style: FaceStyle)
    -> StyledFace?
  {
    withFinder { $0.fallback(meeting: query, language: language, style: style) }
  }

  private func withFinder<Result, Failure>(_ body: (inout FaceFinder) throws(Failure) -> Result)
    throws(Failure) -> Result
  {
    lock.lock()
    defer { lock.unlock() }
    return try body(&finder)
  }
}
