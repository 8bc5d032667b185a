#include "soundgen/score.h"

#include <ctype.h>
#include <string.h>

/* A step is a place in the scale, counted from C0. */
enum { STEPS = 7, THIRD = 2, FIFTH = 4 };

static const char LETTERS[] = "CDEFGAB";

static int pitch_of(int step) {
    static const int SEMITONES[STEPS] = {0, 2, 4, 5, 7, 9, 10};
    return 12 * (step / STEPS + 1) + SEMITONES[step % STEPS];
}

static int letter_of(const char *word) {
    return (int)(strchr(LETTERS, word[0]) - LETTERS);
}

static int step_of(const char *note) {
    return letter_of(note) + STEPS * (note[strcspn(note, " ") - 1] - '0');
}

static const char *next_word(const char *word) {
    word += strcspn(word, " ");
    return word + strspn(word, " ");
}

static int words_in_bar(const char *word) {
    int count = 0;
    for (; *word != '\0' && *word != '|'; word = next_word(word)) {
        count++;
    }
    return count;
}

int score_bar_count(const Score *score) {
    return words_in_bar(score->chords);
}

static int root_of_bar(const Score *score, int bar) {
    const char *chord = score->chords;
    for (int i = 0; i < bar; i++) {
        chord = next_word(chord);
    }
    return letter_of(chord);
}

static int chord_step(const Part *part, int root, int number) {
    int step = step_of(part->floor);
    while (part->starts_at_root && step % STEPS != root) {
        step++;
    }
    for (;; step++) {
        const int interval = (step + STEPS - root) % STEPS;
        if ((interval == 0 || interval == THIRD || interval == FIFTH) && --number == 0) {
            return step;
        }
    }
}

/* `held` is the first of the tones that a '-' would lengthen. */
static void read_word(Tones *tones, int *held, const Part *part, int root, const char *word,
                      Tone tone) {
    if (*word == '-') {
        for (int i = *held; i < tones->count; i++) {
            tones->items[i].length += tone.length;
        }
        return;
    }
    *held = tones->count;
    if (isalpha((unsigned char)*word)) {
        tone.pitch = pitch_of(step_of(word));
        *ARRAY_APPEND(*tones) = tone;
    }
    for (; isdigit((unsigned char)*word); word++) {
        tone.pitch = pitch_of(chord_step(part, root, *word - '0'));
        *ARRAY_APPEND(*tones) = tone;
    }
}

Tones score_tones(const Score *score, const Part *part) {
    Tones tones = {0};
    int held = 0;
    const char *word = part->text;
    for (int bar = part->first_bar - 1; bar < part->last_bar; bar++) {
        const int count = words_in_bar(word);
        for (int i = 0; i < count; i++, word = next_word(word)) {
            read_word(&tones, &held, part, root_of_bar(score, bar), word,
                      (Tone){.start = bar + (double)i / count, .length = 1.0 / count});
        }
        word = *word == '|' ? next_word(word) : part->text;
    }
    return tones;
}
