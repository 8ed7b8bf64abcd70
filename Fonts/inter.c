#include "inter.h"

// Clang accepts #embed in any C dialect, and the package should not impose one.
#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char upright[] = {
#embed "InterVariable.ttf"
};

static const unsigned char italic[] = {
#embed "InterVariable-Italic.ttf"
};

typometer_embedded_font typometer_inter_upright(void) {
  return (typometer_embedded_font){(const char *)upright, sizeof upright};
}

typometer_embedded_font typometer_inter_italic(void) {
  return (typometer_embedded_font){(const char *)italic, sizeof italic};
}
