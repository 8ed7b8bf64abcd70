#include "locales.h"

#include <stdlib.h>
#include <unicode/uloc.h>
#include <unicode/unum.h>
#include <unicode/upluralrules.h>
#include <unicode/ures.h>

struct typometer_numbers {
  UPluralRules *rules;
  UNumberFormat *format;
};

// Writes ICU's name for a BCP 47 tag: the root locale's, which is empty, if it has none.
static void find_locale(const char *language, char locale[ULOC_FULLNAME_CAPACITY]) {
  UErrorCode status = U_ZERO_ERROR;
  uloc_forLanguageTag(language, locale, ULOC_FULLNAME_CAPACITY, NULL, &status);
  if (U_FAILURE(status) || status == U_STRING_NOT_TERMINATED_WARNING) locale[0] = '\0';
}

static bool has_data(const char *locale) {
  UErrorCode status = U_ZERO_ERROR;
  ures_close(ures_open(NULL, locale, &status));
  return U_SUCCESS(status) && status != U_USING_DEFAULT_WARNING;
}

typometer_numbers *typometer_numbers_open(const char *language) {
  typometer_numbers *numbers = calloc(1, sizeof *numbers);
  if (!numbers) return NULL;
  char locale[ULOC_FULLNAME_CAPACITY];
  find_locale(language, locale);

  UErrorCode status = U_ZERO_ERROR;
  numbers->rules = uplrules_open(locale, &status);
  // For a language that it does not know ICU takes the machine's own, so machines would disagree.
  const char *known = has_data(locale) ? locale : "root";
  numbers->format = unum_open(UNUM_DECIMAL, NULL, 0, known, NULL, &status);
  if (U_SUCCESS(status)) return numbers;
  typometer_numbers_close(numbers);
  return NULL;
}

void typometer_numbers_close(typometer_numbers *numbers) {
  uplrules_close(numbers->rules);
  unum_close(numbers->format);
  free(numbers);
}

int32_t typometer_plural_category(const typometer_numbers *numbers, double value, uint16_t *result,
                                  int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = uplrules_select(numbers->rules, value, result, capacity, &status);
  return U_SUCCESS(status) ? length : -1;
}

int32_t typometer_format_number(typometer_numbers *numbers, double value, int32_t integer_digits,
                                int32_t fraction_digits, bool is_grouped, uint16_t *result,
                                int32_t capacity) {
  unum_setAttribute(numbers->format, UNUM_MIN_INTEGER_DIGITS, integer_digits);
  unum_setAttribute(numbers->format, UNUM_FRACTION_DIGITS, fraction_digits);
  unum_setAttribute(numbers->format, UNUM_GROUPING_USED, is_grouped);
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = unum_formatDouble(numbers->format, value, result, capacity, NULL, &status);
  return U_SUCCESS(status) ? length : -1;
}

bool typometer_is_right_to_left(const char *language) {
  char locale[ULOC_FULLNAME_CAPACITY];
  find_locale(language, locale);
  return locale[0] != '\0' && uloc_isRightToLeft(locale);
}
