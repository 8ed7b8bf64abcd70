#pragma once

#include <stddef.h>

/// A font file compiled into the program. Its bytes live as long as the process.
typedef struct {
  const char *_Nonnull bytes;
  size_t count;
} typometer_embedded_font;

extern const typometer_embedded_font typometer_font_inter;
extern const typometer_embedded_font typometer_font_inter_italic;
extern const typometer_embedded_font typometer_font_arabic;
extern const typometer_embedded_font typometer_font_arabic_bold;
extern const typometer_embedded_font typometer_font_hebrew;
extern const typometer_embedded_font typometer_font_hebrew_bold;
extern const typometer_embedded_font typometer_font_thai;
extern const typometer_embedded_font typometer_font_devanagari;
extern const typometer_embedded_font typometer_font_devanagari_bold;
