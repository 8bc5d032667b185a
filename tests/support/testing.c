#include "support/testing.h"

void check_contains(const char *text, const char *part, bool expected, const char *file, int line) {
    if ((strstr(text, part) != NULL) != expected) {
        print_error("Expected %s \"%s\" in:\n%s\n", expected ? "to find" : "no", part, text);
        _fail(file, line);
    }
}

int count_occurrences(const char *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text, part); at != NULL; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}
