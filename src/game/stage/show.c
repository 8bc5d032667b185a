#include "game/stage/show.h"

#include "gravesight/base/numbers.h"

/* One cue, and all that playing it touches. */
typedef struct {
    Show *show;
    const Battle *battle;
    Audio *audio;
    const Event *event;
    Puppet *puppet; /* of the event's unit, if it has one */
    Vec at;
} Scene;

Show *show_new(const Battle *battle) {
    Show *show = memory_alloc(1, sizeof *show);
    show->timeline = timeline_new(battle);
    show->tiles = memory_alloc((size_t)battle->cell_count, sizeof *show->tiles);
    show->pickups = memory_alloc((size_t)battle->cell_count, sizeof *show->pickups);
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const Point point = grid_point(battle->grid, battle_unit(battle, id)->cell);
        show->puppets[id - 1].is_mirrored = 2 * point.x >= battle->grid.width;
    }
    show_catch_up(show, battle);
    return show;
}

void show_free(Show *show) {
    timeline_free(&show->timeline);
    free(show->tiles);
    free(show->pickups);
    free(show);
}

void show_catch_up(Show *show, const Battle *battle) {
    const size_t plane_bytes = sizeof(uint16_t) * (size_t)battle->cell_count;
    timeline_clear(&show->timeline, battle);
    memcpy(show->tiles, battle_plane(battle, PLANE_TILE), plane_bytes);
    memcpy(show->pickups, battle_plane(battle, PLANE_PICKUP), plane_bytes);
    show->turn = battle->turn;
    show->side = battle->side;
    for (int side = 0; side < SIDE_COUNT; side++) {
        show->hearts[side] = battle->sanctums[side].hearts;
        show->wards[side] = battle->sanctums[side].wards;
    }
    for (UnitId id = 1; id <= MAX_UNITS; id++) {
        Puppet *puppet = &show->puppets[id - 1];
        puppet->is_present =
            battle_has_unit(battle, id) &&
            (battle_is_alive(battle, id) || battle_unit(battle, id)->status == UNIT_BROKEN);
        if (puppet->is_present) {
            puppet->at = tile_centre(battle->grid, battle_unit(battle, id)->cell);
            puppet->health = battle_unit(battle, id)->health;
            puppet->hop = 0;
            puppet->fade = 0;
        }
    }
}

void show_add(Show *show, const Battle *battle, const EventLog *log) {
    timeline_add(&show->timeline, battle, log);
}

Vec show_shot_position(Grid grid, const Event *use, float progress) {
    const Vec lift = {0, -0.15F};
    const Vec from = vec_add(tile_centre(grid, use->from), lift);
    const Vec to = vec_add(tile_centre(grid, use->cell), lift);
    return vec_arc(from, to, vec_length(vec_sub(to, from)) * show_arc_height(use), progress);
}

static const UnitDef *def_of(const Scene *scene) {
    return battle_unit_def(scene->battle, scene->event->unit);
}

static Colour colour_of_unit(const Scene *scene) {
    return colour_or(def_of(scene)->entry.colour, LILAC);
}

static Colour colour_of_ability(const Scene *scene) {
    return colour_or(scene->event->ability->entry.colour, LILAC);
}

static void face(Puppet *puppet, Vec toward) {
    if (fabsf(toward.x - puppet->at.x) > 0.01F) {
        puppet->is_mirrored = toward.x < puppet->at.x;
    }
}

static void attend(const Scene *scene) {
    scene->show->attention = scene->at;
    scene->show->wants_attention = true;
}

static void begin_turn(const Scene *scene) {
    Show *show = scene->show;
    show->turn = scene->event->amount;
    show->side = scene->event->side;
    show->wards[side_other(show->side)] = scene->event->wards;
    show->banner = BANNER_SECONDS;
    audio_play(scene->audio, show->side == SIDE_PLAYER ? "turn-player" : "turn-enemy");
}

static void begin_move(const Scene *scene) {
    audio_play(scene->audio, def_of(scene)->move_type == MOVE_WALK ? "step" : "glide");
    /* Ghosts move all at once, so the camera waits for their attacks. */
    if (battle_side_of(scene->battle, scene->event->unit) == SIDE_PLAYER) {
        attend(scene);
    }
}

static void play_move(const Scene *scene, float progress) {
    const Grid grid = scene->battle->grid;
    const Cell *path = &scene->show->timeline.cells.items[scene->event->first];
    const float along = ease(progress) * (float)(scene->event->count - 1);
    const int step = min_int((int)along, scene->event->count - 2);
    const Vec next = tile_centre(grid, path[step + 1]);
    face(scene->puppet, next);
    scene->puppet->at = vec_mix(tile_centre(grid, path[step]), next, along - (float)step);
    scene->puppet->hop =
        def_of(scene)->move_type == MOVE_WALK ? 0.09F * fabsf(sinf(along * TAU / 2)) : 0;
}

