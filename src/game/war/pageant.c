#include "game/war/pageant.h"

#include <string.h>

#define MARCH_SECONDS 0.55F
#define SPELL_SECONDS 0.45F
#define BEAT_SECONDS 0.12F
#define FACTION_SECONDS 0.3F
#define LONGEST_SECONDS 4.0F

Pageant *pageant_new(const War *war, const Atlas *atlas) {
    Pageant *pageant = memory_alloc(1, sizeof *pageant);
    pageant->atlas = atlas;
    pageant->shown = war_clone(war);
    pageant->free_at = memory_alloc((size_t)war->site_count, sizeof *pageant->free_at);
    pageant->attention = NO_SITE;
    return pageant;
}

void pageant_free(Pageant *pageant) {
    text_free(&pageant->banner);
    free(pageant->free_at);
    free(pageant->acts.items);
    free(pageant->shown);
    free(pageant);
}

void pageant_catch_up(Pageant *pageant, const War *war) {
    war_copy(pageant->shown, war);
    memset(pageant->free_at, 0, sizeof *pageant->free_at * (size_t)war->site_count);
    pageant->acts.count = 0;
    pageant->now = 0;
    pageant->end = 0;
}

/* `floor` is when the acting faction may start, and `last` the act before this one. */
static Act schedule(Pageant *pageant, const WarEvent *event, float *floor, const Act *last) {
    float *free_at = pageant->free_at;
    Act act = {*event, .start = *floor};
    switch (event->kind) {
    case WAR_EVENT_TURN:
        /* Rivals follow hard on each other, but the viewer's turn waits for all to be over. */
        act.start = *floor = event->faction == pageant->viewer ? pageant->end + BEAT_SECONDS
                                                               : *floor + FACTION_SECONDS;
        break;
    case WAR_EVENT_MARCH:
        act.start =
            fmaxf(*floor, fmaxf(free_at[event->from], free_at[event->site] - MARCH_SECONDS));
        act.end = act.start + MARCH_SECONDS;
        free_at[event->from] = act.start + BEAT_SECONDS;
        free_at[event->site] = act.end;
        break;
    case WAR_EVENT_CAST:
        act.start = fmaxf(*floor, free_at[event->site]);
        act.end = *floor = act.start + SPELL_SECONDS;
        break;
    case WAR_EVENT_TRAVEL:
        act.end = act.start + MARCH_SECONDS;
        break;
    case WAR_EVENT_OUT:
        act.start = last->start;
        break;
    case WAR_EVENT_INCOME:
    case WAR_EVENT_RALLY:
    case WAR_EVENT_SUPPLY:
    case WAR_EVENT_WHY:
        break;
    default:
        act.start = fmaxf(*floor, free_at[event->site]);
        free_at[event->site] = act.start + BEAT_SECONDS;
        break;
    }
    act.end = fmaxf(act.end, act.start);
    return act;
}

void pageant_add(Pageant *pageant, const WarLog *log) {
    float floor = pageant->now;
    Act act = {.start = floor};
    for (int i = 0; i < log->events.count; i++) {
        act = schedule(pageant, &log->events.items[i], &floor, &act);
        pageant->end = fmaxf(pageant->end, act.end);
        *ARRAY_APPEND(pageant->acts) = act;
    }
}

void pageant_advance(Pageant *pageant, const War *war, Audio *audio, float seconds) {
    particles_advance(&pageant->particles, seconds);
    pageant->banner_seconds = fmaxf(pageant->banner_seconds - seconds, 0);
    if (!pageant_is_playing(pageant)) {
        return;
    }
    pageant->now += seconds * fmaxf(pageant->end / LONGEST_SECONDS, 1);
    int kept = 0;
    for (int i = 0; i < pageant->acts.count; i++) {
        Act act = pageant->acts.items[i];
        if (!act.has_begun && act.start <= pageant->now) {
            pageant_perform(pageant, &act.event, audio);
            act.has_begun = true;
        }
        if (act.end > pageant->now) {
            pageant->acts.items[kept++] = act;
        }
    }
    pageant->acts.count = kept;
    if (kept == 0) {
        pageant_catch_up(pageant, war);
    }
}
