/* The selected mage's spells, as buttons. */
#include "game/stage/views.h"
#include "gravesight/base/numbers.h"
#include "gravesight/content/describe.h"

/* A card up to this wide has its name under its icon, and an icon's width has just its key. */
#define STACKED_WIDTH 120.0F
#define ICON_WIDTH 56.0F

static void say_stock(const Stage *stage, int slot, Text *text) {
    const Battle *battle = stage->battle;
    const UnitId id = stage->intent.selected;
    const Keeper keeper = battle_keeper(battle, id, slot);
    const int wait = battle_unit(battle, keeper.id)->ready_on[keeper.slot] - battle->turn;
    const Refusal stock = battle_check_stock(battle, id, slot);
    text_clear(text);
    if (stock == REFUSED_NO_CHARGES) {
        text_append(text, "No charges left");
    } else if (stock == REFUSED_COOLING_DOWN) {
        text_append(text, "Ready in %d turn%s", wait, text_plural(wait));
    } else {
        describe_ability_briefly(battle_ability(battle, id, slot), text);
    }
}

static const char *say_name(const App *app, const Stage *stage, int slot, bool has_title,
                            Text *text) {
    const char *prompt = input_prompt(&app->controls, ACTION_ABILITY, slot);
    const AbilityDef *ability = battle_ability(stage->battle, stage->intent.selected, slot);
    return text_set(text, "%s%s%s", prompt, has_title && prompt[0] != '\0' ? "  " : "",
                    has_title ? ability->entry.title : "");
}

/* A narrow card has smaller type, on more lines. */
static void draw_words_beside(App *app, const Stage *stage, int slot, bool is_ready, Box box) {
    Canvas *canvas = &app->canvas;
    const bool is_narrow = box.w < 130;
    Text text = {0};
    say_stock(stage, slot, &text);
    const float middle = box.y + (is_narrow ? 27.0F : 33.0F);
    Column column = {canvas, {box.x, middle, box.w, box.y + box.h - middle}};
    column_text(&column, FACE_PLAIN, is_narrow ? 12 : 13, is_ready ? MIST : DUSK,
                text_string(&text));
    type_line(canvas, (Vec){box.x, middle - 12},
              (Type){FACE_BOLD, is_narrow ? 13 : 15, is_ready ? PAPER : DUSK, ALIGN_LEFT, box.w},
              say_name(app, stage, slot, true, &text));
    text_free(&text);
}

static void draw_ability(App *app, const Stage *stage, int slot, Box box) {
    Canvas *canvas = &app->canvas;
    const UnitId id = stage->intent.selected;
    const AbilityDef *ability = battle_ability(stage->battle, id, slot);
    const Keeper keeper = battle_keeper(stage->battle, id, slot);
    const bool is_ready = battle_check_ready(stage->battle, id, slot) == ACCEPTED;
    const bool is_hot = hotspots_add(&app->hotspots, &app->controls,
                                     (Hotspot){box, {ACTION_ABILITY, slot, 0}, HOTSPOT_PLAIN});
    const Colour hover = is_hot ? MIST : 0;
    const Colour colour = colour_or(ability->entry.colour, LILAC);
    const bool is_stacked = box.w <= STACKED_WIDTH;
    const Vec disc =
        is_stacked ? (Vec){box_centre(box).x, box.y + 24} : (Vec){box.x + 28, box_centre(box).y};
    const float size = is_stacked ? 38 : 44;
    widget_panel(canvas, box, slot == stage->intent.slot ? GOLD : hover);
    shape_ellipse(canvas, box_around(disc, size, size),
                  (Paint){.fill = INK, .edge = is_ready ? colour : PANEL_EDGE, .edge_width = 1.5F});
    art_draw_posed(canvas, view_ability_art(canvas, ability), box_around(disc, size - 8, size - 8),
                   (Pose){.fade = is_ready ? 0 : 0.65F});
    const Vec beside = {fminf(disc.x + 30, box.x + box.w - 16), disc.y + 9};
    const Vec badge = is_stacked ? beside : (Vec){disc.x + 12, disc.y + 18};
    Text text = {0};
    if (ability->charges > 0) {
        widget_pill(
            canvas, badge, 19, is_ready ? colour : DUSK, NULL,
            text_set(&text, "×%d", battle_unit(stage->battle, keeper.id)->charges[keeper.slot]));
    } else if (ability->mana > 0) {
        widget_pill(canvas, badge, 19, is_ready ? SKY : DUSK, "marks/mana",
                    text_set(&text, "%d", ability->mana));
    }
    if (is_stacked) {
        type_line(canvas, (Vec){disc.x, box.y + 53},
                  (Type){FACE_BOLD, 13, is_ready ? PAPER : DUSK, ALIGN_CENTRE, box.w - 6},
                  say_name(app, stage, slot, box.w > ICON_WIDTH, &text));
    } else {
        draw_words_beside(app, stage, slot, is_ready, (Box){box.x + 56, box.y, box.w - 60, box.h});
    }
    text_free(&text);
}

/* A mage at a sigil has its own spells as icons, to leave room for the sigil's. */
void view_abilities(App *app, const Stage *stage, Box room) {
    const int count = battle_slot_count(stage->battle, stage->intent.selected);
    const int own = battle_unit_def(stage->battle, stage->intent.selected)->ability_count;
    const int icons = count > own ? own : 0;
    const float narrow = fminf(ICON_WIDTH, room.w / (float)max_int(count, 1));
    const float wide =
        fminf((room.w - narrow * (float)icons) / (float)max_int(count - icons, 1), 220);
    for (int slot = 0; slot < count; slot++) {
        const float pitch = slot < icons ? narrow : wide;
        draw_ability(app, stage, slot,
                     (Box){room.x, room.y, pitch - (slot < icons ? 4.0F : 6.0F), room.h});
        room.x += pitch;
    }
}
