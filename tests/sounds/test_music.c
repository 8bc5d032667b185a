#include <math.h>
#include <stdlib.h>

#include "soundgen/music.h"
#include "soundgen/scores.h"
#include "support/testing.h"

static int render_all(void **state) {
    Loop *loops = memory_alloc((size_t)SCORE_COUNT, sizeof *loops);
    for (int i = 0; i < SCORE_COUNT; i++) {
        loops[i] = music_render(&SCORES[i]);
    }
    *state = loops;
    return 0;
}

static int free_all(void **state) {
    Loop *loops = *state;
    for (int i = 0; i < SCORE_COUNT; i++) {
        music_free(&loops[i]);
    }
    free(loops);
    return 0;
}

static void expect_within(int piece, const char *measure, double value, double low, double high) {
    const bool within = value >= low && value <= high; /* False for NaN too. */
    if (!within) {
        fail_msg("%s: %s is %g, not from %g to %g", SCORES[piece].name, measure, value, low, high);
    }
}

static void a_part_is_read_as_it_is_written(void **state) {
    (void)state;
    static const Tone EXPECTED[] = {{70, 0, 0.5},   {62, 0.75, 0.75}, {64, 1.5, 0.5},
                                    {67, 1.5, 0.5}, {70, 2, 0.5},     {65, 2.75, 0.25}};
    const Score score = {.chords = "Dm C F"};
    const Part part = {LYRE, 1, 3, .text = "Bb4 - . 1 | - 12", .floor = "D4"};
    const Tones tones = score_tones(&score, &part);
    assert_int_equal(tones.count, COUNT_OF(EXPECTED));
    for (int i = 0; i < tones.count; i++) {
        assert_int_equal(tones.items[i].pitch, EXPECTED[i].pitch);
        assert_true(tones.items[i].start == EXPECTED[i].start);
        assert_true(tones.items[i].length == EXPECTED[i].length);
    }
    free(tones.items);
}

/* A word too many or too few would put a bar's notes off the beat, and a missing bar every later
 * note over the wrong chord. */
static void every_part_keeps_time(void **state) {
    (void)state;
    for (int i = 0; i < SCORE_COUNT; i++) {
        const Score *score = &SCORES[i];
        for (const Part *part = score->parts; part < score->parts + MAX_PARTS && part->text != NULL;
             part++) {
            const int bars = part->last_bar - part->first_bar + 1;
            assert_in_range(part->last_bar, part->first_bar, score_bar_count(score));
            assert_int_equal(bars % (count_occurrences(part->text, "|") + 1), 0);
            const Tones tones = score_tones(score, part);
            for (int j = 0; j < tones.count; j++) {
                expect_within(i, "a note's distance from the beat",
                              remainder(tones.items[j].start * 24, 1), -1e-6, 1e-6);
            }
            free(tones.items);
        }
    }
}

static void every_piece_is_long_steady_and_leaves_headroom(void **state) {
    const Loop *loops = *state;
    for (int i = 0; i < SCORE_COUNT * STEREO; i++) {
        const int piece = i / STEREO;
        const Clip *side = &loops[piece].sides[i % STEREO];
        const int stretch = side->count / score_bar_count(&SCORES[piece]);
        expect_within(piece, "the length", (double)side->count / MUSIC_RATE, 45, 90);
        for (int first = 0; first + stretch <= side->count; first += stretch) {
            double sum = 0;
            double power = 0;
            double peak = 0;
            for (const double *at = side->samples + first; at < side->samples + first + stretch;
                 at++) {
                sum += *at;
                power += *at * *at;
                peak = fabs(*at) > peak ? fabs(*at) : peak;
            }
            expect_within(piece, "a bar's RMS in dB", 10 * log10(power / stretch), -29, -16);
            expect_within(piece, "a bar's peak in dB", 20 * log10(peak), -20, -3);
            expect_within(piece, "a bar's offset", sum / stretch, -0.005, 0.005);
        }
    }
}

/* How sharply the wave turns at a sample. A click is a sharp turn. */
static double turn_at(const Clip *clip, int at) {
    const double *samples = clip->samples;
    return fabs(samples[at - 1] - 2 * samples[at] + samples[(at + 1) % clip->count]);
}

static void every_piece_joins_its_own_start_without_a_click(void **state) {
    enum { NEARBY = 200 };
    const Loop *loops = *state;
    for (int i = 0; i < SCORE_COUNT * STEREO; i++) {
        const Clip *side = &loops[i / STEREO].sides[i % STEREO];
        double sharpest = 0;
        for (int at = side->count - NEARBY; at < side->count - 1; at++) {
            sharpest = fmax(sharpest, turn_at(side, at));
        }
        expect_within(i / STEREO, "the turn at the seam", turn_at(side, side->count - 1), 0,
                      1.2 * sharpest);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_part_is_read_as_it_is_written),
        cmocka_unit_test(every_part_keeps_time),
        cmocka_unit_test(every_piece_is_long_steady_and_leaves_headroom),
        cmocka_unit_test(every_piece_joins_its_own_start_without_a_click),
    };
    return cmocka_run_group_tests(tests, render_all, free_all);
}
