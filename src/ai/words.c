#include "ai/words.h"

#include "gravesight/ai/profiles.h"

const Word *word_at(int index) {
    static const WordTable *const TABLES[] = {&CONDITION_WORDS, &TARGET_WORDS, &DESTINATION_WORDS,
                                              &DEED_WORDS};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        if (index < TABLES[i]->count) {
            return &TABLES[i]->words[index];
        }
        index -= TABLES[i]->count;
    }
    return NULL;
}

bool word_chooses_destination(int index) {
    const int first = CONDITION_WORDS.count + TARGET_WORDS.count;
    return index >= first && index < first + DESTINATION_WORDS.count;
}

const WordSpec *profiles_vocabulary(int index) {
    const Word *word = word_at(index);
    return word != NULL ? &word->spec : NULL;
}
