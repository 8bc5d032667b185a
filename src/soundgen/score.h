/* Music as data. Everything is in the scale of D minor, like the effects, so any of them can sound
 * over any bar.
 *
 * A part is written as bars between '|', and the words of a bar share its time equally:
 *   F4, Bb3   a note; middle C is C4
 *   1, 123    those notes of the bar's chord, counted upward from the part's floor
 *   -         the word before goes on
 *   .         a rest */
#ifndef GRAVESIGHT_SOUNDGEN_SCORE_H
#define GRAVESIGHT_SOUNDGEN_SCORE_H

#include <stdbool.h>

#include "gravesight/base/memory.h"
#include "soundgen/voice.h"

enum { MAX_PARTS = 12 };

typedef struct {
    Voice voice;
    int first_bar; /* from 1 */
    int last_bar;  /* the text repeats until then */
    double gain_db;
    double pan; /* -1 is left and 1 right */
    const char *text;
    /* The lowest note for chords. Counting from a fixed note keeps each chord near the last. */
    const char *floor;
    bool starts_at_root; /* it counts from the first root above the floor, as a bass does */
} Part;

typedef struct {
    const char *name; /* of its file, less ".wav" */
    double bar_seconds;
    const char *chords;    /* one word a bar; the scale decides major or minor */
    Part parts[MAX_PARTS]; /* up to the first without text */
} Score;

typedef struct {
    int pitch;    /* a MIDI number */
    double start; /* in bars */
    double length;
} Tone;

typedef ARRAY(Tone) Tones;

int score_bar_count(const Score *score);
/* In order of time. The caller frees the items. */
Tones score_tones(const Score *score, const Part *part);

#endif
