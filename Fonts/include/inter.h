#pragma once

#include <stddef.h>

/// A font file compiled into the program. Its bytes live as long as the process.
typedef struct {
  const char *_Nonnull bytes;
  size_t count;
} typometer_embedded_font;

typometer_embedded_font typometer_inter_upright(void);
typometer_embedded_font typometer_inter_italic(void);
