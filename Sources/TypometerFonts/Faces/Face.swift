internal import CTypometerSystem
internal import Synchronization

/// One face of a font file, independent of size and variation.
///
/// Sendable because its HarfBuzz objects are made immutable before anyone sees them.
package final class Face: @unchecked Sendable {
  /// A point in a variable font's design space that its maker has named.
  struct NamedInstance {
    let style: String?
    let postScriptName: String?
    let coordinates: [Double]
  }

  package let file: FontFile
  package let index: Int
  package let unitsPerEm: Double
  package let isEmoji: Bool
  let identity: FontIdentity
  let postScriptName: String?
  let style: FaceStyle
  let lineMetrics: LineMetricsTables
  let axes: [FontDescription.Axis]
  let namedInstances: [NamedInstance]
  let handle: OpaquePointer?
  let lookupSummaries = LookupSummaryCache()
  let wordIsolation = Atomic(WordIsolation.unknown)
  /// HarfBuzz reads the character map only through a font.
  private let defaultFont: OpaquePointer?

  init(file: FontFile, index: Int) throws(TypometerError) {
    guard index < file.faceCount else {
      let cause =
        file.faceCount == 0
        ? "it is not a TrueType or OpenType font" : "it has no face \(index); they count from 0"
      throw .unreadableFont(file.path, because: cause)
    }
    let tables = try FreeTypeFace(file: file, index: index)
    let handle = hb_face_create(file.blob, UInt32(index))
    guard hb_face_get_glyph_count(handle) > 0, let family = tables.family else {
      hb_face_destroy(handle)
      throw .unreadableFont(file.path, because: "it is damaged")
    }
    self.file = file
    self.index = index
    self.handle = handle
    unitsPerEm = Double(hb_face_get_upem(handle))
    isEmoji = Self.isEmojiFont(family: family, hasColor: tables.hasColor)
    identity = FontIdentity(
      family: file.bundled?.family ?? family, style: tables.style ?? "Regular",
      file: file.path, index: index, bundled: file.bundled)
    postScriptName = tables.postScriptName
    style = FaceStyle(
      weight: tables.weightClass ?? FontWeight.regular.value, isItalic: tables.isItalic)
    lineMetrics = tables.lineMetrics
    axes = Self.readAxes(of: handle)
    namedInstances = Self.readNamedInstances(of: handle, axisCount: axes.count)
    defaultFont = hb_font_create(handle)
    hb_font_make_immutable(defaultFont)
  }

  deinit {
    hb_font_destroy(defaultFont)
    hb_face_destroy(handle)
  }

  /// The glyph that the character map gives `scalar`.
  package func glyph(for scalar: UInt32) -> UInt32? {
    var glyph: UInt32 = 0
    return hb_font_get_nominal_glyph(defaultFont, scalar, &glyph) != 0 ? glyph : nil
  }

  func axisIndex(_ tag: OpenTypeTag) -> Int? { axes.firstIndex { OpenTypeTag($0.tag) == tag } }

  /// The named instance that a lowercase PostScript name selects.
  func namedInstance(called name: String) -> NamedInstance? {
    namedInstances.first { postScriptNames(of: $0).contains { $0.lowercased() == name } }
  }

  /// An instance's own name, and Core Text's: the default's name, an underscore and the style.
  func postScriptNames(of instance: NamedInstance) -> [String] {
    guard let style = instance.style?.split(separator: " ") else {
      return [instance.postScriptName].compactMap(\.self)
    }
    // An instance with no name of its own gets one as in Adobe's Technical Note 5902.
    let own =
      instance.postScriptName ?? "\(identity.family.filter { $0 != " " })-\(style.joined())"
    guard let postScriptName else { return [own] }
    return [own] + ["-", ""].map { "\(postScriptName)_\(style.joined(separator: $0))" }
  }

  static func isEmojiFont(family: String, hasColor: Bool) -> Bool {
    hasColor || family.split(separator: " ").contains("Emoji")
  }

  private static func readAxes(of face: OpaquePointer?) -> [FontDescription.Axis] {
    var count = hb_ot_var_get_axis_count(face)
    var axes = Array(repeating: hb_ot_var_axis_info_t(), count: Int(count))
    hb_ot_var_get_axis_infos(face, 0, &count, &axes)
    // HarfBuzz orders a damaged font's bounds around the default, so the range is valid.
    return axes.map {
      FontDescription.Axis(
        tag: OpenTypeTag(rawValue: $0.tag).description,
        range: Double($0.min_value)...Double($0.max_value), defaultValue: Double($0.default_value))
    }
  }

  private static func readNamedInstances(of face: OpaquePointer?, axisCount: Int) -> [NamedInstance]
  {
    func name(_ id: hb_ot_name_id_t) -> String? {
      var text = [CChar](repeating: 0, count: 128)
      var count = UInt32(text.count)
      guard hb_ot_name_get_utf8(face, id, nil, &count, &text) > 0 else { return nil }
      return String(decoding: text.prefix(Int(count)).map(UInt8.init(bitPattern:)), as: UTF8.self)
    }
    return (0..<hb_ot_var_get_named_instance_count(face)).map { instance in
      var coordinates = [Float](repeating: 0, count: axisCount)
      var count = UInt32(axisCount)
      hb_ot_var_named_instance_get_design_coords(face, instance, &count, &coordinates)
      return NamedInstance(
        style: name(hb_ot_var_named_instance_get_subfamily_name_id(face, instance)),
        postScriptName: name(hb_ot_var_named_instance_get_postscript_name_id(face, instance)),
        coordinates: coordinates.map(Double.init))
    }
  }
}

extension Face: Hashable {
  package static func == (lhs: Face, rhs: Face) -> Bool { lhs === rhs }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
