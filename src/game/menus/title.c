#include "game/kit/alert.h"
#include "game/menus/menus.h"
#include "game/saves/saves.h"
#include "game/stage/match.h"

enum { MAGES_SHOWN = 3, CONTINUE = -1 };
#define ANY_GAME (~0U)
#define CAMPAIGNS (1U << SAVE_CAMPAIGN)
#define MENU_WIDTH 372.0F

static bool has_campaigns(const Content *content) {
    return content_count(content, KIND_CAMPAIGN) > 0;
}

static bool has_battles(const Content *content) {
    return match_next_designed(content, NULL, 1, false) != NULL;
}

static bool has_sieges(const Content *content) {
    return match_next_designed(content, NULL, 1, true) != NULL;
}

static bool has_styles(const Content *content) {
    return content_count(content, KIND_STYLE) > 0;
}

static bool has_wars(const Content *content) {
    for (int id = 0; id < content_count(content, KIND_WAR); id++) {
        if (!content_war(content, id)->is_chapter) {
            return true;
        }
    }
    return false;
}

static bool has_units(const Content *content) {
    return content_count(content, KIND_UNIT) > 0;
}

static void continue_campaign(App *app, void *state) {
    (void)state;
    resume_slot(app, *archive_newest(app, CAMPAIGNS));
}

static void start_campaign(App *app, void *state) {
    (void)state;
    muster_open_campaign(app);
}

static void open_campaign(App *app) {
    const Slot *slot = archive_newest(app, CAMPAIGNS);
    if (slot == NULL) {
        muster_open_campaign(app);
        return;
    }
    Text message = {0};
    text_set(&message, "%s · %s\n\nIf you start anew, this one is set aside on the Load page.",
             slot->label.title, slot->label.summary);
    alert_ask(app, "A campaign is under way", text_string(&message),
              (Answer){"Continue it", continue_campaign}, (Answer){"Start anew", start_campaign},
              NULL);
    text_free(&message);
}

/* The first and the last have a row each, and the rest go in pairs. */
static const struct {
    const char *label;
    void (*open)(App *app);
    bool (*is_offered)(const Content *content); /* NULL for always */
} ENTRIES[] = {
    {"Campaign", open_campaign, has_campaigns},
    {"Battles", muster_open_battles, has_battles},
    {"Skirmish", muster_open_skirmish, has_styles},
    {"Siege", muster_open_sieges, has_sieges},
    {"War", muster_open_war, has_wars},
    {"Load", shelves_open_saves, NULL},
    {"Replays", shelves_open_replays, NULL},
    {"Bestiary", bestiary_open, has_units},
    {"Settings", settings_page_open, NULL},
    {"Quit", app_pop, NULL},
};

static void handle(App *app, void *state, Input input) {
    (void)state;
    if (input.action == ACTION_CHOOSE && input.value == CONTINUE) {
        const Slot *slot = archive_newest(app, ANY_GAME);
        if (slot != NULL) {
            resume_slot(app, *slot);
        }
    } else if (input.action == ACTION_CHOOSE) {
        ENTRIES[input.value].open(app);
    }
}

/* The picture covers the window and keeps its foot and its right side, where the mages stand. */
Box title_valley_box(const Canvas *canvas) {
    const float scale = fmaxf(canvas->width / DESIGN_WIDTH, canvas->height / DESIGN_HEIGHT);
    const Vec size = {DESIGN_WIDTH * scale, DESIGN_HEIGHT * scale};
    return (Box){canvas->width - size.x, canvas->height - size.y, size.x, size.y};
}

void title_draw_valley(App *app) {
    Canvas *canvas = &app->canvas;
    const Box valley = title_valley_box(canvas);
    const float scale = valley.w / DESIGN_WIDTH;
    widget_backdrop(canvas);
    art_draw(canvas, "title", valley);
    const BattleDef *first = match_next_designed(app->content, NULL, 1, false);
    for (int i = 0; i < MAGES_SHOWN && first != NULL && battle_def_mage(first, i) != NULL; i++) {
        const Vec at = {750 + 115 * (float)i, 480 + 2 * sinf(2 * app->ambient + 2 * (float)i)};
        art_draw(canvas, battle_def_mage(first, i)->entry.art,
                 (Box){valley.x + at.x * scale, valley.y + at.y * scale, 140 * scale, 140 * scale});
    }
}

static void draw_continue(App *app, const Slot *slot, Box box) {
    const Vec middle = box_centre(box);
    Text text = {0};
    text_set(&text, "%s · %s", slot->label.title, slot->label.summary);
    widget_choice(app, box, (Button){"", choice(CONTINUE), .is_primary = true});
    type_line(&app->canvas, (Vec){middle.x, middle.y - 11},
              (Type){FACE_BOLD, 19, INK, .align = ALIGN_CENTRE}, "Continue");
    type_line(&app->canvas, (Vec){middle.x, middle.y + 14},
              (Type){FACE_PLAIN, 13, INK, ALIGN_CENTRE, box.w - 20}, text_string(&text));
    text_free(&text);
}

static void draw_menu(App *app, Vec at) {
    const Slot *slot = archive_newest(app, ANY_GAME);
    if (slot != NULL) {
        draw_continue(app, slot, (Box){at.x, at.y, MENU_WIDTH, 66});
        at.y += 74;
    }
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        const bool is_offered =
            ENTRIES[i].is_offered == NULL || ENTRIES[i].is_offered(app->content);
        const bool is_paired = i > 0 && i < COUNT_OF(ENTRIES) - 1;
        const int row = (i + 1) / 2;
        Box box = {at.x, at.y + 54 * (float)row, is_paired ? MENU_WIDTH / 2 - 4 : MENU_WIDTH, 46};
        box.x += is_paired && i % 2 == 0 ? box.w + 8 : 0;
        widget_choice(
            app, box,
            (Button){ENTRIES[i].label, choice(i), i == 0 && slot == NULL, !is_offered, 0});
    }
}

static void draw(App *app, void *state) {
    (void)state;
    Canvas *canvas = &app->canvas;
    const float top = (canvas->height - DESIGN_HEIGHT) / 2;
    title_draw_valley(app);
    type_outlined(canvas, (Vec){92, top + 140}, (Type){FACE_TITLE, 84, .colour = PAPER},
                  "Gravesight");
    type_line(canvas, (Vec){98, top + 204}, (Type){FACE_PLAIN, 19, .colour = MIST},
              "Three mages. No dice. You see it coming.");
    draw_menu(app, (Vec){96, top + 256});
    type_line(canvas, (Vec){98, canvas->height - 28}, (Type){FACE_PLAIN, 13, .colour = DUSK},
              "Version " GRAVESIGHT_VERSION);
}

void title_open(App *app) {
    static const ScreenType TITLE = {handle, NULL, draw, NULL, false};
    app_push(app, &TITLE, NULL);
    app_set_music(app, "title");
}
