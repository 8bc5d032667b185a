/* The bar on which a side's mana is moved, and what the inspector says of sigils. */
#include "game/stage/siege_views.h"

static void draw_pips(App *app, const Stage *stage, UnitId id, Box box) {
    const Unit *sigil = battle_unit(stage->battle, id);
    const int most = battle_sigil(stage->battle, id)->most_mana;
    const float pitch = fminf(box.w / (float)most, 26);
    const float left = box.x + (box.w - pitch * (float)most) / 2;
    for (int i = 0; i < most; i++) {
        const Box pip = {left + pitch * (float)i, box.y, pitch, box.h};
        /* A click fills up to the pip, or empties it if it is the last full one. */
        const int wanted = i + 1 == sigil->next_mana ? i : i + 1;
        const bool is_hot = hotspots_add(&app->hotspots, &app->controls,
                                         (Hotspot){pip, mana_input(id, wanted), HOTSPOT_PLAIN});
        if (is_hot) {
            shape_box(&app->canvas, pip, (Paint){.fill = PANEL_EDGE, .radius = 5});
        }
        art_draw(&app->canvas, i < sigil->next_mana ? "marks/mana" : "marks/mana-empty",
                 box_around(box_centre(pip), 20, 20));
    }
}

void view_mana_bar(App *app, const Stage *stage, Box room) {
    Canvas *canvas = &app->canvas;
    const Battle *battle = stage->battle;
    const Sanctum *sanctum = &battle->sanctums[battle->side];
    const float pitch = fminf(room.w / (float)(sanctum->end_sigil - sanctum->first_sigil), 130);
    const int spare = siege_spare_mana(battle, battle->side);
    const float heading = type_line(canvas, (Vec){room.x + 2, room.y - 11},
                                    (Type){FACE_BOLD, 13, .colour = SKY}, "Mana for next turn");
    Text verb = {0};
    type_format(canvas, (Vec){room.x + heading + 12, room.y - 11},
                (Type){FACE_PLAIN, 13, .colour = spare > 0 ? GOLD : MIST}, "%d of %d spare. %s %s.",
                spare, sanctum->mana, input_verb(&app->controls, &verb),
                app->controls.device == DEVICE_MOUSE
                    ? "a drop to move mana there"
                    : "on a sigil to add a drop, or to empty a full one");
    text_free(&verb);
    FOR_EACH_SIGIL (id, battle, battle->side) {
        const Box card = {room.x + pitch * (float)(id - sanctum->first_sigil), room.y + 2,
                          pitch - 6, room.h - 2};
        const Entry *entry = &battle_unit_def(battle, id)->entry;
        const bool has_crew = siege_crew(battle, id) > 0;
        widget_panel(canvas, card, has_crew ? colour_or(entry->colour, LILAC) : 0);
        type_line(canvas, (Vec){card.x + card.w / 2, card.y + 16},
                  (Type){FACE_BOLD, 14, has_crew ? PAPER : DUSK, ALIGN_CENTRE, card.w - 6},
                  entry->title);
        draw_pips(app, stage, id, (Box){card.x + 4, card.y + 28, card.w - 8, 28});
    }
}

static const char *state_of(const Battle *battle, UnitId id) {
    const bool has_mana = battle_unit(battle, id)->mana > 0;
    if (!battle_is_alive(battle, id)) {
        return "Broken. A mage beside it can repair it for 1 AP.";
    }
    if (siege_crew(battle, id) > 0) {
        return has_mana ? "Working." : "Idle: it has no mana this turn.";
    }
    return has_mana ? "Idle: no mage mans it." : "Idle: it needs a mage and mana.";
}

void view_sigil_facts(Column *column, const App *app, const Stage *stage, UnitId id, Text *text) {
    const Battle *battle = stage->battle;
    const Outlook *outlook = stage->outlook;
    const SigilDef *def = battle_sigil(battle, id);
    text_set(text, "Mana %d of %d  ·  Crew %d of %d", battle_unit(battle, id)->mana, def->most_mana,
             siege_crew(battle, id), def->slots);
    column_text(column, FACE_BOLD, 14, PAPER, text_string(text));
    column_text(column, FACE_PLAIN, 14, MIST, def->body.entry.about);
    if (def->mana_per_ward > 0) {
        column_text(column, FACE_PLAIN, 14, MIST,
                    text_set(text, "One ward for each %d mana.", def->mana_per_ward));
    }
    column_text(column, FACE_BOLD, 14, siege_works(battle, id) ? MINT : DUSK, state_of(battle, id));
    if (stage->shown.selected == NO_UNIT || stage->shown.slot != NO_SLOT ||
        battle_side_of(battle, id) != battle->side ||
        battle_unit(battle, stage->shown.selected)->mans == id) {
        return;
    }
    if (outlook->refusal != ACCEPTED) {
        text_set(text, "Not now: %s.", refusal_text(outlook->refusal));
    } else if (outlook->order.kind == COMMAND_MOVE) {
        input_verb(&app->controls, text);
        text_append(text, " to walk toward it.");
    } else {
        input_verb(&app->controls, text);
        text_append(text, " to %s it.", outlook->order.kind == COMMAND_MAN ? "man" : "repair");
    }
    column_text(column, FACE_BOLD, 14, GOLD, text_string(text));
}

void view_siege_primer(Column *column) {
    static const char *const STEPS[] = {
        "1  Pick a mage, then a sigil for it to man. It works while it has mana.",
        "2  At Evocation, a mage casts at their sigils. Each one broken costs a heart.",
        "3  A ward stops one spell. Abjuration raises yours.",
    };
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        column_text(column, FACE_PLAIN, 14, PAPER, STEPS[i]);
    }
}
