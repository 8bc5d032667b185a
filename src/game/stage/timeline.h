/* Gives each event a time. An event waits only for those that involve the same units or tiles, so
 * ghosts that do not affect each other move together. */
#ifndef GRAVESIGHT_GAME_STAGE_TIMELINE_H
#define GRAVESIGHT_GAME_STAGE_TIMELINE_H

#include "gravesight/battle/event.h"

/* However much happens in one log, it plays in no longer than this. */
#define LONGEST_TURN_SECONDS 3.6F

typedef enum { CUE_WAITING, CUE_PLAYING, CUE_OVER } CueState;

typedef struct {
    Event event; /* a move's path is in the timeline's cells */
    float start;
    float duration;
    CueState state;
} Cue;

/* Times are in seconds. */
typedef struct {
    ARRAY(Cue) cues;
    ARRAY(Cell) cells;
    float now;
    float end;
    float unit_free[MAX_UNITS + 1];
    float *cell_free;
} Timeline;

Timeline timeline_new(const Battle *battle);
void timeline_free(Timeline *timeline);
void timeline_clear(Timeline *timeline, const Battle *battle);

/* Adds the log after whatever is still to play. */
void timeline_add(Timeline *timeline, const Battle *battle, const EventLog *log);

#endif
