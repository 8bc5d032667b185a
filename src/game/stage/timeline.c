#include "game/stage/timeline.h"

#include <math.h>
#include <string.h>

#define STAGGER 0.06F
#define BETWEEN_USES 0.3F
#define BANNER 0.35F
#define STING 0.12F

typedef struct {
    Timeline *timeline;
    const Battle *battle;
    const EventLog *log;
    float earliest; /* for anything in this log from here on */
    float next_move;
    float next_use;
    float impact;   /* of the move or ability whose consequences are being added */
    float collided; /* the end of the last push */
} Scheduler;

Timeline timeline_new(const Battle *battle) {
    return (Timeline){.cell_free = memory_alloc((size_t)battle->cell_count, sizeof(float))};
}

void timeline_free(Timeline *timeline) {
    free(timeline->cues.items);
    free(timeline->cells.items);
    free(timeline->cell_free);
}

void timeline_clear(Timeline *timeline, const Battle *battle) {
    timeline->cues.count = 0;
    timeline->cells.count = 0;
    timeline->now = 0;
    timeline->end = 0;
    memset(timeline->unit_free, 0, sizeof timeline->unit_free);
    memset(timeline->cell_free, 0, sizeof(float) * (size_t)battle->cell_count);
}

static Cue *add_cue(Scheduler *scheduler, const Event *event, float start, float duration) {
    Timeline *timeline = scheduler->timeline;
    Cue *cue = ARRAY_APPEND(timeline->cues);
    *cue = (Cue){*event, start, duration, CUE_WAITING};
    timeline->end = fmaxf(timeline->end, start + duration);
    if (event->unit != NO_UNIT) {
        timeline->unit_free[event->unit] = start + duration;
    }
    return cue;
}

static void hold_cell(Scheduler *scheduler, Cell cell, float until) {
    float *free_at = &scheduler->timeline->cell_free[cell];
    *free_at = fmaxf(*free_at, until);
}

static void add_move(Scheduler *scheduler, const Event *event) {
    Timeline *timeline = scheduler->timeline;
    const Cell *path = event_path(scheduler->log, event);
    const int first = timeline->cells.count;
    float start = fmaxf(scheduler->next_move, timeline->unit_free[event->unit]);
    for (int i = 0; i < event->count; i++) {
        start = fmaxf(start, i > 0 ? timeline->cell_free[path[i]] : 0);
        *ARRAY_APPEND(timeline->cells) = path[i];
    }
    const float duration = fminf(0.12F + 0.085F * (float)(event->count - 1), 0.7F);
    add_cue(scheduler, event, start, duration)->event.first = first;
    hold_cell(scheduler, event->from, start + STAGGER);
    scheduler->next_move += STAGGER;
    scheduler->impact = start + duration;
}

static bool starts_a_deed(const Event *event) {
    return event->kind == EVENT_MOVE || event->kind == EVENT_USE || event->kind == EVENT_TURN ||
           event->kind == EVENT_MAN || event->kind == EVENT_REPAIR;
}

/* Abilities go one at a time, so that each can be followed. */
static void add_use(Scheduler *scheduler, const Event *event) {
    const Timeline *timeline = scheduler->timeline;
    const Grid grid = scheduler->battle->grid;
    const Event *end = scheduler->log->events.items + scheduler->log->events.count;
    float start = fmaxf(scheduler->next_use, timeline->unit_free[event->unit]);
    for (const Event *next = event + 1; next < end && !starts_a_deed(next); next++) {
        if (next->kind != EVENT_WHY) {
            start = fmaxf(start, timeline->unit_free[next->unit]);
            start = fmaxf(start, timeline->cell_free[next->cell]);
        }
    }
    const float flight = 0.045F * (float)grid_distance(grid, event->from, event->cell);
    const float duration = event->cause == CAUSE_DEATH ? 0.05F : fminf(0.16F + flight, 0.6F);
    add_cue(scheduler, event, start, duration);
    scheduler->next_use = start + BETWEEN_USES;
    scheduler->impact = start + duration;
    for (Ring ring = ring_start(grid, event->cell, 0, event->ability->area); ring_next(&ring);) {
        hold_cell(scheduler, ring.cell, scheduler->impact);
    }
}

