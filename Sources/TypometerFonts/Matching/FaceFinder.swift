internal import Foundation

/// Turns names into faces, opening each file once and fontconfig only when a name needs it.
struct FaceFinder {
  private struct FaceKey: Hashable {
    let path: String
    let index: Int
  }

  private static let genericFamilies = ["sans-serif", "serif", "monospace"]

  private let addedFiles: [String]
  let includesSystemFonts: Bool
  private var faces = BoundedCache<FaceKey, Face>(capacity: 1024)
  private var bundledFaces: [BundledFont: Face] = [:]
  /// The characters of a text mostly fall back on the same face.
  private var latestFallback: (members: [FaceRecord], style: FaceStyle, face: StyledFace?)?
  /// Lazy because starting fontconfig takes longer than measuring a thousand labels.
  private(set) lazy var database = FontDatabase(
    files: addedFiles, includesSystemFonts: includesSystemFonts)

  init(addedFiles: [String], includesSystemFonts: Bool) {
    self.addedFiles = addedFiles
    self.includesSystemFonts = includesSystemFonts
  }

  mutating func face(named name: String, _ request: StyleRequest) throws(TypometerError)
    -> StyledFace
  {
    if FontLibrary.isPath(name) { return try face(atPath: name, request) }
    let key = name.lowercased()
    // The caller's own Inter wins over the bundled one; an installed one does not.
    if addedFiles.isEmpty || database.family(key).first?.isAdded != true,
      let bundled = try bundledFace(named: key, request)
    {
      return bundled
    }
    if let member = try nearest(in: database.family(key), to: request.resolved()) { return member }
    if let named = try face(postScriptName: key, request) { return named }
    if let alias = InterNames.postScriptName(forGoogleInstance: key),
      let bundled = try bundledFace(named: alias, request)
    {
      return bundled
    }
    if Self.genericFamilies.contains(key) { return try face(generic: key, request) }
    let known = try knownNames()
    let variable = InterNames.postScriptName(forStatic: key)
    throw .unknown(
      "font", name, among: known, meant: known.first { $0.lowercased() == variable },
      kind: .unknownFont)
  }

  private mutating func face(generic name: String, _ request: StyleRequest) throws(TypometerError)
    -> StyledFace
  {
    // Without the system's rules, fontconfig would answer with any font at all.
    guard includesSystemFonts,
      let face = try nearest(in: database.family(generic: name), to: request.resolved())
    else {
      throw TypometerError(
        kind: .unknownFont,
        message: "\(quoted(name)) stands for an installed font, and none is in use; name a family")
    }
    return face
  }

  /// The names of the styles in the family of `face`, which was found by name.
  mutating func styles(inFamilyOf face: Face) throws(TypometerError) -> [String] {
    guard face.file.bundled == nil else {
      return try zip(open(.inter).namedInstances, open(.interItalic).namedInstances)
        .flatMap { [$0.style, $1.style] }.compactMap(\.self)
    }
    let family = database.entries.first { $0.file == face.file.path && $0.faceIndex == face.index }
      .map { database.family($0.family.lowercased()) }
    return (family ?? []).sorted { $0.menuOrder < $1.menuOrder }.compactMap(\.style)
  }

  private mutating func knownNames() throws(TypometerError) -> [String] {
    let bundled = [try open(.inter), try open(.interItalic)].flatMap {
      [$0.postScriptName] + $0.namedInstances.map(\.postScriptName)
    }
    let families =
      [BundledFont.inter.family] + database.entries.map(\.family) + Self.genericFamilies
    return families + (bundled + database.entries.map(\.postScriptName)).compactMap(\.self)
  }

  mutating func bundledFace(_ style: FaceStyle) throws(TypometerError) -> StyledFace {
    StyledFace(try open(style.isItalic ? .interItalic : .inter), style: style)
  }

  /// The best-ranked face that meets `query`, in the nearest style that its family has.
  mutating func fallback(meeting query: CoverageQuery, language: String, style: FaceStyle)
    -> StyledFace?
  {
    let database = database
    return database.ranking(for: language).firstResult(meeting: query) { record in
      let family = database.family(record.lowercasedFamilies[0])
      let members = family.lazy.filter { query.isMet(by: $0) }
      if latestFallback?.style != style
        || latestFallback?.members.elementsEqual(members, by: { $0 === $1 }) != true
      {
        // A damaged or stale file that nobody named is passed over for the next.
        latestFallback = (Array(members), style, try? nearest(in: Array(members), to: style))
      }
      return latestFallback?.face.flatMap { $0.face.meets(query) ? $0 : nil }
    }
  }

