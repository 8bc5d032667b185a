/* Puts the same random queries to the engine and to libtcod, checks the answers and times both. */
#ifndef GRAVESIGHT_BENCH_CONTEST_H
#define GRAVESIGHT_BENCH_CONTEST_H

#include "board.h"

typedef enum { CONTEST_ROUTE, CONTEST_RANGE, CONTEST_FIELD, CONTEST_COUNT } Contest;

/* All zeros is an empty one. */
typedef struct {
    double our_seconds;
    double peer_seconds;
    int queries;
    int mismatches;
} Score;

const char *contest_name(Contest contest);
/* Adds one batch of queries to `score`. */
void contest_run(Contest contest, const Board *board, Random *random, Score *score);

#endif
