#include "game/war/room.h"

#include "game/war/views.h"

#define ENDING_SECONDS 1.2F

bool room_is_person(const Room *room, FactionId id) {
    return seat_is_person(room->feud.seats.of[id]);
}

bool room_is_decided(const Room *room) {
    return war_is_decided(room->war, &room->feud.seats);
}

bool room_takes_orders(const Room *room) {
    return room_is_person(room, room->war->acting) && !room->plays_bot_turns && !room->war->is_over;
}

const Barrow *room_barrow_in_hand(const Room *room) {
    return room->saga != NULL && room->purpose.tool == NO_TOOL && room->purpose.target == NO_SITE
               ? campaign_barrow_at(&room->saga->campaign, room->purpose.cursor)
               : NULL;
}

static void note(App *app, const Room *room) {
    Save save = room->saga != NULL ? saga_save(app, room->saga) : (Save){.war = room->war};
    save.seats = room->feud.seats;
    save.war_history = room->history;
    save.chronicle = room->chronicle;
    archive_note(app, save);
}

/* After every change to the war. */
static void changed(App *app, Room *room) {
    room->purpose = (Purpose){NO_SITE, room->purpose.cursor, NO_SITE, 0, NO_TOOL};
    room->prospect.is_stale = true;
    if (room_is_person(room, room->war->acting)) {
        room->pageant->viewer = room->war->acting;
    }
    pageant_add(room->pageant, &room->log);
    war_log_clear(&room->log);
    note(app, room);

    Text caption = {0};
    text_append(&caption, "%s - ", room->war->def->entry.title);
    if (room_is_decided(room)) {
        room_verdict(room, &caption);
    } else {
        text_append(&caption, "Turn %d", room->war->turn);
    }
    app_set_caption(app, text_string(&caption));
    text_free(&caption);
}

static void write_chronicle(Room *room) {
    for (FactionId id = WILD; id <= room->war->def->faction_count; id++) {
        *ARRAY_APPEND(room->chronicle) = room->war->factions[id].site_count;
    }
}

/* Plays on to a person's turn or, if there are none to come, to the end of the round. */
void room_end_turn(App *app, Room *room) {
    War *war = room->war;
    const int first_turn = war->turn;
    do {
        const int turn = war->turn;
        war_play_turn(room->council, war, room->feud.seats.of[war->acting].bot, &room->log);
        if (war->turn != turn) {
            write_chronicle(room);
        }
    } while (!room_is_decided(room) && !room_is_person(room, war->acting) &&
             (war->turn == first_turn || room_is_person(room, room->pageant->viewer)));
    war_history_forget(&room->history);
    room->plays_bot_turns = true;
    changed(app, room);
}

void room_skip(Room *room) {
    pageant_catch_up(room->pageant, room->war);
    room->plays_bot_turns = false;
}

bool room_order(App *app, Room *room, WarCommand order) {
    const WarRefusal refusal = war_history_order(&room->history, room->war, order, &room->log);
    if (refusal != WAR_ACCEPTED) {
        notice_refuse(&room->notice, &app->audio, war_refusal_text(refusal));
        return false;
    }
    changed(app, room);
    return true;
}

void room_undo(App *app, Room *room) {
    if (!war_history_undo(&room->history, room->war)) {
        notice_refuse(&room->notice, &app->audio, "there is nothing to undo in this turn");
        return;
    }
    pageant_catch_up(room->pageant, room->war);
    room->pageant->particles.count = 0;
    changed(app, room);
    audio_play(&app->audio, "undo");
}

void room_redo(App *app, Room *room) {
    if (war_history_redo(&room->history, room->war, &room->log)) {
        changed(app, room);
    } else {
        notice_refuse(&room->notice, &app->audio, "there is nothing to redo");
    }
}

static void move_on(App *app, Room *room) {
    room->plays_bot_turns = false;
    if (room_is_decided(room)) {
        room->ending += STEP_SECONDS * (float)app->preferences.speed;
        if (room->ending >= ENDING_SECONDS) {
            write_chronicle(room);
            room_open_ending(app, room);
        }
    } else if (!room_takes_orders(room)) {
        room_end_turn(app, room);
    }
}

