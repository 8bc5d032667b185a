/* The dialogs over a war: the pause menu and the ending. */
#include "game/menus/pause.h"
#include "game/war/heraldry.h"
#include "game/war/views.h"
#include "gravesight/base/numbers.h"

enum { NEW_MAP, AGAIN, LEAVE };
enum { MOST_BARS = 100 };

static void replace(App *app, const Room *room, Feud feud) {
    pause_leave_play(app);
    room_open_again(app, room->war->content, &feud);
}

static void restart(App *app, const void *state) {
    const Room *room = state;
    replace(app, room, room->feud);
}

void room_open_pause(App *app, Room *room) {
    static const Shortcut SHORTCUTS[] = {
        {ACTION_NEXT_UNIT, 0, "Next army that can march"},
        {ACTION_NEXT_ABILITY, 0, "Next spell, upgrade or rally"},
        {ACTION_CONFIRM, 0, "Choose a site, or march"},
        {ACTION_CANCEL, 0, "Let go"},
        {ACTION_END_TURN, 0, "End the turn, or skip theirs"},
        {ACTION_UNDO, 0, "Undo"},
        {ACTION_REDO, 0, "Redo"},
        {ACTION_THREAT, 0, "Supply the front from the rear"},
        {ACTION_FORESIGHT, 0, "Foresight"},
        {ACTION_ZOOM, 1, "Zoom in"},
        {ACTION_ZOOM, -1, "Zoom out"},
    };
    pause_open(app, (Pause){room->saga != NULL ? "campaign" : "war", SHORTCUTS, COUNT_OF(SHORTCUTS),
                            room->saga != NULL ? NULL : restart, room, NULL});
}

static bool person_has_won(const Room *room) {
    return room_is_person(room, room->war->winner);
}

void room_verdict(const Room *room, Text *text) {
    const War *war = room->war;
    const FactionId viewer = room->pageant->viewer;
    if (person_has_won(room)) {
        text_append(text, "Victory");
    } else if (room_is_person(room, viewer) && war->factions[viewer].site_count == 0) {
        text_append(text, "Defeat");
    } else if (war->winner != WILD) {
        text_append(text, "%s wins", war->def->factions[war->winner].title);
    } else {
        text_append(text, "A draw");
    }
}

static void handle(App *app, void *state, Input input) {
    const Room *room = state;
    if (input.action == ACTION_CHOOSE && input.value == LEAVE) {
        pause_leave_play(app);
    } else if (input.action == ACTION_CHOOSE) {
        Feud next = room->feud;
        next.seed += input.value == NEW_MAP;
        replace(app, room, next);
    }
}

/* A bar for each turn, shared out among those who held the sites then. */
static void draw_chronicle(Canvas *canvas, const Room *room, Box box) {
    const WarDef *def = room->war->def;
    const int owners = def->faction_count + 1;
    const int turns = room->chronicle.count / owners;
    const int bars = min_int(turns, MOST_BARS);
    const float width = box.w / (float)bars;
    for (int bar = 0; bar < bars; bar++) {
        const int first = bar * (turns - 1) / max_int(bars - 1, 1) * owners;
        float foot = box.y + box.h;
        for (int i = 1; i <= owners; i++) {
            const FactionId id = i % owners;
            const float height =
                box.h * (float)room->chronicle.items[first + id] / (float)def->site_count;
            foot -= height;
            if (height > 0) {
                canvas_fill(canvas,
                            (Box){box.x + width * (float)bar, foot + 1, width - 1, height - 1},
                            id == WILD ? PANEL_EDGE : heraldry_colour(def, id));
            }
        }
    }
    type_line(canvas, (Vec){box.x, box.y + box.h + 14}, (Type){FACE_PLAIN, 13, .colour = DUSK},
              "Sites held, from turn 1");
    type_format(canvas, (Vec){box.x + box.w, box.y + box.h + 14},
                (Type){FACE_PLAIN, 13, DUSK, .align = ALIGN_RIGHT}, "to turn %d", room->war->turn);
}

static void draw(App *app, void *state) {
    const Room *room = state;
    const War *war = room->war;
    const FactionId leader = war->winner != WILD ? war->winner : room->pageant->viewer;
    Canvas *canvas = &app->canvas;
    Text text = {0};
    room_verdict(room, &text);
    const Box panel =
        widget_dialog(canvas, 640, 420, text_string(&text), person_has_won(room) ? GOLD : LILAC);
    text_free(&text);
    type_format(canvas, (Vec){box_centre(panel).x, panel.y + 88},
                (Type){FACE_PLAIN, 16, MIST, ALIGN_CENTRE, panel.w - 40},
                "After %d turn%s, %s holds %d of the %d sites.", war->turn, text_plural(war->turn),
                war->def->factions[leader].title, war->factions[leader].site_count,
                war->site_count);
    draw_chronicle(canvas, room, (Box){panel.x + 36, panel.y + 118, panel.w - 72, 180});
    const bool is_designed = room->feud.def.sites_each == 0;
    const Button buttons[] = {{"New map", choice(NEW_MAP), .is_primary = true},
                              {"Play again", choice(AGAIN), .is_primary = is_designed},
                              {"Leave", .input = choice(LEAVE)}};
    widget_answers(app, panel, buttons + is_designed, COUNT_OF(buttons) - is_designed);
}

void room_open_ending(App *app, Room *room) {
    static const ScreenType ENDING = {handle, NULL, draw, NULL, true};
    audio_play(&app->audio, person_has_won(room) ? "victory" : "defeat");
    app_push(app, &ENDING, room);
}
