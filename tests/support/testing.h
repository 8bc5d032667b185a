/* cmocka, the headers that it needs first, and assertions on text. */
#ifndef GRAVESIGHT_SUPPORT_TESTING_H
#define GRAVESIGHT_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Units, abilities and terrain whose numbers stay put when the game's are tuned. */
#define KIT_PATH SOURCE_DIR "/tests/support/kit.txt"

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)

void check_contains(const char *text, const char *part, bool expected, const char *file, int line);

int count_occurrences(const char *text, const char *part);

#endif
