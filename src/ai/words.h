/* The words that profiles are written in. A word is one function and one row in a table. */
#ifndef GRAVESIGHT_AI_WORDS_H
#define GRAVESIGHT_AI_WORDS_H

#include "ai/pass.h"
#include "gravesight/content/vocabulary.h"

typedef struct {
    WordSpec spec;
    /* Whether a condition holds, or an action could be done. */
    bool (*run)(Pass *pass, const Step *step);
} Word;

typedef struct {
    const Word *words;
    int count;
} WordTable;

/* In a condition's help, N and ABILITY are replaced by its value to make a reason for players. */
#define CONDITION(name, value, help, run)                                                          \
    { {name, true, value, help}, run }
#define ACTION(name, value, help, run)                                                             \
    { {name, false, value, help}, run }

extern const WordTable CONDITION_WORDS, TARGET_WORDS, DESTINATION_WORDS, DEED_WORDS;

/* NULL past the last. */
const Word *word_at(int index);
bool word_chooses_destination(int index);

#endif
