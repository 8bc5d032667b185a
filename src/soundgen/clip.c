#include "soundgen/clip.h"

#include <math.h>
#include <stdlib.h>

#include "gravesight/base/memory.h"

static const double PEAK_LIMIT = 0.5;

Clip clip_of(int count) {
    return (Clip){.samples = memory_alloc((size_t)count, sizeof(double)), .count = count};
}

void clip_free(Clip *clip) {
    free(clip->samples);
    *clip = (Clip){0};
}

/* The share of the gap to its input that a one-pole low-pass filter closes with each sample. */
static double low_pass_rate(double hertz) {
    return 1 - exp(-2 * M_PI * hertz / SAMPLE_RATE);
}

/* Loudness is the highest power over about 0.1 s, with bass discounted as the ear discounts it. */
static double gain_to_reach(const Clip *clip, double loudness_db) {
    const double bass_rate = low_pass_rate(150);
    double bass = 0;
    double power = 0;
    double highest = 0;
    for (int i = 0; i < clip->count; i++) {
        bass += (clip->samples[i] - bass) * bass_rate;
        const double heard = clip->samples[i] - bass;
        power += (heard * heard - power) / samples_in(0.1);
        highest = fmax(highest, power);
    }
    return highest > 0 ? pow(10, loudness_db / 20) / sqrt(highest) : 0;
}

void clip_mix(Clip *mix, const Clip *part, double loudness_db) {
    const double gain = gain_to_reach(part, loudness_db);
    for (int i = 0; i < part->count; i++) {
        mix->samples[i] += part->samples[i] * gain;
    }
}

/* One wall of the room: an echo that repeats every `delay` samples, duller each time. */
static void add_echoes(Clip *room, const Clip *dry, int delay, double gain) {
    const double feedback = pow(0.001, (double)delay / dry->count);
    const double dulling_rate = low_pass_rate(3500);
    double *line = memory_alloc((size_t)delay, sizeof *line);
    double echo = 0;
    for (int i = 0; i < dry->count; i++) {
        echo += (line[i % delay] - echo) * dulling_rate;
        line[i % delay] = dry->samples[i] + echo * feedback;
        room->samples[i] += echo * gain;
    }
    free(line);
}

void clip_reverberate(Clip *clip, double amount) {
    /* Primes, so that the echoes seldom coincide and ring at one pitch. */
    static const int DELAYS[] = {683, 887, 1061, 1297, 1523, 1789};
    Clip room = clip_of(clip->count);
    for (int i = 0; i < COUNT_OF(DELAYS); i++) {
        add_echoes(&room, clip, DELAYS[i], amount / COUNT_OF(DELAYS));
    }
    for (int i = 0; i < clip->count; i++) {
        clip->samples[i] += room.samples[i];
    }
    clip_free(&room);
}

void clip_master(Clip *clip, double loudness_db) {
    const double offset_rate = low_pass_rate(30);
    double offset = 0;
    double peak = 0;
    for (int i = 0; i < clip->count; i++) {
        const double sample = clip->samples[i] * smooth_ramp((double)i / samples_in(0.002));
        offset += (sample - offset) * offset_rate;
        const double fade_out = smooth_ramp((clip->count - 1 - i) / (0.2 * clip->count));
        clip->samples[i] = (sample - offset) * fade_out;
        peak = fmax(peak, fabs(clip->samples[i]));
    }
    double gain = gain_to_reach(clip, loudness_db);
    if (peak * gain > PEAK_LIMIT) {
        gain = PEAK_LIMIT / peak;
    }
    for (int i = 0; i < clip->count; i++) {
        clip->samples[i] *= gain;
    }
}
