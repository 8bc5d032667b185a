/* A feedback delay network: each wall's echo is scattered to every wall, so the echoes grow too
 * dense to be heard one by one. */
#include "soundgen/hall.h"

#include <math.h>

enum { WALLS = 6, LONGEST_DELAY = 2048, WARM_UP = 5 * MUSIC_RATE };

static const int DELAYS[WALLS] = {743, 941, 1171, 1427, 1693, 1987};
static const double FADE_SECONDS = 2.8; /* To a thousandth. */
static const double DULLING = 0.6;
static const double WETNESS = 0.24;

typedef struct {
    double lines[WALLS][LONGEST_DELAY];
    double echoes[WALLS];
    double feedback[WALLS];
    unsigned now;
} Hall;

/* Takes one sample for each side, and adds the echo to both. */
static void hall_step(Hall *hall, double sides[STEREO]) {
    const double dry[STEREO] = {sides[0], sides[1]};
    double sum = 0;
    for (int wall = 0; wall < WALLS; wall++) {
        const double arriving = hall->lines[wall][hall->now % LONGEST_DELAY];
        hall->echoes[wall] += (arriving * hall->feedback[wall] - hall->echoes[wall]) * DULLING;
        sum += hall->echoes[wall];
    }
    for (int wall = 0; wall < WALLS; wall++) {
        hall->lines[wall][(hall->now + (unsigned)DELAYS[wall]) % LONGEST_DELAY] =
            dry[wall % STEREO] + hall->echoes[wall] - sum * 2 / WALLS;
        sides[wall * STEREO / WALLS] += hall->echoes[wall] * WETNESS;
    }
    hall->now++;
}

void hall_surround(Loop *loop) {
    Hall hall = {0};
    for (int wall = 0; wall < WALLS; wall++) {
        hall.feedback[wall] = pow(0.001, DELAYS[wall] / (FADE_SECONDS * MUSIC_RATE));
    }
    double *lefts = loop->sides[0].samples;
    double *rights = loop->sides[1].samples;
    const int count = loop->sides[0].count;
    /* The hall hears the end first, so that it is still ringing with it at the start. */
    for (int i = count - WARM_UP; i < count; i++) {
        hall_step(&hall, (double[]){lefts[i], rights[i]});
    }
    for (int i = 0; i < count; i++) {
        double sides[STEREO] = {lefts[i], rights[i]};
        hall_step(&hall, sides);
        lefts[i] = sides[0];
        rights[i] = sides[1];
    }
}
