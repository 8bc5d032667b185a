/* The bars above and below the map. */
#include "game/war/cabal_view.h"
#include "game/war/heraldry.h"

enum { FEW_TURNS = 20 };

/* From the right. Returns where it begins. */
static float draw_store(Canvas *canvas, float right, const char *icon, int amount, int64_t income) {
    const float middle = ROOM_TOP_BAR / 2;
    right -= type_format(canvas, (Vec){right, middle},
                         (Type){FACE_PLAIN, 15, MIST, .align = ALIGN_RIGHT}, "+%lld",
                         (long long)income) +
             6;
    right -= type_format(canvas, (Vec){right, middle},
                         (Type){FACE_BOLD, 18, PAPER, .align = ALIGN_RIGHT}, "%d", amount) +
             30;
    art_draw(canvas, icon, (Box){right, middle - 12, 24, 24});
    return right;
}

void chart_top_bar(App *app, const Room *room) {
    Canvas *canvas = &app->canvas;
    const War *shown = room->pageant->shown;
    const FactionId viewer = room->pageant->viewer;
    const Button buttons[] = {
        {"Menu", .input = {ACTION_MENU, 0, 0}},
        {"Foresight", {ACTION_FORESIGHT, 0, 0}, .lit = room->wants_foresight ? FLAME : 0},
        {"Supply",
         {ACTION_THREAT, 0, 0},
         .is_disabled = !room_is_person(room, viewer),
         .lit = room->war->factions[viewer].supplies ? SKY : 0},
    };
    float right = canvas->width - ROOM_EDGE;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        widget_button(app, (Box){right - 110, 12, 110, 38}, buttons[i]);
        right -= 118;
    }
    const Holdings holdings = war_holdings(shown, viewer);
    right = draw_store(canvas, right - 16, "marks/mana", shown->factions[viewer].mana,
                       holdings.yields[GOOD_MANA]);
    right = draw_store(canvas, right - 22, "marks/honey", shown->factions[viewer].honey,
                       holdings.yields[GOOD_HONEY]);

    const float left =
        ROOM_EDGE + 30 +
        type_line(canvas, (Vec){ROOM_EDGE, ROOM_TOP_BAR / 2},
                  (Type){FACE_TITLE, 26, PAPER, ALIGN_LEFT, 300}, shown->def->entry.title);
    Text text = {0};
    text_append(&text, "Turn %d", shown->turn);
    if (shown->def->turn_limit - shown->turn < FEW_TURNS && room->saga == NULL) {
        text_append(&text, " of %d", shown->def->turn_limit);
    }
    text_append(&text, "   ·   %s", room->saga != NULL ? "" : "Be the last faction standing");
    if (room->saga != NULL) {
        chart_tell_quest(room, &text);
    }
    type_line(canvas, (Vec){left, ROOM_TOP_BAR / 2 + 1},
              (Type){FACE_PLAIN, 16, MIST, ALIGN_LEFT, right - left - 12}, text_string(&text));
    text_free(&text);
}

typedef struct {
    const char *title;
    const char *art;
    Text note;
    float saved; /* the part of its price that is in store, or 0 to show none */
} Card;

static Card card_for(Canvas *canvas, const Room *room, int tool) {
    const War *shown = room->pageant->shown;
    const SiteId selected = room->purpose.selected;
    Card card = {.title = "Rally", .art = "abilities/rally"};
    if (tool == tool_rally(shown->content)) {
        text_set(&card.note, "Every turn");
    } else if (tool == tool_upgrade(shown->content)) {
        card = (Card){.title = "Upgrade", .art = "abilities/upgrade"};
        if (selected != NO_SITE &&
            war_check(room->war, war_upgrade(selected)) != WAR_REFUSED_TOP_LEVEL) {
            text_set(&card.note, "%d honey", war_upgrade_cost(room->war, selected));
        } else {
            text_set(&card.note, selected != NO_SITE ? "At its highest" : "With honey");
        }
    } else {
        const WarSpellDef *spell = content_war_spell(shown->content, tool);
        card =
            (Card){spell->entry.title, chart_spell_art(canvas, spell),
                   .saved = fminf(
                       (float)shown->factions[room->pageant->viewer].mana / (float)spell->mana, 1)};
        text_set(&card.note, "%d mana", spell->mana);
    }
    return card;
}

static void draw_tool(App *app, const Room *room, int tool, Box box) {
    Canvas *canvas = &app->canvas;
    const SiteId selected = room->purpose.selected;
    const bool upgrades_selected = tool == tool_upgrade(room->war->content) && selected != NO_SITE;
    const bool is_ready =
        room_takes_orders(room) &&
        (upgrades_selected ? war_check(room->war, war_upgrade(selected)) == WAR_ACCEPTED
                           : tool_is_ready(room->war, tool));
    const bool is_hot = hotspots_add(&app->hotspots, &app->controls,
                                     (Hotspot){box, {ACTION_ABILITY, tool, 0}, HOTSPOT_PLAIN});
    const Colour hover = is_hot ? MIST : 0;
    const char *prompt = input_prompt(&app->controls, ACTION_ABILITY, tool);
    const float width = box.w - 58;
    Card card = card_for(canvas, room, tool);
    widget_panel(canvas, box, tool == room->purpose.tool ? GOLD : hover);
    art_draw_posed(canvas, card.art,
                   box_around((Vec){box.x + fminf(28, box.w / 2), box_centre(box).y}, 38, 38),
                   (Pose){.fade = is_ready ? 0 : 0.6F});
    if (width > 40) {
        type_format(canvas, (Vec){box.x + 54, box.y + 20},
                    (Type){FACE_BOLD, 15, is_ready ? PAPER : DUSK, ALIGN_LEFT, width}, "%s%s%s",
                    prompt, prompt[0] != '\0' ? "  " : "", card.title);
        type_line(canvas, (Vec){box.x + 54, box.y + 40},
                  (Type){FACE_PLAIN, 13, is_ready ? MIST : DUSK, ALIGN_LEFT, width},
                  text_string(&card.note));
    }
    if (width > 40 && card.saved > 0) {
        canvas_fill(canvas, (Box){box.x + 54, box.y + 52, width - 8, 3}, PANEL_EDGE);
        canvas_fill(canvas, (Box){box.x + 54, box.y + 52, (width - 8) * card.saved, 3}, SKY);
    }
    text_free(&card.note);
}

void chart_bottom_bar(App *app, const Room *room) {
    const float right = app->canvas.width - ROOM_EDGE;
    const float top = app->canvas.height - 81;
    const bool takes_orders = room_takes_orders(room);
    const WarHistory *history = &room->history;
    const struct {
        Box box;
        Button button;
    } buttons[] = {
        {{right - 172, top + 7, 172, 50},
         {takes_orders ? "End turn" : "Skip",
          {ACTION_END_TURN, 0, 0},
          takes_orders,
          room_is_decided(room),
          0}},
        {{right - 264, top + 10, 82, 44},
         {"Redo", {ACTION_REDO, 0, 0}, .is_disabled = history->done == history->orders.count}},
        {{right - 354, top + 10, 82, 44},
         {"Undo", {ACTION_UNDO, 0, 0}, .is_disabled = history->done == 0}},
    };
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        widget_button(app, buttons[i].box, buttons[i].button);
    }
    const int count = tool_rally(room->war->content) + 1;
    const float pitch = fminf((right - 360 - ROOM_EDGE) / (float)count, 200);
    for (int tool = 0; tool < count; tool++) {
        draw_tool(app, room, tool, (Box){ROOM_EDGE + pitch * (float)tool, top, pitch - 8, 64});
    }
}
