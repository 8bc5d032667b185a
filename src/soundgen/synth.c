#include "soundgen/synth.h"

#include <math.h>

#include "gravesight/base/random.h"

static const double VIBRATO_HZ = 6.5;
static const double SHORTEST_ATTACK = 0.004; /* In seconds. A faster one clicks. */
static const double REVERB_TAIL = 0.2;       /* As a share of the time that the notes take. */

typedef struct {
    double brightness; /* The level of each harmonic against the one below it. */
    double overtone;   /* The frequency ratio of the extra partial that a struck body has. */
    double formant_hz; /* The resonance of a mouth, which makes a tone a vowel. */
    double grains_hz;  /* Random impulses a second. They replace the tone. */
    double resonance;  /* The Q of the filter on the formant or the grains. */
} Instrument;

static const Instrument INSTRUMENTS[] = {
    [PURE] = {.brightness = 0},
    [FLUTE] = {.brightness = 0.22},
    [HARP] = {.brightness = 0.55},
    [BELL] = {.brightness = 0.1, .overtone = 2.76},
    [WOOD] = {.brightness = 0.2, .overtone = 3.93},
    [OOH] = {.brightness = 0.65, .formant_hz = 420, .resonance = 1.5},
    [AAH] = {.brightness = 0.85, .formant_hz = 780, .resonance = 2.5},
    [WIND] = {.grains_hz = SAMPLE_RATE, .resonance = 6},
    [RUSH] = {.grains_hz = SAMPLE_RATE, .resonance = 0.9},
    [CRACKLE] = {.grains_hz = 220, .resonance = 2.5},
};

static const struct {
    double loudness_db;
    double reverb;
} ROLES[] = {
    [INTERFACE] = {-29, 0.2}, [MOVEMENT] = {-30, 0.2}, [JINGLE] = {-23, 0.6},
    [VOICE] = {-25, 0.5},     [SPELL] = {-23, 0.5},    [IMPACT] = {-20, 0.3},
};

/* A state-variable low-pass filter, in the trapezoidal form that stays stable while it sweeps. */
typedef struct {
    double band;
    double low;
} Filter;

static double filter_step(Filter *filter, double input, double hertz, double resonance) {
    const double rate = tan(M_PI * hertz / SAMPLE_RATE);
    const double band =
        (filter->band + rate * (input - filter->low)) / (1 + rate * (rate + 1 / resonance));
    const double low = filter->low + rate * band;
    *filter = (Filter){.band = 2 * band - filter->band, .low = 2 * low - filter->low};
    return low;
}

static double layer_level(const Layer *layer, double time) {
    static const double PEAK_AT[] = {
        [STRUCK] = 0, [BLOWN] = 0.15, [SWELLING] = 0.45, [REVERSED] = 0.85};
    const double peak = fmax(PEAK_AT[layer->envelope], SHORTEST_ATTACK / layer->length);
    const double progress = time / layer->length;
    const double decay = layer->envelope == STRUCK ? exp(-4 * progress) : 1;
    const double flutter = 0.6 + 0.4 * cos(2 * M_PI * layer->flutter_hz * time);
    return smooth_ramp(progress / peak) * smooth_ramp((1 - progress) / (1 - peak)) * decay *
           flutter;
}

static double layer_hertz(const Layer *layer, int note, double time) {
    /* The slide starts slowly, so that the note is heard in key before it leaves. */
    const double pitch = note + layer->sweep * smooth_ramp(time / layer->length) +
                         layer->vibrato * sin(2 * M_PI * VIBRATO_HZ * time);
    return pitch_hertz(pitch);
}

/* Upper partials follow the level, because real instruments grow duller as they grow quieter. */
static double instrument_tone(const Instrument *instrument, double phase, double level) {
    const double ratio = instrument->brightness * (0.7 + 0.3 * level);
    /* The closed form of the sum of ratio^(k - 1) * sin(k * phase) over every harmonic k. */
    const double harmonics = sin(phase) / (1 - 2 * ratio * cos(phase) + ratio * ratio);
    return harmonics + 0.45 * level * sin(instrument->overtone * phase);
}

static double instrument_grain(const Instrument *instrument, Random *random) {
    const bool falls = random_below(random, SAMPLE_RATE) < instrument->grains_hz;
    return falls ? random_between(random, -1000, 1000) / 1000.0 : 0;
}

static void play_note(Clip *clip, const Layer *layer, int index, Random *random) {
    const Instrument *instrument = &INSTRUMENTS[layer->timbre];
    const int first = samples_in(layer->start + index * layer->every);
    Filter filter = {0};
    double phase = 0;
    for (int i = 0; i < samples_in(layer->length); i++) {
        const double time = (double)i / SAMPLE_RATE;
        const double hertz = layer_hertz(layer, layer->notes[index], time);
        const double level = layer_level(layer, time);
        double sample = 0;
        if (instrument->grains_hz > 0) {
            sample = instrument_grain(instrument, random);
            sample = filter_step(&filter, sample, hertz, instrument->resonance);
        } else {
            phase += 2 * M_PI * hertz / SAMPLE_RATE;
            sample = instrument_tone(instrument, phase, level);
        }
        if (instrument->formant_hz > 0) {
            sample = filter_step(&filter, sample, instrument->formant_hz, instrument->resonance);
        }
        clip->samples[first + i] += sample * level;
    }
}

static int layer_note_count(const Layer *layer) {
    int count = 0;
    while (count < MAX_NOTES && layer->notes[count] != 0) {
        count++;
    }
    return count;
}

static double recipe_seconds(const Recipe *recipe) {
    double end = 0;
    for (int i = 0; i < MAX_LAYERS; i++) {
        const Layer *layer = &recipe->layers[i];
        end =
            fmax(end, layer->start + (layer_note_count(layer) - 1) * layer->every + layer->length);
    }
    return end * (1 + REVERB_TAIL);
}

Clip synth_render(const Recipe *recipe) {
    const int count = samples_in(recipe_seconds(recipe));
    Random random = random_from(1);
    Clip mix = clip_of(count);
    for (int i = 0; i < MAX_LAYERS && layer_note_count(&recipe->layers[i]) > 0; i++) {
        const Layer *layer = &recipe->layers[i];
        Clip part = clip_of(count);
        for (int note = 0; note < layer_note_count(layer); note++) {
            play_note(&part, layer, note, &random);
        }
        clip_mix(&mix, &part, layer->gain_db);
        clip_free(&part);
    }
    clip_reverberate(&mix, ROLES[recipe->role].reverb);
    clip_master(&mix, ROLES[recipe->role].loudness_db);
    return mix;
}
