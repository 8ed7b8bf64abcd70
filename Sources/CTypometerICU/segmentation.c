#include "segmentation.h"

#include <string.h>
#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>
#include <unicode/ustring.h>

static typometer_break_iterator *open_iterator(UBreakIteratorType type, const char *locale) {
  UErrorCode status = U_ZERO_ERROR;
  UBreakIterator *iterator = ubrk_open(type, locale, NULL, 0, &status);
  return U_SUCCESS(status) ? (typometer_break_iterator *)iterator : NULL;
}

typometer_break_iterator *typometer_grapheme_iterator_open(void) {
  return open_iterator(UBRK_CHARACTER, "");
}

typometer_break_iterator *typometer_word_iterator_open(void) {
  return open_iterator(UBRK_WORD, "");
}

typometer_break_iterator *typometer_line_iterator_open(const char *locale) {
  return open_iterator(UBRK_LINE, locale);
}

void typometer_break_iterator_close(typometer_break_iterator *iterator) {
  ubrk_close((UBreakIterator *)iterator);
}

bool typometer_mark_boundaries(typometer_break_iterator *iterator, const uint16_t *text,
                               int32_t count, uint8_t *marks, uint8_t mark) {
  // The iterator keeps `text`, but reads it only between here and the end of the loop.
  UBreakIterator *breaks = (UBreakIterator *)iterator;
  UErrorCode status = U_ZERO_ERROR;
  ubrk_setText(breaks, text, count, &status);
  if (U_FAILURE(status)) return false;
  for (int32_t at = ubrk_next(breaks); at != UBRK_DONE; at = ubrk_next(breaks)) {
    marks[at] |= mark;
    if (at == count) break;
  }
  return true;
}

typometer_bidi *typometer_bidi_open(void) { return (typometer_bidi *)ubidi_open(); }

void typometer_bidi_close(typometer_bidi *bidi) { ubidi_close((UBiDi *)bidi); }

int32_t typometer_bidi_levels(typometer_bidi *bidi, const uint16_t *text, int32_t count,
                              int32_t base_level, uint8_t *levels) {
  UBiDi *paragraph = (UBiDi *)bidi;
  UErrorCode status = U_ZERO_ERROR;
  UBiDiLevel base = base_level < 0 ? UBIDI_DEFAULT_LTR : (UBiDiLevel)base_level;
  ubidi_setPara(paragraph, text, count, base, NULL, &status);
  const UBiDiLevel *resolved = ubidi_getLevels(paragraph, &status);
  if (U_FAILURE(status)) return -1;
  memcpy(levels, resolved, (size_t)count);
  return ubidi_getParaLevel(paragraph);
}

void typometer_bidi_visual_order(const uint8_t *levels, int32_t count, int32_t *order) {
  ubidi_reorderVisual(levels, count, order);
}

static uint32_t script_tag(UChar32 scalar) {
  UErrorCode status = U_ZERO_ERROR;
  UScriptCode script = uscript_getScript(scalar, &status);
  if (U_FAILURE(status) || script == USCRIPT_COMMON || script == USCRIPT_INHERITED ||
      script == USCRIPT_UNKNOWN)
    return 0;
  const char *name = uscript_getShortName(script);
  if (!name || strlen(name) != 4) return 0;
  return (uint32_t)name[0] << 24 | (uint32_t)name[1] << 16 | (uint32_t)name[2] << 8 |
         (uint32_t)name[3];
}

static bool may_join_grapheme(int32_t cluster_break) {
  switch (cluster_break) {
  // Each of these joins only with a neighbour that is not in this list.
  case U_GCB_OTHER:
  case U_GCB_CONTROL:
  case U_GCB_LF:
  case U_GCB_LV:
  case U_GCB_LVT:
    return false;
  default:
    return true;
  }
}