static bool logic(App *app, void *state) {
    Room *room = state;
    Pageant *pageant = room->pageant;
    pageant_advance(pageant, room->war, &app->audio, STEP_SECONDS * (float)app->preferences.speed);
    if (!pageant_is_playing(pageant)) {
        move_on(app, room);
    }
    if (pageant->attention != NO_SITE) {
        camera_follow(&room->camera, room->atlas.spots[pageant->attention]);
        pageant->attention = NO_SITE;
    }
    const bool is_gliding = camera_glide(&room->camera);
    if (is_gliding) {
        room_handle(app, room, (Input){ACTION_POINT, 0, 0});
    }
    const bool has_notice = notice_advance(&room->notice);
    return is_gliding || has_notice || !room_takes_orders(room) || pageant_is_playing(pageant) ||
           pageant->particles.count > 0 || pageant->banner_seconds > 0;
}

static void draw(App *app, void *state) {
    Room *room = state;
    if (room_takes_orders(room)) {
        prospect_update(&room->prospect, room->council, room->war, &room->feud.seats,
                        room->purpose);
    }
    camera_frame(&room->camera, &app->canvas, chart_view_box(&app->canvas));
    chart_room(app, room);
}

static void close_room(void *state) {
    Room *room = state;
    text_free(&room->notice.text);
    pageant_free(room->pageant);
    atlas_free(&room->atlas);
    prospect_free(&room->prospect);
    war_log_free(&room->log);
    war_history_forget(&room->history);
    council_free(room->council);
    free(room->chronicle.items);
    free(room->saga != NULL ? NULL : room->war);
    arena_free(&room->arena);
    free(room);
}

const ScreenType ROOM_SCREEN = {room_handle, logic, draw, close_room, false};

/* The last of all, if the viewer has none. */
static SiteId first_own_site(const Room *room) {
    SiteId id = 0;
    while (id < room->war->site_count - 1 && room->war->sites[id].owner != room->pageant->viewer) {
        id++;
    }
    return id;
}

static void look_at_home(App *app, Room *room) {
    room->camera =
        (Camera){.world = room->atlas.size, .least_zoom = 24, .usual_zoom = 44, .most_zoom = 110};
    const SiteId home = room->saga != NULL ? room->war->cabal : first_own_site(room);
    room->camera.centre = room->camera.goal = room->atlas.spots[home];
    room->purpose.cursor = app->controls.device != DEVICE_MOUSE ? home : NO_SITE;
    camera_frame(&room->camera, &app->canvas, chart_view_box(&app->canvas));
}

/* The room has its feud and its war. */
static void enter(App *app, Room *room) {
    const WarDef *def = room->war->def;
    room->council = council_new(room->war);
    room->prospect = prospect_new(room->war);
    room->purpose.cursor = NO_SITE;
    room->wants_foresight = true;
    room->atlas = atlas_new(def);
    room->pageant = pageant_new(room->war, &room->atlas);
    room->pageant->viewer = war_first_player(def, &room->feud.seats);
    if (room->chronicle.count == 0) {
        write_chronicle(room);
    }
    look_at_home(app, room);
    changed(app, room);
    app_push(app, &ROOM_SCREEN, room);
    app_set_music(app, "war");
}

void room_open_again(App *app, const Content *content, const Feud *feud) {
    Room *room = memory_alloc(1, sizeof *room);
    room->feud = *feud;
    const WarDef *def = war_def_draw(&room->feud.def, feud->seed, &room->arena);
    room->saga = saga_on_top(app);
    room->war = room->saga != NULL ? room->saga->campaign.war : war_new(content, def, feud->seed);
    enter(app, room);
}

void room_open(App *app, const Feud *feud) {
    if (saga_on_top(app) == NULL) {
        archive_start_game(app);
    }
    room_open_again(app, app->content, feud);
}

void room_resume(App *app, Save *save) {
    Room *room = memory_alloc(1, sizeof *room);
    room->feud = (Feud){*save->war->def, save->war->seed, save->seats};
    room->saga = saga_on_top(app);
    room->war = save->war;
    room->history = save->war_history;
    room->chronicle = save->chronicle;
    save->war = NULL;
    save->war_history = (WarHistory){0};
    save->chronicle = (Chronicle){0};
    enter(app, room);
}
