/* The battle as it is drawn. The real one changes at once; this follows by playing its events. */
#ifndef GRAVESIGHT_GAME_STAGE_SHOW_H
#define GRAVESIGHT_GAME_STAGE_SHOW_H

#include "game/kit/notice.h"
#include "game/kit/particles.h"
#include "game/stage/timeline.h"

/* Positions are in tiles. */
typedef struct {
    bool is_present;
    bool is_mirrored;
    int health;
    Vec at;
    Vec nudge; /* a lunge or a recoil, which springs back */
    float hop;
    float fade;
    float flash;
} Puppet;

typedef struct {
    Timeline timeline;
    Puppet puppets[MAX_UNITS];
    uint16_t *tiles;
    uint16_t *pickups;
    Particles particles;
    int turn;
    Side side;
    int hearts[SIDE_COUNT];
    int wards[SIDE_COUNT];
    float banner;  /* seconds left */
    Vec attention; /* where the camera should look, if the flag is set */
    bool wants_attention;
} Show;

Show *show_new(const Battle *battle);
void show_free(Show *show);

/* Drops what is still to play and shows the battle as it is. */
void show_catch_up(Show *show, const Battle *battle);
/* `battle` is the real one, after the log. */
void show_add(Show *show, const Battle *battle, const EventLog *log);
void show_advance(Show *show, const Battle *battle, Audio *audio, float seconds);

static inline bool show_is_playing(const Show *show) {
    return show->timeline.cues.count > 0;
}

static inline const Puppet *show_puppet(const Show *show, UnitId id) {
    return &show->puppets[id - 1];
}

/* From 0 to 1. */
static inline float cue_progress(const Timeline *timeline, const Cue *cue) {
    return cue->duration > 0 ? clamp_float((timeline->now - cue->start) / cue->duration, 0, 1) : 1;
}

/* The middle of a tile. */
static inline Vec tile_centre(Grid grid, Cell cell) {
    const Point point = grid_point(grid, cell);
    return (Vec){(float)point.x + 0.5F, (float)point.y + 0.5F};
}

/* How high an ability's flight rises, for each unit of its length. */
static inline float show_arc_height(const Event *use) {
    if (use->sigil != NO_UNIT) {
        return 0.16F;
    }
    return use->ability->arcs ? 0.26F : 0.08F;
}

/* Where an ability's projectile is. */
Vec show_shot_position(Grid grid, const Event *use, float progress);

#endif