static void add_turn(Scheduler *scheduler, const Event *event) {
    const float start = fmaxf(scheduler->timeline->end, scheduler->earliest);
    /* The player need not wait for their own banner. */
    const float duration = event->side == SIDE_ENEMY ? BANNER : 0;
    add_cue(scheduler, event, start, duration);
    scheduler->earliest = start + duration;
    scheduler->next_move = scheduler->earliest;
    scheduler->next_use = scheduler->earliest;
    scheduler->impact = start;
}

static void add_consequence(Scheduler *scheduler, const Event *event) {
    const Timeline *timeline = scheduler->timeline;
    float start = fmaxf(scheduler->impact, timeline->unit_free[event->unit]);
    float duration = 0;
    switch (event->kind) {
    case EVENT_PUSH:
    case EVENT_SWAP:
        duration = 0.2F;
        scheduler->collided = start + duration;
        hold_cell(scheduler, event->from, start + duration);
        break;
    case EVENT_DAMAGE:
        start = event->cause == CAUSE_COLLISION ? fmaxf(start, scheduler->collided) : start;
        start = event->cause == CAUSE_RISING ? timeline->end : start;
        duration = event->health == 0 ? STING : 0;
        break;
    case EVENT_DEATH:
        duration = 0.2F;
        break;
    case EVENT_MAN:
    case EVENT_REPAIR:
        duration = 0.2F;
        hold_cell(scheduler, event->cell, start + duration);
        break;
    case EVENT_TELEPORT:
    case EVENT_RISE:
    case EVENT_SUMMON:
        start = fmaxf(start, timeline->cell_free[event->cell]);
        duration = 0.35F;
        break;
    default:
        break;
    }
    add_cue(scheduler, event, start, duration);
    if (event->kind == EVENT_DEATH || event->kind == EVENT_TERRAIN) {
        hold_cell(scheduler, event->cell, start + duration);
    }
}

static float squeezed(float time, float from, float factor) {
    return time > from ? from + (time - from) * factor : time;
}

static void squeeze(Timeline *timeline, const Battle *battle, int first_cue, float from) {
    const float factor = LONGEST_TURN_SECONDS / (timeline->end - from);
    for (int i = first_cue; i < timeline->cues.count; i++) {
        Cue *cue = &timeline->cues.items[i];
        const float end = squeezed(cue->start + cue->duration, from, factor);
        cue->start = squeezed(cue->start, from, factor);
        cue->duration = end - cue->start;
    }
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        timeline->unit_free[id] = squeezed(timeline->unit_free[id], from, factor);
    }
    for (Cell cell = 0; cell < battle->cell_count; cell++) {
        timeline->cell_free[cell] = squeezed(timeline->cell_free[cell], from, factor);
    }
    timeline->end = from + LONGEST_TURN_SECONDS;
}

void timeline_add(Timeline *timeline, const Battle *battle, const EventLog *log) {
    const float now = timeline->now;
    const float busy_until = fmaxf(timeline->end, now);
    const int first_cue = timeline->cues.count;
    Scheduler scheduler = {timeline, battle, log, now, now, now, now, now};
    for (int i = 0; i < log->events.count; i++) {
        const Event *event = &log->events.items[i];
        if (event->kind == EVENT_MOVE) {
            add_move(&scheduler, event);
        } else if (event->kind == EVENT_USE) {
            add_use(&scheduler, event);
        } else if (event->kind == EVENT_TURN) {
            add_turn(&scheduler, event);
        } else if (event->kind != EVENT_WHY && event->kind != EVENT_ASSIGN) {
            add_consequence(&scheduler, event);
        }
    }
    if (timeline->end > busy_until + LONGEST_TURN_SECONDS) {
        squeeze(timeline, battle, first_cue, busy_until);
    }
}