  /// The face or the variable font's instance that has a lowercase PostScript name.
  private mutating func face(postScriptName name: String, _ request: StyleRequest)
    throws(TypometerError) -> StyledFace?
  {
    if let entry = database.face(postScriptName: name) {
      return try face(try open(entry), listedAs: entry, request)
    }
    // fontconfig does not list the names of instances reliably, so the files are asked.
    for entry in database.entries where entry.isVariable {
      if let variable = try? open(entry).0, let instance = variable.namedInstance(called: name) {
        return try face((variable, instance), listedAs: entry, request)
      }
    }
    return nil
  }

  /// A face that was named; or its sibling, if `request` asks for a style that it cannot reach.
  private mutating func face(
    _ named: (face: Face, instance: Face.NamedInstance?), listedAs entry: FaceRecord,
    _ request: StyleRequest
  ) throws(TypometerError) -> StyledFace {
    let own = named.face.style(of: named.instance)
    let wanted = request.resolved(against: own)
    let reachesWeight = wanted.weight == own.weight || named.face.axisIndex(.weight) != nil
    if !reachesWeight || wanted.isItalic != own.isItalic,
      let sibling = try nearest(in: database.siblings(of: entry), to: wanted)
    {
      return sibling
    }
    return StyledFace(named.face, style: wanted, from: named.instance)
  }

  /// The face in a file. In a collection it is the one that `#index` names, or else the nearest
  /// in style among those of the first face's family.
  private mutating func face(atPath name: String, _ request: StyleRequest) throws(TypometerError)
    -> StyledFace
  {
    let (file, index) = FontLibrary.splitFaceIndex(from: name)
    let path = URL(fileURLWithPath: file).path
    var face = try open(path, index: index ?? 0)
    if index == nil {
      let (family, wanted) = (face.identity.family, request.resolved())
      func distance(to face: Face) -> (Double, Int, Double, Double) {
        wanted.distance(
          isItalic: face.style.isItalic, weights: face.style.weight...face.style.weight)
      }
      for position in (0..<face.file.faceCount).dropFirst() {
        let other = try open(path, index: position)
        if other.identity.family == family, distance(to: other) < distance(to: face) {
          face = other
        }
      }
    }
    // A file with a weight axis stands for a family, so it takes the text style's weight.
    var own = face.style
    if face.axisIndex(.weight) != nil { own.weight = request.defaultWeight }
    return StyledFace(face, style: request.resolved(against: own))
  }

  private mutating func bundledFace(named key: String, _ request: StyleRequest)
    throws(TypometerError) -> StyledFace?
  {
    if InterNames.isFamily(key) { return try bundledFace(request.resolved()) }
    guard InterNames.mayBePostScriptName(key) else { return nil }
    for font in [BundledFont.inter, .interItalic] {
      let face = try open(font)
      let instance = face.namedInstance(called: key)
      if instance != nil || face.postScriptName?.lowercased() == key {
        return try bundledFace(request.resolved(against: face.style(of: instance)))
      }
    }
    return nil
  }

  mutating func open(_ font: BundledFont) throws(TypometerError) -> Face {
    if let face = bundledFaces[font] { return face }
    let face = try Face(file: FontFile(font), index: 0)
    bundledFaces[font] = face
    return face
  }

  private mutating func nearest(in family: [FaceRecord], to style: FaceStyle)
    throws(TypometerError) -> StyledFace?
  {
    guard let entry = family.min(by: { $0.distance(from: style) < $1.distance(from: style) })
    else { return nil }
    let (face, instance) = try open(entry)
    return StyledFace(face, style: style, from: instance)
  }

  private mutating func open(_ entry: FaceRecord) throws(TypometerError)
    -> (Face, Face.NamedInstance?)
  {
    let face = try open(entry.file, index: entry.faceIndex)
    return (face, entry.namedInstance.flatMap { face.namedInstances.dropFirst($0).first })
  }

  private mutating func open(_ path: String, index: Int) throws(TypometerError) -> Face {
    let key = FaceKey(path: path, index: index)
    if let face = faces[key] { return face }
    return faces.insert(try Face(file: FontFile(path: path), index: index), for: key)
  }
}
