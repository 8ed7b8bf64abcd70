// ICU's plural rules, number formats and writing directions.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct typometer_numbers typometer_numbers;

/// Opens the number conventions of a BCP 47 `language`, for use by one thread at a time.
typometer_numbers *_Nullable typometer_numbers_open(const char *language);
void typometer_numbers_close(typometer_numbers *numbers);

/// Writes the CLDR category of `value`, such as "few", and returns its length, or -1 on failure.
int32_t typometer_plural_category(const typometer_numbers *numbers, double value, uint16_t *result,
                                  int32_t capacity);

/// Writes `value` in the language's digits and returns its length, or -1 if it does not fit.
int32_t typometer_format_number(typometer_numbers *numbers, double value, int32_t integer_digits,
                                int32_t fraction_digits, bool is_grouped, uint16_t *result,
                                int32_t capacity);

bool typometer_is_right_to_left(const char *language);

#pragma clang assume_nonnull end
