internal import CTypometerSystem
internal import Synchronization

extension Face {
  /// The tags of the face's substitution and positioning features, sorted.
  var featureTags: [String] {
    let tags = [OpenTypeTag.substitutions, .positions].flatMap { table in
      var count = hb_ot_layout_table_get_feature_tags(handle, table.rawValue, 0, nil, nil)
      var tags = [hb_tag_t](repeating: 0, count: Int(count))
      hb_ot_layout_table_get_feature_tags(handle, table.rawValue, 0, &count, &tags)
      return tags
    }
    return Set(tags).sorted().map { OpenTypeTag(rawValue: $0).description }
  }

  /// The feature that `name` stands for. Registered tags are lowercase, so capitals are taken as
  /// written only if the face has a private feature of that name.
  package func featureTag(_ name: String) -> OpenTypeTag? {
    let lowercased = name.lowercased()
    return OpenTypeTag(name == lowercased || featureTags.contains(name) ? name : lowercased)
  }

  /// Whether a BCP 47 language may shape differently from no language at all.
  package func hasRules(forLanguage language: String) -> Bool {
    guard !shapesWithoutLookups, !language.contains("-hbsc") else { return true }
    var count = UInt32(HB_OT_MAX_TAGS_PER_LANGUAGE)
    var tags = [hb_tag_t](repeating: 0, count: Int(count))
    hb_ot_tags_from_script_and_language(
      HB_SCRIPT_UNKNOWN, hb_language_from_string(language, -1), nil, nil, &count, &tags)
    return [OpenTypeTag.substitutions, .positions].contains { table in
      (0..<hb_ot_layout_table_get_script_tags(handle, table.rawValue, 0, nil, nil)).contains {
        var index: UInt32 = 0
        return hb_ot_layout_script_select_language(handle, table.rawValue, $0, count, tags, &index)
          != 0
      }
    }
  }

  /// Whether no kerning, ligature or context involves the space, so that the words on either side
  /// of one shape the same apart as together. Worked out on first use.
  package var isolatesWords: Bool {
    let known = wordIsolation.load(ordering: .relaxed)
    guard known == .unknown else { return known == .isolated }
    let isolates = !shapesWithoutLookups && glyph(for: 0x20).map(isInert) == true
    wordIsolation.store(isolates ? .isolated : .connected, ordering: .relaxed)
    return isolates
  }

  enum WordIsolation: UInt8, AtomicRepresentable {
    case unknown, isolated, connected
  }

  /// Whether lookups may skip the glyph, as they may a mark or a ligature.
  package func isSkippable(_ glyph: UInt32) -> Bool {
    let kind = hb_ot_layout_get_glyph_class(handle, glyph)
    return kind == HB_OT_LAYOUT_GLYPH_CLASS_MARK || kind == HB_OT_LAYOUT_GLYPH_CLASS_LIGATURE
  }

  /// The glyphs that `GDEF` calls marks.
  var marks: Set<Int> {
    Set(readSet { hb_ot_layout_get_glyphs_in_class(handle, HB_OT_LAYOUT_GLYPH_CLASS_MARK, $0) })
  }

  func hasTable(_ tag: OpenTypeTag) -> Bool { withTable(tag) { !$0.isEmpty } }

  /// A copy of a table's bytes; none if the face lacks it.
  func table(_ tag: OpenTypeTag) -> [UInt8] { withTable(tag, Array.init) }

  private func withTable<Result>(_ tag: OpenTypeTag, _ body: (UnsafeRawBufferPointer) -> Result)
    -> Result
  {
    let blob = hb_face_reference_table(handle, tag.rawValue)
    defer { hb_blob_destroy(blob) }
    var count: UInt32 = 0
    let bytes = hb_blob_get_data(blob, &count)
    return body(UnsafeRawBufferPointer(start: bytes, count: Int(count)))
  }

  private var shapesWithoutLookups: Bool {
    OpenTypeTag.lookupAlternatives.contains(where: hasTable)
  }

  private func isInert(_ glyph: UInt32) -> Bool {
    // Lookups may skip a mark, and so reach across it without naming it.
    guard hb_ot_layout_get_glyph_class(handle, glyph) != HB_OT_LAYOUT_GLYPH_CLASS_MARK else {
      return false
    }
    let involved = hb_set_create()
    defer { hb_set_destroy(involved) }
    return [OpenTypeTag.substitutions, .positions].allSatisfy { table in
      (0..<hb_ot_layout_table_get_lookup_count(handle, table.rawValue)).allSatisfy { lookup in
        hb_ot_layout_lookup_collect_glyphs(
          handle, table.rawValue, lookup, involved, involved, involved, involved)
        return hb_set_has(involved, glyph) == 0
      }
    }
  }
}

/// The members, in order, of the HarfBuzz set that `fill` is given.
func readSet(_ fill: (OpaquePointer?) -> Void) -> [Int] {
  let set = hb_set_create()
  defer { hb_set_destroy(set) }
  fill(set)
  var (members, next) = ([Int](), hb_codepoint_t.max)
  while hb_set_next(set, &next) != 0 { members.append(Int(next)) }
  return members
}