static void begin_use(const Scene *scene) {
    face(scene->puppet, scene->at);
    audio_play_or(scene->audio, scene->event->ability->entry.sound, "cast");
    attend(scene);
}

static void play_use(const Scene *scene, float progress) {
    const Event *use = scene->event;
    const Grid grid = scene->battle->grid;
    Particles *particles = &scene->show->particles;
    const bool shoots = use->ability->shot[0] != '\0';
    const float lunge = shoots ? 0.15F * sinf(progress * TAU / 2) : 0.4F * progress * progress;
    scene->puppet->nudge = vec_scale(vec_direction(scene->puppet->at, scene->at), lunge);
    if (shoots) {
        particles_burst(particles, show_shot_position(grid, use, progress),
                        colour_of_ability(scene), 1, 0.6F, 0.4F);
    }
    if (progress < 1) {
        return;
    }
    for (Ring ring = ring_start(grid, use->cell, 0, min_int(use->ability->area, 4));
         ring_next(&ring);) {
        particles_flash(particles, tile_centre(grid, ring.cell), colour_of_ability(scene), 0.8F);
        particles_burst(particles, tile_centre(grid, ring.cell), colour_of_ability(scene), 12, 3.5F,
                        0.5F);
    }
}

static void begin_damage(const Scene *scene) {
    const Event *event = scene->event;
    const Vec above = vec_add(scene->at, (Vec){0, -0.35F});
    scene->puppet->health = event->health;
    scene->puppet->flash = 1;
    if (event->cause == CAUSE_ABILITY && event->source != event->unit) {
        const Vec attacker = show_puppet(scene->show, event->source)->at;
        scene->puppet->nudge = vec_scale(vec_direction(attacker, scene->at), 0.22F);
    }
    particles_word(&scene->show->particles, above,
                   battle_side_of(scene->battle, event->unit) == SIDE_PLAYER ? BLOOD : PAPER, "−%d",
                   event->change);
    if (event->cause == CAUSE_TERRAIN) {
        audio_play_or(scene->audio, battle_terrain(scene->battle, event->cell)->entry.sound, "hit");
    } else {
        audio_play(scene->audio, event->cause == CAUSE_ABILITY ? "hit" : "bump");
    }
}

static void begin_heal(const Scene *scene) {
    scene->puppet->health = scene->event->health;
    particles_word(&scene->show->particles, vec_add(scene->at, (Vec){0, -0.35F}), MINT, "+%d",
                   scene->event->change);
    particles_burst(&scene->show->particles, scene->at, MINT, 12, 1.5F, 3);
    audio_play(scene->audio, "heal");
}

static void play_slide(const Scene *scene, float progress) {
    const Event *event = scene->event;
    const Grid grid = scene->battle->grid;
    scene->puppet->at = vec_arc(tile_centre(grid, event->from), scene->at,
                                event->kind == EVENT_SWAP ? 0.3F : 0, progress * (2 - progress));
    if (progress == 1 && event->blocked_by != NO_CELL) {
        const Vec obstacle = tile_centre(grid, event->blocked_by);
        scene->puppet->nudge = vec_scale(vec_sub(obstacle, scene->at), 0.3F);
        particles_burst(&scene->show->particles, vec_mix(scene->at, obstacle, 0.5F), GOLD, 14, 4,
                        -3);
    }
}

static void begin_death(const Scene *scene) {
    scene->puppet->health = 0;
    particles_burst(&scene->show->particles, scene->at, colour_of_unit(scene), 30, 2.2F, 3.5F);
    audio_play(scene->audio, def_of(scene)->is_mage ? "fall" : "banish");
    audio_play(scene->audio, def_of(scene)->entry.sound);
}

static void play_death(const Scene *scene, float progress) {
    scene->puppet->fade = progress;
    scene->puppet->hop = (scene->event->cause == CAUSE_TERRAIN ? -0.25F : 0.35F) * progress;
    scene->puppet->is_present = progress < 1;
}

static void begin_terrain(const Scene *scene) {
    scene->show->tiles[scene->event->cell] = tile_of_terrain(scene->event->amount);
}

static void begin_arrival(const Scene *scene) {
    *scene->puppet = (Puppet){.is_present = true,
                              .is_mirrored = 2 * scene->at.x > (float)scene->battle->grid.width,
                              .health = scene->event->health,
                              .at = scene->at};
    particles_burst(&scene->show->particles, scene->at, colour_of_unit(scene), 20, 1.8F, 3);
    audio_play(scene->audio, scene->event->kind == EVENT_RISE ? "rise" : "summon");
}

static void play_arrival(const Scene *scene, float progress) {
    scene->puppet->fade = 1 - progress;
    scene->puppet->hop = -0.3F * (1 - progress);
}

static void begin_pickup(const Scene *scene) {
    const Entry *pickup = &content_pickup(scene->battle->content, scene->event->amount)->entry;
    scene->show->pickups[scene->event->cell] = 0;
    particles_burst(&scene->show->particles, scene->at, colour_or(pickup->colour, GOLD), 18, 2, 3);
    audio_play_or(scene->audio, pickup->sound, "pickup");
}

