#include "fonts.h"

// Clang accepts #embed in any C dialect, and the package should not impose one.
#pragma clang diagnostic ignored "-Wc23-extensions"

#define EXPORT(name) \
  const typometer_embedded_font typometer_font_##name = {(const char *)name, sizeof name}

static const unsigned char inter[] = {
#embed "InterVariable.ttf"
};
EXPORT(inter);

static const unsigned char inter_italic[] = {
#embed "InterVariable-Italic.ttf"
};
EXPORT(inter_italic);

static const unsigned char arabic[] = {
#embed "Noto/NotoNaskhArabic-Regular.ttf"
};
EXPORT(arabic);

static const unsigned char arabic_bold[] = {
#embed "Noto/NotoNaskhArabic-Bold.ttf"
};
EXPORT(arabic_bold);

static const unsigned char hebrew[] = {
#embed "Noto/NotoSansHebrew-Regular.ttf"
};
EXPORT(hebrew);

static const unsigned char hebrew_bold[] = {
#embed "Noto/NotoSansHebrew-Bold.ttf"
};
EXPORT(hebrew_bold);

static const unsigned char thai[] = {
#embed "Noto/NotoLoopedThai-Regular.ttf"
};
EXPORT(thai);

static const unsigned char devanagari[] = {
#embed "Noto/NotoSansDevanagari-Regular.ttf"
};
EXPORT(devanagari);

static const unsigned char devanagari_bold[] = {
#embed "Noto/NotoSansDevanagari-Bold.ttf"
};
EXPORT(devanagari_bold);
