/* What the loader must know of the AI's words. The words themselves live in ai/. */
#ifndef GRAVESIGHT_CONTENT_VOCABULARY_H
#define GRAVESIGHT_CONTENT_VOCABULARY_H

#include <stdbool.h>

typedef enum { TAKES_NOTHING, TAKES_NUMBER, TAKES_ABILITY, TAKES_OPTIONAL_ABILITY } WordValue;

typedef struct {
    const char *name;
    bool is_condition;
    WordValue value;
    const char *help;
} WordSpec;

/* The word at `index`, or NULL past the last. */
typedef const WordSpec *(*Vocabulary)(int index);

#endif