// A virama may also join the consonant after it: https://www.unicode.org/reports/tr29/#GB9c
static bool only_extends_grapheme(UChar32 scalar, int32_t cluster_break) {
  const uint8_t virama = 9;
  return (cluster_break == U_GCB_EXTEND || cluster_break == U_GCB_SPACING_MARK) &&
         u_getCombiningClass(scalar) != virama;
}

static bool may_reorder(UChar32 scalar) {
  switch (u_charDirection(scalar)) {
  case U_RIGHT_TO_LEFT:
  case U_RIGHT_TO_LEFT_ARABIC:
  case U_ARABIC_NUMBER:
  case U_RIGHT_TO_LEFT_EMBEDDING:
  case U_RIGHT_TO_LEFT_OVERRIDE:
  case U_RIGHT_TO_LEFT_ISOLATE:
    return true;
  default:
    return false;
  }
}

typometer_scalar_properties typometer_properties_of(uint32_t value) {
  UChar32 scalar = (UChar32)value;
  int8_t category = u_charType(scalar);
  int32_t width = u_getIntPropertyValue(scalar, UCHAR_EAST_ASIAN_WIDTH);
  int32_t cluster_break = u_getIntPropertyValue(scalar, UCHAR_GRAPHEME_CLUSTER_BREAK);
  bool is_ignorable = u_hasBinaryProperty(scalar, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
  return (typometer_scalar_properties){
      .script = script_tag(scalar),
      .may_join_grapheme = may_join_grapheme(cluster_break),
      .only_extends_grapheme = only_extends_grapheme(scalar, cluster_break),
      .stands_alone = cluster_break == U_GCB_CONTROL || cluster_break == U_GCB_LF,
      .may_reorder = may_reorder(scalar),
      // The Hangul fillers are ignorable letters, which HarfBuzz does not hide.
      .is_control = category == U_CONTROL_CHAR || (is_ignorable && category == U_OTHER_LETTER),
      .is_ignorable = is_ignorable,
      .is_breaking_space = category == U_SPACE_SEPARATOR && u_isWhitespace(scalar),
      .is_emoji_by_default = u_hasBinaryProperty(scalar, UCHAR_EMOJI_PRESENTATION),
      .is_wide = width == U_EA_WIDE || width == U_EA_FULLWIDTH,
      .decomposes = u_getIntPropertyValue(scalar, UCHAR_NFD_QUICK_CHECK) != UNORM_YES,
      .is_letter = u_isalpha(scalar),
      .is_digit = u_isdigit(scalar),
      .is_stacker =
          u_getIntPropertyValue(scalar, UCHAR_INDIC_SYLLABIC_CATEGORY) == U_INSC_INVISIBLE_STACKER,
      .breaks_by_dictionary =
          u_getIntPropertyValue(scalar, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT,
  };
}

int32_t typometer_normalize(const uint16_t *text, int32_t count, bool compose, uint16_t *result,
                            int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2 *form =
      compose ? unorm2_getNFCInstance(&status) : unorm2_getNFDInstance(&status);
  int32_t length = unorm2_normalize(form, text, count, result, capacity, &status);
  return U_SUCCESS(status) ? length : -1;
}

int32_t typometer_change_case(const uint16_t *text, int32_t count, bool to_upper,
                              const char *language, uint16_t *result, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t length =
      (to_upper ? u_strToUpper : u_strToLower)(result, capacity, text, count, language, &status);
  return U_SUCCESS(status) ? length : -1;
}

bool typometer_decode_all_bytes(const char *encoding, uint16_t *characters) {
  char bytes[256];
  for (int byte = 0; byte < 256; byte++) bytes[byte] = (char)byte;
  UErrorCode status = U_ZERO_ERROR;
  UConverter *converter = ucnv_open(encoding, &status);
  if (U_FAILURE(status)) return false;
  bool is_whole = ucnv_getMaxCharSize(converter) == 1 &&
                  ucnv_toUChars(converter, characters, 256, bytes, 256, &status) == 256;
  ucnv_close(converter);
  return is_whole && U_SUCCESS(status);
}
