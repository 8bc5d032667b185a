/* Notices when data, art or sound files are saved. */
#ifndef GRAVESIGHT_GAME_WORKSHOP_LOOKOUT_H
#define GRAVESIGHT_GAME_WORKSHOP_LOOKOUT_H

#include "game/kit/app.h"
#include "gravesight/cli/options.h"

typedef enum { WATCH_DATA, WATCH_ART, WATCH_AUDIO, WATCH_COUNT } Watch;

typedef struct {
    uint64_t of[WATCH_COUNT];
} Stamps;

typedef struct {
    const Options *options;
    Paths linked; /* the files that the data names */
    Arena names;
    Stamps told;
    Stamps seen;
    Uint64 next_look; /* in SDL's ticks */
} Lookout;

/* Due before the files are read, so that no save slips between the two. */
Lookout lookout_new(const Options *options);
void lookout_free(Lookout *lookout);

/* Call it often; it looks a few times a second. It returns what has changed, a bit for each Watch,
 * once the files have come to rest: many editors empty a file before they write it. */
unsigned lookout_poll(Lookout *lookout);
/* Whether it has seen a change that has not come to rest. */
bool lookout_is_waiting(const Lookout *lookout);

#endif
