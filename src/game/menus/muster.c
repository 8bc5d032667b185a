/* Setting up a battle, beside a picture of it. Each setting is a row in a table. */
#include "game/kit/settings.h"
#include "game/menus/form.h"
#include "game/menus/menus.h"
#include "game/stage/match.h"
#include "game/stage/miniature.h"
#include "gravesight/battle/goals.h"
#include "gravesight/content/generator.h"

enum { USUAL_AREA = 16 * 9 };

static const struct {
    const char *name;
    int width;
    int height;
} SIZES[] = {{"Small", 12, 8}, {"Medium", 16, 9}, {"Large", 24, 16}, {"Huge", 40, 28}};

static const struct {
    const char *name;
    int points; /* on a map of the usual area */
} STRENGTHS[] = {{"Faint", 8}, {"Fair", 12}, {"Fierce", 16}, {"Dire", 21}};

static const struct {
    const char *name;
    BotKind kind;
} PLAYERS[] = {{"A person", BOT_PERSON},
               {"Their own minds", BOT_PROFILES},
               {"Search bot", BOT_SEARCH},
               {"Greedy bot", BOT_GREEDY},
               {"Random bot", BOT_RANDOM}};
enum { PLAYER_PERSON, PLAYER_PROFILES };

typedef struct {
    App *app;
    const BattleDef *designed; /* NULL for a skirmish */
    int style;
    int size;
    int strength;
    int map;
    int players[SIDE_COUNT];
    Match match;
    Battle *preview;
} Muster;

static void row_battle(void *state, int step, Text *value) {
    Muster *muster = state;
    if (step != 0) {
        const Content *content = muster->app->content;
        const bool is_siege = battle_def_is_siege(muster->designed);
        const BattleDef *next = match_next_designed(content, muster->designed, step, is_siege);
        muster->designed = next != NULL ? next : match_next_designed(content, NULL, step, is_siege);
    }
    text_set(value, "%s", muster->designed->entry.title);
}

static void row_style(void *state, int step, Text *value) {
    Muster *muster = state;
    const Content *content = muster->app->content;
    muster->style = widget_stepped(muster->style, step, content_count(content, KIND_STYLE));
    text_set(value, "%s", content_style(content, muster->style)->entry.title);
}

static void row_size(void *state, int step, Text *value) {
    Muster *muster = state;
    muster->size = widget_stepped(muster->size, step, COUNT_OF(SIZES));
    text_set(value, "%s, %d × %d", SIZES[muster->size].name, SIZES[muster->size].width,
             SIZES[muster->size].height);
}

static void row_strength(void *state, int step, Text *value) {
    Muster *muster = state;
    muster->strength = widget_stepped(muster->strength, step, COUNT_OF(STRENGTHS));
    text_set(value, "%s", STRENGTHS[muster->strength].name);
}

static void row_map(void *state, int step, Text *value) {
    Muster *muster = state;
    muster->map = widget_stepped(muster->map, step, FORM_SEEDS);
    text_set(value, "Seed %d", muster->map + 1);
}

static void row_difficulty(void *state, int step, Text *value) {
    Muster *muster = state;
    text_set(value, "%s", settings_step_difficulty(muster->app, step));
}

static void row_mages(void *state, int step, Text *value) {
    Muster *muster = state;
    int *player = &muster->players[SIDE_PLAYER];
    *player = widget_stepped(*player, step, COUNT_OF(PLAYERS));
    *player += *player == PLAYER_PROFILES ? step : 0; /* mages have none */
    text_set(value, "%s", PLAYERS[*player].name);
}

static void row_ghosts(void *state, int step, Text *value) {
    Muster *muster = state;
    int *player = &muster->players[SIDE_ENEMY];
    *player = widget_stepped(*player, step, COUNT_OF(PLAYERS));
    text_set(value, "%s", PLAYERS[*player].name);
}

static const FormRow ROWS[] = {
    {"Battle", row_battle, FOR_DESIGNED}, {"Style", row_style, FOR_GENERATED},
    {"Size", row_size, FOR_GENERATED},    {"Strength", row_strength, FOR_GENERATED},
    {"Map", row_map, FOR_GENERATED},      {"Difficulty", row_difficulty, FOR_EITHER},
    {"Your side", row_mages, FOR_EITHER}, {"Their side", row_ghosts, FOR_EITHER},
};

static BattleDef skirmish_def(const Muster *muster) {
    const int width = SIZES[muster->size].width;
    const int height = SIZES[muster->size].height;
    /* A larger map has more ghosts, but there are still only three mages. */
    const float share = powf((float)(width * height) / USUAL_AREA, 0.4F);
    return generator_skirmish(content_style(muster->app->content, muster->style), width, height,
                              (int)lroundf(share * (float)STRENGTHS[muster->strength].points));
}

static void rebuild(void *state) {
    Muster *muster = state;
    const BattleDef def = muster->designed != NULL ? *muster->designed : skirmish_def(muster);
    Match *match = &muster->match;
    *match = match_usual(muster->app, &def);
    match->seed = (uint64_t)muster->map + 1;
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (muster->players[side] != PLAYER_PROFILES) {
            match->bots[side] = (Bot){.kind = PLAYERS[muster->players[side]].kind};
        }
    }
    free(muster->preview);
    muster->preview = battle_new(muster->app->content, &match->def, match->difficulty, match->seed);
}

static void start(App *app, void *state) {
    const Muster *muster = state;
    stage_open(app, &muster->match);
}

static const Form FORM = {ROWS, COUNT_OF(ROWS), rebuild, start};

static void handle(App *app, void *state, Input input) {
    form_handle(app, &FORM, state, input);
}

static void draw(App *app, void *state) {
    Muster *muster = state;
    const Match *match = &muster->match;
    FormRoom room =
        muster->designed != NULL
            ? form_draw(app, &FORM, muster, battle_def_is_siege(&match->def) ? "Siege" : "Battles",
                        FOR_DESIGNED)
            : form_draw(app, &FORM, muster, "Skirmish", FOR_GENERATED);
    Text text = {0};
    if (match->difficulty != NULL) {
        column_text(&room.note, FACE_PLAIN, 15, DUSK,
                    text_set(&text, "%s: %s", match->difficulty->entry.title,
                             match->difficulty->entry.about));
    }
    miniature_draw(&app->canvas, muster->preview, room.picture);
    text_clear(&text);
    goal_describe(muster->preview, &muster->preview->goal, &text);
    column_text(&room.caption, FACE_TITLE, 22, GOLD, text_string(&text));
    column_text(&room.caption, FACE_PLAIN, 17, MIST, match->def.entry.about);
    text_free(&text);
}

static void close_muster(void *state) {
    Muster *muster = state;
    free(muster->preview);
    free(muster);
}

static void open_muster(App *app, const BattleDef *designed) {
    static const ScreenType MUSTER = {handle, NULL, draw, close_muster, false};
    Muster *muster = memory_alloc(1, sizeof *muster);
    *muster = (Muster){.app = app,
                       .designed = designed,
                       .size = 1,
                       .strength = 1,
                       .map = designed != NULL ? 0 : form_fresh_seed(),
                       .players = {PLAYER_PERSON, PLAYER_PROFILES}};
    rebuild(muster);
    app_push(app, &MUSTER, muster);
}

void muster_open_battles(App *app) {
    open_muster(app, match_next_designed(app->content, NULL, 1, false));
}

void muster_open_sieges(App *app) {
    open_muster(app, match_next_designed(app->content, NULL, 1, true));
}

void muster_open_skirmish(App *app) {
    open_muster(app, NULL);
}
