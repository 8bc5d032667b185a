/* The cards of the player's units, down the left. */
#include "game/stage/views.h"
#include "gravesight/base/numbers.h"

enum { MOST_CARDS = 4, MOST_DIAMONDS = 4 };
#define CARDS_HEIGHT 228.0F

static Side side_shown(const Stage *stage) {
    const Bot *bots = stage->match.bots;
    const Side acting = stage->battle->side;
    if (bots[acting].kind == BOT_PERSON) {
        return acting;
    }
    return bots[SIDE_ENEMY].kind == BOT_PERSON ? SIDE_ENEMY : SIDE_PLAYER;
}

static void draw_ap(Canvas *canvas, const Stage *stage, UnitId id, Vec at) {
    const int ap = battle_unit(stage->battle, id)->ap;
    const int shown = min_int(battle_unit_def(stage->battle, id)->ap, MOST_DIAMONDS);
    for (int i = 0; i < shown; i++) {
        shape_diamond(canvas, (Vec){at.x + 6 + 16 * (float)i, at.y}, 14,
                      i < ap ? GOLD : PANEL_EDGE);
    }
    type_format(canvas, (Vec){at.x + 4 + 16 * (float)shown, at.y},
                (Type){FACE_PLAIN, 13, .colour = ap > 0 ? MIST : DUSK}, "%d AP", ap);
}

static void draw_card(App *app, const Stage *stage, UnitId id, Box box) {
    Canvas *canvas = &app->canvas;
    const UnitDef *def = battle_unit_def(stage->battle, id);
    const Bar health = view_health(stage, id);
    const bool is_up = show_puppet(stage->show, id)->is_present;
    const bool is_hot = is_up && hotspots_add(&app->hotspots, &app->controls,
                                              (Hotspot){box, choice(id), HOTSPOT_PLAIN});
    const Colour hover = is_hot ? MIST : 0;
    const bool is_roomy = box.h > 60;
    const float left = box.x + box.h + 6;
    const float right = box.x + box.w - 12;
    widget_panel(canvas, box, id == stage->intent.selected ? GOLD : hover);
    art_draw_posed(canvas, view_unit_art(canvas, def),
                   (Box){box.x + 6, box.y + 3, box.h - 6, box.h - 6},
                   (Pose){.fade = is_up ? 0 : 0.7F});
    const float numbers = type_format(canvas, (Vec){right, box.y + 16},
                                      (Type){FACE_PLAIN, 14, MIST, .align = ALIGN_RIGHT}, "%d / %d",
                                      health.value, health.most);
    type_line(canvas, (Vec){left, box.y + 16},
              (Type){FACE_TITLE, 18, is_up ? PAPER : DUSK, ALIGN_LEFT, right - left - numbers - 4},
              def->entry.title);
    const float room = right - left - (is_roomy ? 0 : 70.0F);
    widget_bar(canvas, (Box){left, box.y + 29, fminf(4 + 17 * (float)health.most, room), 13},
               health);
    const UnitId sigil = battle_unit(stage->battle, id)->mans;
    if (sigil != NO_UNIT && is_roomy) {
        const Entry *entry = &battle_unit_def(stage->battle, sigil)->entry;
        type_line(canvas, (Vec){right, box.y + 54},
                  (Type){FACE_BOLD, 13, colour_or(entry->colour, LILAC), ALIGN_RIGHT, 76},
                  entry->title);
    }
    if (is_up && stage_takes_orders(stage)) {
        draw_ap(canvas, stage, id,
                is_roomy ? (Vec){left, box.y + 54} : (Vec){right - 64, box.y + 36});
    }
}

float view_cards(App *app, const Stage *stage) {
    const Battle *battle = stage->battle;
    UnitId ids[MAX_UNITS];
    int count = 0;
    int selected = 0;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const UnitDef *def = battle_unit_def(battle, id);
        if (battle_side_of(battle, id) == side_shown(stage) && !def->is_decoy &&
            (show_puppet(stage->show, id)->is_present ||
             (def->is_mage && battle_unit(battle, id)->status != UNIT_WAITING))) {
            selected = id == stage->intent.selected ? count : selected;
            ids[count++] = id;
        }
    }
    /* A large side shows the page that has the selected unit. */
    const int shown = min_int(count, MOST_CARDS);
    const int first = min_int(selected / MOST_CARDS * MOST_CARDS, count - shown);
    const float pitch = CARDS_HEIGHT / (float)max_int(shown, MOST_CARDS - 1);
    for (int i = 0; i < shown; i++) {
        draw_card(app, stage, ids[first + i],
                  (Box){EDGE, TOP_BAR + pitch * (float)i, SIDEBAR_WIDTH, pitch - 7});
    }
    return TOP_BAR + pitch * (float)shown;
}
