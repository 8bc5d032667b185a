/* The war as it is drawn. The real one changes at once; this follows by playing its events. Those
 * that touch different sites play together. */
#ifndef GRAVESIGHT_GAME_WAR_PAGEANT_H
#define GRAVESIGHT_GAME_WAR_PAGEANT_H

#include "game/kit/notice.h"
#include "game/kit/particles.h"
#include "game/war/atlas.h"
#include "gravesight/war/event.h"

/* An event takes hold at its start. Only marches and spells last beyond that. */
typedef struct {
    WarEvent event;
    float start;
    float end;
    bool has_begun;
} Act;

typedef struct {
    const Atlas *atlas;
    War *shown;
    FactionId viewer;
    ARRAY(Act) acts;
    float *free_at; /* by site: when its last act has taken hold */
    float now;
    float end;
    Particles particles;
    Text banner;
    Colour banner_colour;
    float banner_seconds;
    SiteId attention; /* where the camera should look, or NO_SITE */
} Pageant;

Pageant *pageant_new(const War *war, const Atlas *atlas);
void pageant_free(Pageant *pageant);

/* Drops what is still to play and shows the war as it is. */
void pageant_catch_up(Pageant *pageant, const War *war);
void pageant_add(Pageant *pageant, const WarLog *log);
/* `war` is the real one. */
void pageant_advance(Pageant *pageant, const War *war, Audio *audio, float seconds);

/* Changes what is shown by the event, with its sights and sounds. */
void pageant_perform(Pageant *pageant, const WarEvent *event, Audio *audio);

static inline bool pageant_is_playing(const Pageant *pageant) {
    return pageant->acts.count > 0;
}

#endif