static Colour colour_of_sigil(const Scene *scene) {
    return colour_or(battle_unit_def(scene->battle, scene->event->sigil)->entry.colour, LILAC);
}

static void begin_sigil_work(const Scene *scene) {
    const bool repairs = scene->event->kind == EVENT_REPAIR;
    if (repairs) {
        scene->show->puppets[scene->event->sigil - 1].health = scene->event->health;
    }
    face(scene->puppet, scene->at);
    particles_burst(&scene->show->particles, scene->at, colour_of_sigil(scene), 18, 2, 2.5F);
    audio_play(scene->audio, repairs ? "repair" : "man");
}

static void begin_mana(const Scene *scene) {
    particles_flash(&scene->show->particles, scene->at, SKY, 0.6F);
    audio_play(scene->audio, "mana");
}

static void begin_ward(const Scene *scene) {
    scene->show->wards[scene->event->side] = scene->event->wards;
    particles_flash(&scene->show->particles, scene->at, SKY, 1.3F);
    particles_word(&scene->show->particles, vec_add(scene->at, (Vec){0, -0.35F}), SKY, "Warded");
    audio_play(scene->audio, "ward");
}

static void begin_break(const Scene *scene) {
    scene->show->hearts[battle_side_of(scene->battle, scene->event->sigil)] = scene->event->amount;
    particles_burst(&scene->show->particles, scene->at, colour_of_sigil(scene), 40, 5, -4);
    audio_play(scene->audio, "shatter");
}

static void play_teleport(const Scene *scene, float progress) {
    scene->puppet->at =
        progress < 0.5F ? tile_centre(scene->battle->grid, scene->event->from) : scene->at;
    scene->puppet->fade = 1 - fabsf(2 * progress - 1);
    particles_burst(&scene->show->particles, scene->puppet->at, LILAC, 2, 1.5F, 3);
}

static const struct {
    void (*begin)(const Scene *scene);
    void (*play)(const Scene *scene, float progress);
} ACTS[EVENT_WHY + 1] = {
    [EVENT_TURN] = {begin_turn, NULL},
    [EVENT_MOVE] = {begin_move, play_move},
    [EVENT_USE] = {begin_use, play_use},
    [EVENT_DAMAGE] = {begin_damage, NULL},
    [EVENT_HEAL] = {begin_heal, NULL},
    [EVENT_PUSH] = {NULL, play_slide},
    [EVENT_SWAP] = {NULL, play_slide},
    [EVENT_DEATH] = {begin_death, play_death},
    [EVENT_TERRAIN] = {begin_terrain, NULL},
    [EVENT_SUMMON] = {begin_arrival, play_arrival},
    [EVENT_RISE] = {begin_arrival, play_arrival},
    [EVENT_PICKUP] = {begin_pickup, NULL},
    [EVENT_MAN] = {begin_sigil_work, NULL},
    [EVENT_REPAIR] = {begin_sigil_work, NULL},
    [EVENT_MANA] = {begin_mana, NULL},
    [EVENT_WARD] = {begin_ward, NULL},
    [EVENT_BREAK] = {begin_break, NULL},
    [EVENT_TELEPORT] = {NULL, play_teleport},
};

static void play_cue(Show *show, const Battle *battle, Audio *audio, Cue *cue) {
    const Event *event = &cue->event;
    Puppet nobody = {0};
    const Scene scene = {show,
                         battle,
                         audio,
                         event,
                         event->unit != NO_UNIT ? &show->puppets[event->unit - 1] : &nobody,
                         tile_centre(battle->grid, event->cell)};
    const float progress = cue_progress(&show->timeline, cue);
    if (cue->state == CUE_WAITING && ACTS[event->kind].begin != NULL) {
        ACTS[event->kind].begin(&scene);
    }
    if (ACTS[event->kind].play != NULL) {
        ACTS[event->kind].play(&scene, progress);
    }
    cue->state = progress < 1 ? CUE_PLAYING : CUE_OVER;
}

void show_advance(Show *show, const Battle *battle, Audio *audio, float seconds) {
    Timeline *timeline = &show->timeline;
    show->banner = fmaxf(show->banner - seconds, 0);
    particles_advance(&show->particles, seconds);
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        Puppet *puppet = &show->puppets[id - 1];
        puppet->flash = fmaxf(puppet->flash - 5 * seconds, 0);
        puppet->nudge = vec_scale(puppet->nudge, fmaxf(1 - 12 * seconds, 0));
    }
    if (!show_is_playing(show)) {
        return;
    }
    timeline->now += seconds;
    bool is_over = true;
    for (int i = 0; i < timeline->cues.count; i++) {
        Cue *cue = &timeline->cues.items[i];
        if (cue->state != CUE_OVER && cue->start <= timeline->now) {
            play_cue(show, battle, audio, cue);
        }
        is_over = is_over && cue->state == CUE_OVER;
    }
    if (is_over) {
        show_catch_up(show, battle);
    }
}
