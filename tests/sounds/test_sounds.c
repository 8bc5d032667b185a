#include <math.h>
#include <stdlib.h>

#include "gravesight/base/memory.h"
#include "gravesight/base/numbers.h"
#include "soundgen/recipes.h"
#include "support/testing.h"

static int render_all(void **state) {
    Clip *clips = memory_alloc((size_t)RECIPE_COUNT, sizeof *clips);
    for (int i = 0; i < RECIPE_COUNT; i++) {
        clips[i] = synth_render(&RECIPES[i]);
    }
    *state = clips;
    return 0;
}

static int free_all(void **state) {
    Clip *clips = *state;
    for (int i = 0; i < RECIPE_COUNT; i++) {
        clip_free(&clips[i]);
    }
    free(clips);
    return 0;
}

static void expect_below(int sound, const char *measure, double value, double limit) {
    const bool below = value < limit; /* False for NaN too. */
    if (!below) {
        fail_msg("%s: %s is %g, not below %g", RECIPES[sound].name, measure, value, limit);
    }
}

static double peak_db(const double *samples, int count) {
    double peak = 0;
    for (int i = 0; i < count; i++) {
        peak = fmax(peak, fabs(samples[i]));
    }
    return 20 * log10(peak);
}

static double dot_product(const Clip *a, const Clip *b) {
    double sum = 0;
    for (int i = 0; i < min_int(a->count, b->count); i++) {
        sum += a->samples[i] * b->samples[i];
    }
    return sum;
}

static void every_sound_is_audible(void **state) {
    const Clip *clips = *state;
    for (int i = 0; i < RECIPE_COUNT; i++) {
        const double power = dot_product(&clips[i], &clips[i]) / clips[i].count;
        expect_below(i, "the RMS in dB under full scale", -10 * log10(power), 36);
    }
}

static void every_sound_leaves_headroom(void **state) {
    const Clip *clips = *state;
    for (int i = 0; i < RECIPE_COUNT; i++) {
        expect_below(i, "the peak in dB", peak_db(clips[i].samples, clips[i].count), -6);
    }
}

static void every_sound_is_silent_at_both_ends(void **state) {
    enum { EDGE = 8 };
    const Clip *clips = *state;
    for (int i = 0; i < RECIPE_COUNT; i++) {
        const double *samples = clips[i].samples;
        expect_below(i, "the start in dB", peak_db(samples, EDGE), -70);
        expect_below(i, "the end in dB", peak_db(samples + clips[i].count - EDGE, EDGE), -70);
    }
}

static void no_sound_has_a_dc_offset(void **state) {
    const Clip *clips = *state;
    for (int i = 0; i < RECIPE_COUNT; i++) {
        double sum = 0;
        for (int j = 0; j < clips[i].count; j++) {
            sum += clips[i].samples[j];
        }
        expect_below(i, "the offset", fabs(sum / clips[i].count), 0.0001);
    }
}

/* Correlation, unlike equality, also catches a copy that is only louder or longer. */
static void every_sound_differs_from_every_other(void **state) {
    const Clip *clips = *state;
    for (int i = 0; i < RECIPE_COUNT; i++) {
        const double energy = dot_product(&clips[i], &clips[i]);
        for (int j = 0; j < i; j++) {
            const double scale = sqrt(energy * dot_product(&clips[j], &clips[j]));
            const double correlation = fabs(dot_product(&clips[i], &clips[j])) / scale;
            if (correlation > 0.8 || strcmp(RECIPES[i].name, RECIPES[j].name) == 0) {
                fail_msg("%s is too like %s", RECIPES[i].name, RECIPES[j].name);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_audible),
        cmocka_unit_test(every_sound_leaves_headroom),
        cmocka_unit_test(every_sound_is_silent_at_both_ends),
        cmocka_unit_test(no_sound_has_a_dc_offset),
        cmocka_unit_test(every_sound_differs_from_every_other),
    };
    return cmocka_run_group_tests(tests, render_all, free_all);
}
