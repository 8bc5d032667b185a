/* Every unit in the data, with the rules that its profile follows. */
#include "game/menus/menus.h"
#include "game/stage/views.h"
#include "gravesight/ai/profiles.h"
#include "gravesight/base/numbers.h"
#include "gravesight/content/describe.h"

enum { COLUMNS = 4, PAGE = 16, TURN_PAGE = -1 };
#define CARD 104.0F

typedef struct {
    int shown;
} Bestiary;

static int page_count(const App *app) {
    return (content_count(app->content, KIND_UNIT) + PAGE - 1) / PAGE;
}

static void handle(App *app, void *state, Input input) {
    Bestiary *bestiary = state;
    const Input focus = app->hotspots.focus;
    if (input_goes_back(input)) {
        app_pop(app);
    } else if (input.action == ACTION_CHOOSE && input.value == TURN_PAGE) {
        bestiary->shown =
            PAGE * widget_stepped(bestiary->shown / PAGE, input.step, page_count(app));
    } else if (input.action == ACTION_CHOOSE) {
        audio_play(&app->audio, content_unit(app->content, input.value)->entry.sound);
    } else if (focus.action == ACTION_CHOOSE && focus.value != TURN_PAGE) {
        bestiary->shown = focus.value;
    }
}

static void draw_cards(App *app, const Bestiary *bestiary, Box box) {
    Canvas *canvas = &app->canvas;
    const int first = bestiary->shown / PAGE * PAGE;
    const int count = min_int(content_count(app->content, KIND_UNIT) - first, PAGE);
    for (int i = 0; i < count; i++) {
        const UnitDef *def = content_unit(app->content, first + i);
        const int row = i / COLUMNS;
        const Box card = {box.x + (CARD + 8) * (float)(i % COLUMNS),
                          box.y + (CARD + 26) * (float)row, CARD, CARD + 18};
        hotspots_add(&app->hotspots, &app->controls,
                     (Hotspot){card, choice(first + i), HOTSPOT_CHOICE});
        widget_panel(canvas, card, first + i == bestiary->shown ? GOLD : 0);
        art_draw(canvas, view_unit_art(canvas, def), (Box){card.x + 10, card.y + 8, 84, 84});
        type_line(canvas, (Vec){card.x + CARD / 2, card.y + CARD},
                  (Type){FACE_BOLD, 14, PAPER, ALIGN_CENTRE, CARD - 8}, def->entry.title);
    }
    if (page_count(app) > 1) {
        Text page = {0};
        widget_stepper(app, (Box){box.x, box.y + box.h - 48, COLUMNS * (CARD + 8) - 8, 48}, "Page",
                       text_set(&page, "%d of %d", first / PAGE + 1, page_count(app)),
                       choice(TURN_PAGE));
        text_free(&page);
    }
}

static void draw_abilities(Column *column, const UnitDef *def, Text *text) {
    column_text(column, FACE_BOLD, 14, PEACH, def->ability_count > 0 ? "What it can do" : "");
    for (int slot = 0; slot < def->ability_count && column->box.h > 40; slot++) {
        const AbilityDef *ability = def->abilities[slot];
        Column words = {column->canvas,
                        {column->box.x + 46, column->box.y, column->box.w - 46, column->box.h}};
        art_draw(column->canvas, view_ability_art(column->canvas, ability),
                 (Box){column->box.x, column->box.y + 2, 36, 36});
        column_text(&words, FACE_BOLD, 15, PAPER,
                    text_set(text, "%s%s", ability->entry.title,
                             ability == def->on_death ? ", also when slain" : ""));
        text_clear(text);
        describe_ability(ability, text);
        column_text(&words, FACE_PLAIN, 14, MIST, text_string(text));
        column_gap(column, words.box.y - column->box.y + 6);
    }
}

static void draw_mind(Column *column, const UnitDef *def, Text *text) {
    const ProfileDef *profile = def->profile;
    if (def->counter[0] != '\0') {
        column_text(column, FACE_BOLD, 14, PEACH, "How to beat it");
        column_text(column, FACE_PLAIN, 15, PAPER, def->counter);
        column_gap(column, 12);
    }
    if (profile != NULL && profile->package_count > 0) {
        column_text(column, FACE_BOLD, 14, PEACH,
                    profile->package_count > 1 ? "Its reasons, the first that holds"
                                               : "Its one reason");
        for (int i = 0; i < profile->package_count; i++) {
            text_set(text, "%d   Because ", i + 1);
            profiles_say_reason(&profile->packages[i], text);
            text_append(text, ".");
            column_text(column, FACE_PLAIN, 15, MIST, text_string(text));
        }
    }
}

static void draw(App *app, void *state) {
    const Bestiary *bestiary = state;
    Canvas *canvas = &app->canvas;
    const UnitDef *def = content_unit(app->content, bestiary->shown);
    const Box page = menu_page(app, "Bestiary", "Back");
    const Box panel = {page.x + 464, page.y, page.w - 464, page.h};
    Text text = {0};
    draw_cards(app, bestiary, page);
    widget_panel(canvas, panel, 0);
    shape_glow(canvas, (Vec){panel.x + 112, panel.y + 108}, 104,
               colour_faded(colour_or(def->entry.colour, LILAC), 0.25F));
    art_draw(canvas, view_unit_art(canvas, def),
             (Box){panel.x + 28, panel.y + 22 + 3 * sinf(2.4F * app->ambient), 168, 168});
    Column heading = {canvas, {panel.x + 224, panel.y + 34, panel.w - 252, 166}};
    column_text(&heading, FACE_TITLE, 34, PAPER, def->entry.title);
    text_set(&text, "Health %d   ·   %d AP   ·   ", def->health, def->ap);
    describe_movement(app->content, def, &text);
    column_text(&heading, FACE_BOLD, 16, GOLD, text_string(&text));
    column_gap(&heading, 6);
    column_text(&heading, FACE_PLAIN, 17, MIST, def->entry.about);
    widget_rule(canvas, panel.x + 28, panel.y + 210, panel.w - 56);

    const bool has_mind = def->profile != NULL || def->counter[0] != '\0';
    const float half = (panel.w - 84) / 2;
    Column left = {canvas,
                   {panel.x + 28, panel.y + 228, has_mind ? half : panel.w - 56, panel.h - 244}};
    Column right = {canvas, {panel.x + 56 + half, left.box.y, half, left.box.h}};
    draw_abilities(&left, def, &text);
    draw_mind(def->ability_count > 0 ? &right : &left, def, &text);
    text_free(&text);
}

void bestiary_open(App *app) {
    static const ScreenType BESTIARY = {handle, NULL, draw, free, false};
    app_push(app, &BESTIARY, memory_alloc(1, sizeof(Bestiary)));
}
