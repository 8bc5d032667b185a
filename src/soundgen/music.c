#include "soundgen/music.h"

#include <math.h>
#include <stdlib.h>

#include "gravesight/base/random.h"
#include "soundgen/hall.h"

static const double LOUDNESS_DB = -21;
static const double LATEST_SECONDS = 0.012; /* How far behind the beat a player may be. */

/* A part plays the same few notes over and over, so each is synthesised once. */
typedef struct {
    int pitch;
    double length;
    Clip clip;
} Take;

typedef ARRAY(Take) Takes;

static const Clip *take_of(Takes *takes, const Score *score, Voice voice, Tone tone) {
    for (int i = 0; i < takes->count; i++) {
        if (takes->items[i].pitch == tone.pitch && takes->items[i].length == tone.length) {
            return &takes->items[i].clip;
        }
    }
    Take *take = ARRAY_APPEND(*takes);
    *take = (Take){tone.pitch, tone.length,
                   voice_render(voice, tone.pitch, tone.length * score->bar_seconds)};
    return &take->clip;
}

static void mix_round(Loop *loop, const Clip *note, int start, double gain, double pan) {
    const double left = gain * sqrt((1 - pan) / 2);
    const double right = gain * sqrt((1 + pan) / 2);
    double *lefts = loop->sides[0].samples;
    double *rights = loop->sides[1].samples;
    const int count = loop->sides[0].count;
    for (int i = 0, at = start % count; i < note->count; i++, at = at + 1 < count ? at + 1 : 0) {
        lefts[at] += note->samples[i] * left;
        rights[at] += note->samples[i] * right;
    }
}

/* Leans on the first beat of a bar, and varies the rest, so that a repeat is not a copy. */
static double touch_db(Tone tone, Random *random) {
    return (tone.start == floor(tone.start) ? 0 : -1.5) - random_below(random, 20) / 10.0;
}

static void play_part(Loop *loop, const Score *score, const Part *part, Random *random) {
    const Tones tones = score_tones(score, part);
    Takes takes = {0};
    for (int i = 0; i < tones.count; i++) {
        const Tone tone = tones.items[i];
        const int late = random_below(random, (int)(LATEST_SECONDS * MUSIC_RATE));
        mix_round(loop, take_of(&takes, score, part->voice, tone),
                  (int)(tone.start * score->bar_seconds * MUSIC_RATE) + late,
                  pow(10, (part->gain_db + touch_db(tone, random)) / 20), part->pan);
    }
    for (int i = 0; i < takes.count; i++) {
        clip_free(&takes.items[i].clip);
    }
    free(takes.items);
    free(tones.items);
}

static void master(Loop *loop) {
    double power = 0;
    for (const Clip *side = loop->sides; side < loop->sides + STEREO; side++) {
        for (int i = 0; i < side->count; i++) {
            power += side->samples[i] * side->samples[i];
        }
    }
    const double gain = pow(10, LOUDNESS_DB / 20) / sqrt(power / (STEREO * loop->sides[0].count));
    for (const Clip *side = loop->sides; side < loop->sides + STEREO; side++) {
        for (int i = 0; i < side->count; i++) {
            side->samples[i] *= gain;
        }
    }
}

Loop music_render(const Score *score) {
    const int count = (int)(score_bar_count(score) * score->bar_seconds * MUSIC_RATE);
    Loop loop = {{clip_of(count), clip_of(count)}};
    Random random = random_from(1);
    for (int i = 0; i < MAX_PARTS && score->parts[i].text != NULL; i++) {
        play_part(&loop, score, &score->parts[i], &random);
    }
    hall_surround(&loop);
    master(&loop);
    return loop;
}

void music_free(Loop *loop) {
    for (int side = 0; side < STEREO; side++) {
        clip_free(&loop->sides[side]);
    }
}
