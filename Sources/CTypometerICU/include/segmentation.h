// ICU's segmentation, bidi and character properties. No header here may include unicode/*.h:
// Foundation carries its own ICU, and the two sets of declarations clash.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct typometer_break_iterator typometer_break_iterator;

typometer_break_iterator *_Nullable typometer_grapheme_iterator_open(void);
typometer_break_iterator *_Nullable typometer_word_iterator_open(void);
typometer_break_iterator *_Nullable typometer_line_iterator_open(const char *locale);
void typometer_break_iterator_close(typometer_break_iterator *iterator);

/// Sets `mark` in `marks[i]` for every boundary i after the first. `marks` holds `count` + 1.
bool typometer_mark_boundaries(typometer_break_iterator *iterator, const uint16_t *text,
                               int32_t count, uint8_t *marks, uint8_t mark);

typedef struct typometer_bidi typometer_bidi;

typometer_bidi *_Nullable typometer_bidi_open(void);
void typometer_bidi_close(typometer_bidi *bidi);

/// Writes the level of each unit of one paragraph, and returns the paragraph's own, or -1 on
/// failure. A negative `base_level` takes it from the first strong character.
int32_t typometer_bidi_levels(typometer_bidi *bidi, const uint16_t *text, int32_t count,
                              int32_t base_level, uint8_t *levels);

/// Writes, for each place from left to right, the index of the item shown there.
void typometer_bidi_visual_order(const uint8_t *levels, int32_t count, int32_t *order);

typedef struct {
  /// The ISO 15924 code as a big-endian tag, or 0 for common and inherited characters.
  uint32_t script;
  bool may_join_grapheme;
  /// Whether it joins the character before it, unless that `stands_alone`, and does no more.
  bool only_extends_grapheme;
  /// Whether no character joins it from behind, as none does a control.
  bool stands_alone;
  bool may_reorder;
  bool is_control;
  bool is_ignorable;
  bool is_breaking_space;
  bool is_emoji_by_default;
  bool is_wide;
  bool decomposes;
  bool is_letter;
  bool is_digit;
  /// Whether it puts the next consonant under the one before, as Khmer's coeng does.
  bool is_stacker;
  /// Whether its script has no spaces between words, as Thai has none.
  bool breaks_by_dictionary;
} typometer_scalar_properties;

typometer_scalar_properties typometer_properties_of(uint32_t scalar);

/// Writes the NFC or NFD form and returns its length, or -1 if it does not fit.
int32_t typometer_normalize(const uint16_t *text, int32_t count, bool compose, uint16_t *result,
                            int32_t capacity);

/// Writes `text` in upper or lower case, by the rules of a language such as "tr", and returns its
/// length, or -1 if it does not fit. The empty language has no rules of its own.
int32_t typometer_change_case(const uint16_t *text, int32_t count, bool to_upper,
                              const char *language, uint16_t *result, int32_t capacity);

/// Writes the character of each of the 256 bytes of an encoding such as "ISO8859-2". Returns false
/// if ICU knows no such encoding of single bytes.
bool typometer_decode_all_bytes(const char *encoding, uint16_t *characters);

#pragma clang assume_nonnull end
