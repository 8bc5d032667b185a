#include "soundgen/voice.h"

#include <math.h>

#include "gravesight/base/memory.h"

/* Pitch and level are worked out once for each block of samples. */
enum { MAX_PARTIALS = 8, BLOCK = 32 };

static const double VIBRATO_HZ = 4.8;
static const double VIBRATO_ONSET = 0.7; /* In seconds: a player lets a note settle first. */

typedef struct {
    double ratio; /* Of its frequency to the note's. Two that nearly match beat like two players. */
    double level;
} Partial;

/* Times are in seconds. */
typedef struct {
    double attack;
    double release;
    double decay;   /* The lowest partial's loss, in nepers a second. Higher ones go sooner. */
    double vibrato; /* As a share of the frequency. */
    double bend;    /* How sharp it starts, as a share of the frequency. */
    Partial partials[MAX_PARTIALS];
} Build;

/* clang-format off */
static const Build BUILDS[] = {
    [LYRE] = {0.005, 0.9, .decay = 1.7,
              .partials = {{1, 1}, {2, 0.5}, {3.003, 0.26}, {4.007, 0.12}, {5.015, 0.07}, {6.03, 0.03}}},
    [CHIME] = {0.004, 2.2, .decay = 1.1,
               .partials = {{1, 1}, {1.003, 0.25}, {2, 0.22}, {3.01, 0.1}, {4.2, 0.05}}},
    [PIPE] = {0.07, 0.22, .decay = 0.12, .vibrato = 0.004,
              .partials = {{1, 1}, {2, 0.26}, {3, 0.13}, {4, 0.04}, {5, 0.015}}},
    [HORN] = {0.11, 0.3, .decay = 0.14, .vibrato = 0.002, .bend = -0.008,
              .partials = {{1, 1}, {2, 0.7}, {3, 0.42}, {4, 0.22}, {5, 0.11}, {6, 0.05}}},
    [VIOLS] = {0.8, 1.1, .decay = 0.04, .vibrato = 0.0015,
               .partials = {{1, 1}, {1.004, 0.3}, {1.996, 0.45}, {2.005, 0.2}, {3.003, 0.28},
                            {3.99, 0.15}, {5.01, 0.08}, {5.99, 0.04}}},
    [CHOIR] = {0.35, 0.6, .decay = 0.05, .vibrato = 0.006,
               .partials = {{1, 1}, {1.005, 0.3}, {0.996, 0.2}, {2.003, 0.3}, {2.99, 0.06}, {5, 0.02}}},
    [BASS] = {0.02, 0.25, .decay = 0.5,
              .partials = {{1, 1}, {2, 0.6}, {3, 0.3}, {4, 0.14}, {5, 0.06}}},
    [DRUM] = {0.003, 0.5, .decay = 7, .bend = 0.5,
              .partials = {{1, 1}, {1.5, 0.55}, {1.99, 0.4}, {2.44, 0.3}, {2.9, 0.2}, {4.1, 0.12}}},
};
/* clang-format on */

/* A point that goes round a circle makes a sine for four multiplications a sample. */
static void add_partial(Clip *clip, const Build *build, Partial partial, double hertz) {
    const double loss = build->decay * (1 + partial.ratio) / 2 / MUSIC_RATE;
    double x = partial.level;
    double y = 0;
    for (int first = 0; first < clip->count; first += BLOCK) {
        const double time = (double)first / MUSIC_RATE;
        const double wobble =
            build->vibrato * smooth_ramp(time / VIBRATO_ONSET) * sin(2 * M_PI * VIBRATO_HZ * time);
        const double bend = build->bend / (1 + 2000 * time * time);
        const double turn = 2 * M_PI * hertz * partial.ratio * (1 + wobble + bend) / MUSIC_RATE;
        const double along = (1 - loss) * cos(turn);
        const double across = (1 - loss) * sin(turn);
        for (int i = first; i < first + BLOCK && i < clip->count; i++) {
            const double next_x = x * along - y * across;
            y = x * across + y * along;
            x = next_x;
            clip->samples[i] += y;
        }
    }
}

Clip voice_render(Voice voice, int pitch, double seconds) {
    const Build *build = &BUILDS[voice];
    const double hertz = pitch_hertz(pitch);
    Clip clip = clip_of((int)((seconds + build->release) * MUSIC_RATE));
    double power = 0;
    for (int i = 0; i < MAX_PARTIALS && build->partials[i].level > 0; i++) {
        add_partial(&clip, build, build->partials[i], hertz);
        power += build->partials[i].level * build->partials[i].level;
    }
    /* Every voice starts equally loud, so that a score's gains mean the same for each. */
    const double gain = 1 / sqrt(power);
    for (int i = 0; i < clip.count; i++) {
        clip.samples[i] *= gain * smooth_ramp(i / (build->attack * MUSIC_RATE)) *
                           smooth_ramp((clip.count - i) / (build->release * MUSIC_RATE));
    }
    return clip;
}
