/* Setting up a war, beside a picture of it. Each setting is a row in a table. */
#include "game/menus/form.h"
#include "game/menus/menus.h"
#include "game/war/landscape.h"
#include "game/war/views.h"
#include "gravesight/base/numbers.h"

enum { FEWEST_FACTIONS = 2, MOST_FACTIONS = 8 };

static const struct {
    const char *name;
    int sites_each;
} SIZES[] = {{"Small", 4}, {"Medium", 6}, {"Large", 9}, {"Huge", 14}};

typedef struct {
    const Content *content;
    ARRAY(const WarDef *) maps; /* the designed ones, and then one to generate from */
    int map;
    int factions;
    int size;
    int seed;
    int bots[SIDE_COUNT]; /* ids plus 1, or 0 to leave them as the war has them */
    Feud feud;
    Arena arena;
    War *preview;
    Atlas atlas;
} WarMuster;

static const WarDef *chosen_map(const WarMuster *muster) {
    return muster->maps.items[muster->map];
}

static void row_map(void *state, int step, Text *value) {
    WarMuster *muster = state;
    muster->map = widget_stepped(muster->map, step, muster->maps.count);
    text_set(value, "%s",
             chosen_map(muster)->sites_each > 0 ? "Generated" : chosen_map(muster)->entry.title);
}

static int faction_count(const WarMuster *muster) {
    return min_int(FEWEST_FACTIONS + muster->factions, chosen_map(muster)->faction_count);
}

static void row_factions(void *state, int step, Text *value) {
    WarMuster *muster = state;
    muster->factions = widget_stepped(muster->factions, step,
                                      min_int(chosen_map(muster)->faction_count, MOST_FACTIONS) -
                                          FEWEST_FACTIONS + 1);
    text_set(value, "%d", faction_count(muster));
}

static void row_size(void *state, int step, Text *value) {
    WarMuster *muster = state;
    muster->size = widget_stepped(muster->size, step, COUNT_OF(SIZES));
    text_set(value, "%s, %d sites", SIZES[muster->size].name,
             SIZES[muster->size].sites_each * faction_count(muster));
}

static void row_seed(void *state, int step, Text *value) {
    WarMuster *muster = state;
    muster->seed = widget_stepped(muster->seed, step, FORM_SEEDS);
    text_set(value, "%d", muster->seed + 1);
}

static void step_bot(WarMuster *muster, Side side, int step, const char *usual, Text *value) {
    int *bot = &muster->bots[side];
    *bot = widget_stepped(*bot, step, content_count(muster->content, KIND_WAR_BOT) + 1);
    text_set(value, "%s",
             *bot == 0 ? usual : content_war_bot(muster->content, *bot - 1)->entry.title);
}

static void row_player(void *state, int step, Text *value) {
    step_bot(state, SIDE_PLAYER, step, "A person", value);
}

static void row_rivals(void *state, int step, Text *value) {
    step_bot(state, SIDE_ENEMY, step, "Their own leaders", value);
}

static void drop_preview(WarMuster *muster) {
    atlas_free(&muster->atlas);
    free(muster->preview);
    arena_free(&muster->arena);
}

static void rebuild(void *state) {
    WarMuster *muster = state;
    Feud *feud = &muster->feud;
    feud->def = *chosen_map(muster);
    feud->seed = (uint64_t)muster->seed + 1;
    if (feud->def.sites_each > 0) {
        feud->def.faction_count = faction_count(muster);
        feud->def.sites_each = SIZES[muster->size].sites_each;
    }
    feud->seats = war_seats(&feud->def);
    for (FactionId id = 1; id <= feud->def.faction_count; id++) {
        Seat *seat = &feud->seats.of[id];
        const int bot = muster->bots[seat->is_player ? SIDE_PLAYER : SIDE_ENEMY];
        seat->bot = bot > 0 ? content_war_bot(muster->content, bot - 1) : seat->bot;
    }
    drop_preview(muster);
    muster->preview =
        war_new(muster->content, war_def_draw(&feud->def, feud->seed, &muster->arena), feud->seed);
    muster->atlas = atlas_new(muster->preview->def);
}

static void start(App *app, void *state) {
    const WarMuster *muster = state;
    room_open(app, &muster->feud);
}

static const FormRow ROWS[] = {
    {"Map", row_map, FOR_EITHER},          {"Factions", row_factions, FOR_GENERATED},
    {"Size", row_size, FOR_GENERATED},     {"Seed", row_seed, FOR_GENERATED},
    {"Your side", row_player, FOR_EITHER}, {"Rivals", row_rivals, FOR_EITHER},
};
static const Form FORM = {ROWS, COUNT_OF(ROWS), rebuild, start};

static void handle(App *app, void *state, Input input) {
    form_handle(app, &FORM, state, input);
}

static void draw(App *app, void *state) {
    WarMuster *muster = state;
    Canvas *canvas = &app->canvas;
    const WarDef *def = muster->preview->def;
    FormRoom room = form_draw(app, &FORM, muster, "War",
                              chosen_map(muster)->sites_each > 0 ? FOR_GENERATED : FOR_DESIGNED);
    Camera camera = {
        .world = muster->atlas.size, .least_zoom = 16, .usual_zoom = 16, .most_zoom = 60};
    camera_frame(&camera, canvas, room.picture);
    canvas_clip(canvas, &room.picture);
    landscape_draw(canvas, &camera, room.picture, &muster->atlas, muster->preview);
    chart_sites(canvas, &camera, room.picture, &muster->atlas, muster->preview);
    canvas_clip(canvas, NULL);

    Text text = {0};
    const WarBotDef *rival = muster->feud.seats.of[def->faction_count].bot;
    if (rival != NULL && (muster->bots[SIDE_ENEMY] > 0 || def->faction_count == FEWEST_FACTIONS)) {
        column_text(&room.note, FACE_PLAIN, 15, DUSK,
                    text_set(&text, "%s: %s", rival->entry.title, rival->entry.about));
    }
    column_text(&room.caption, FACE_TITLE, 22, GOLD,
                def->faction_count > 2 ? "Outlast every rival" : "Outlast your rival");
    column_text(&room.caption, FACE_PLAIN, 17, MIST, def->entry.about);
    text_free(&text);
}

static void close_muster(void *state) {
    WarMuster *muster = state;
    drop_preview(muster);
    free((void *)muster->maps.items);
    free(muster);
}

void muster_open_war(App *app) {
    static const ScreenType MUSTER = {handle, NULL, draw, close_muster, false};
    WarMuster *muster = memory_alloc(1, sizeof *muster);
    *muster = (WarMuster){app->content, .factions = 1, .size = 1, .seed = form_fresh_seed()};
    const WarDef *widest = NULL;
    for (int id = 0; id < content_count(app->content, KIND_WAR); id++) {
        const WarDef *def = content_war(app->content, id);
        if (def->is_chapter) {
            continue;
        }
        if (def->sites_each == 0) {
            *ARRAY_APPEND(muster->maps) = def;
        } else if (widest == NULL || def->faction_count >= widest->faction_count) {
            widest = def;
        }
    }
    if (widest != NULL) {
        *ARRAY_APPEND(muster->maps) = widest;
    }
    if (muster->maps.count == 0) {
        close_muster(muster);
        return;
    }
    rebuild(muster);
    app_push(app, &MUSTER, muster);
}
