/* The panel that explains whatever the player is looking at. */
#include "game/stage/siege_views.h"
#include "gravesight/ai/story.h"
#include "gravesight/content/describe.h"

#define TERRAIN_HEIGHT 70.0F

/* A picture and a name. Returns the room under the name. */
static Box draw_heading(Column *column, const char *art, const char *title) {
    const Box box = column->box;
    art_draw(column->canvas, art, (Box){box.x - 4, box.y - 4, 60, 60});
    type_line(column->canvas, (Vec){box.x + 62, box.y + 15},
              (Type){FACE_TITLE, 19, PAPER, ALIGN_LEFT, box.w - 60}, title);
    column_gap(column, 60);
    return (Box){box.x + 62, box.y + 32, box.w - 62, 13};
}

static void tell_future(Column *column, const Stage *stage, UnitId id, Text *text) {
    const Outlook *outlook = stage->outlook;
    const char *heading = "If you end the turn now";
    if (outlook->outcome.is_known) {
        heading = outlook->order.kind == COMMAND_USE ? "If you cast this" : "If you go there";
        heading = outlook->order.kind == COMMAND_MOVE ? "If you move here" : heading;
    }
    text_clear(text);
    if (future_fate(&outlook->outcome, id)->dies) {
        text_append(text, "It is slain.");
    } else if (!outlook->forecast.is_known) {
        return;
    } else if (battle_side_of(stage->battle, id) == stage->battle->side) {
        const Fate *fate = future_fate(&outlook->forecast, id);
        text_append(text, "%s takes %d damage%s.", battle_unit_def(stage->battle, id)->entry.title,
                    fate->loss, fate->dies ? " and falls" : "");
        if (fate->loss == 0) {
            text_set(text, "%s is safe.", battle_unit_def(stage->battle, id)->entry.title);
        }
    } else if (outlook->is_veiled && !future_fate(&outlook->forecast, id)->harms_foe &&
               !siege_is_aboard(stage->battle, id)) {
        text_append(text, "Nothing that reaches your sanctum. Man Scrying to see the rest.");
    } else {
        const char *reason = story_reason(&outlook->forecast.log, id);
        story_tell_deeds(outlook->forecast.battle, &outlook->forecast.log, id, text);
        if (reason != NULL) {
            text->count--; /* the full stop */
            text_append(text, ", because %s.", reason);
        }
    }
    column_rule(column);
    column_text(column, FACE_BOLD, 14, PEACH, heading);
    column_text(column, FACE_PLAIN, 15, PAPER, text_string(text));
}

static void draw_unit(Column *column, const App *app, const Stage *stage, UnitId id, Text *text) {
    const UnitDef *def = battle_unit_def(stage->battle, id);
    const Bar health = view_health(stage, id);
    Box bar = draw_heading(column, view_unit_art(column->canvas, def), def->entry.title);
    bar.w = fminf(4 + 17 * (float)health.most, bar.w);
    widget_bar(column->canvas, bar, health);
    if (def->sigil != NULL) {
        view_sigil_facts(column, app, stage, id, text);
        return;
    }
    text_clear(text);
    describe_movement(stage->battle->content, def, text);
    for (int slot = 0; slot < def->ability_count && !def->is_mage; slot++) {
        text_append(text, "  ·  %s", def->abilities[slot]->entry.title);
        if (def->abilities[slot]->damage > 0) {
            text_append(text, " %d", def->abilities[slot]->damage);
        }
    }
    column_text(column, FACE_BOLD, 14, PAPER, text_string(text));
    column_text(column, FACE_PLAIN, 14, MIST, def->entry.about);
    tell_future(column, stage, id, text);
}

static void draw_ability(Column *column, const Stage *stage, Text *text) {
    const AbilityDef *ability =
        battle_ability(stage->battle, stage->shown.selected, stage->shown.slot);
    const Box line =
        draw_heading(column, view_ability_art(column->canvas, ability), ability->entry.title);
    type_line(column->canvas, (Vec){line.x, line.y + 7},
              (Type){FACE_PLAIN, 14, MIST, ALIGN_LEFT, line.w},
              ability->ends_turn ? "Ends the turn" : "Does not end the turn");
    text_clear(text);
    describe_ability(ability, text);
    column_text(column, FACE_PLAIN, 15, PAPER, text_string(text));
    column_text(column, FACE_PLAIN, 14, MIST, ability->entry.about);
    if (stage->outlook->refusal != ACCEPTED) {
        column_rule(column);
        column_text(column, FACE_BOLD, 14, PEACH,
                    text_set(text, "Not here: %s.", refusal_text(stage->outlook->refusal)));
    }
}

static void draw_hint(Column *column, const App *app, const Stage *stage, Text *text) {
    const Hint *hint = &stage->hint;
    column_text(column, FACE_TITLE, 19, MINT, "A suggested turn");
    for (int i = hint->next; i < hint->steps.count; i++) {
        const Command *order = &hint->steps.items[i].order;
        text_set(text, "%d   ", i + 1);
        if (order->kind == COMMAND_END_TURN) {
            text_append(text, "End the turn");
        } else if (order->kind == COMMAND_MANA) {
            text_append(text, "%s: %d mana",
                        battle_unit_def(hint->start, order->sigil)->entry.title, order->mana);
        } else {
            static const char *const VERBS[] = {
                [COMMAND_MOVE] = "move", [COMMAND_MAN] = "man it", [COMMAND_REPAIR] = "repair it"};
            const AbilityDef *ability = hint->steps.items[i].ability;
            text_append(text, "%s: %s", battle_unit_def(hint->start, order->unit)->entry.title,
                        ability != NULL ? ability->entry.title : VERBS[order->kind]);
        }
        column_text(column, FACE_BOLD, 15, i == hint->next ? GOLD : PAPER, text_string(text));
    }
    column_rule(column);
    column_text(column, FACE_PLAIN, 14, MIST,
                text_set(text, "%s again plays the next step.",
                         input_prompt(&app->controls, ACTION_HINT, 0)));
}

static void draw_brief(Column *column, const App *app, const Stage *stage, Text *text) {
    const Match *match = &stage->match;
    const bool is_siege = battle_is_siege(stage->battle);
    column_text(column, FACE_TITLE, 19, PAPER, is_siege ? "The siege" : "The battle");
    column_text(column, FACE_PLAIN, 15, MIST, match->def.entry.about);
    column_rule(column);
    if (is_siege) {
        view_siege_primer(column);
    } else {
        Text verb = {0};
        column_text(
            column, FACE_PLAIN, 14, DUSK,
            text_set(text,
                     "Point at a ghost to learn what it will do, and why. %s to keep it here.",
                     input_verb(&app->controls, &verb)));
        text_free(&verb);
    }
    if (match->difficulty != NULL && !match->difficulty->is_default) {
        column_text(column, FACE_PLAIN, 14, DUSK,
                    text_set(text, "%s: %s", match->difficulty->entry.title,
                             match->difficulty->entry.about));
    }
}

static void draw_terrain(Canvas *canvas, const Stage *stage, Box box, Text *text) {
    const Battle *battle = stage->battle;
    const Cell cell = stage->intent.cursor;
    if (cell == NO_CELL) {
        return;
    }
    const PickupDef *pickup = battle_pickup(battle, cell);
    const TerrainDef *terrain = battle_terrain(battle, cell);
    const UnitId mover = stage->intent.selected;
    const int fades_at = battle_plane(battle, PLANE_FADES_AT)[cell];
    Column column = {canvas, box};
    text_set(text, "%s", pickup != NULL ? pickup->entry.title : terrain->entry.title);
    if (fades_at != 0 && pickup == NULL) {
        text_append(text, ", until turn %d", fades_at / SIDE_COUNT);
    }
    if (stage->shows_why) {
        const Point point = grid_point(battle->grid, cell);
        text_append(text, " (%d, %d)", point.x, point.y);
    }
    column_text(&column, FACE_BOLD, 14, MIST, text_string(text));
    text_clear(text);
    if (pickup != NULL) {
        describe_pickup(pickup, text);
    } else {
        describe_terrain(battle->content, terrain,
                         mover != NO_UNIT ? battle_unit_def(battle, mover)->move_type : MOVE_WALK,
                         text);
    }
    column_text(&column, FACE_PLAIN, 13, DUSK, text_string(text));
}

void view_inspector(App *app, const Stage *stage, Box box) {
    const Intent *shown = &stage->shown;
    const bool looks = stage_takes_orders(stage);
    const UnitId subject = stage->outlook->subject;
    Text text = {0};
    box.h -= TERRAIN_HEIGHT;
    widget_panel(&app->canvas, box, 0);
    Column column = {&app->canvas, box_inset(box, 14)};
    const bool studies_unit =
        subject != NO_UNIT &&
        (shown->slot == NO_SLOT || (stage->outlook->outcome.is_known &&
                                    battle_unit(stage->battle, subject)->cell == shown->cursor));
    if (looks && hint_is_shown(&stage->hint)) {
        draw_hint(&column, app, stage, &text);
    } else if (looks && studies_unit) {
        draw_unit(&column, app, stage, subject, &text);
    } else if (looks && shown->slot != NO_SLOT) {
        draw_ability(&column, stage, &text);
    } else if (looks && shown->selected != NO_UNIT) {
        draw_unit(&column, app, stage, shown->selected, &text);
    } else {
        draw_brief(&column, app, stage, &text);
    }
    draw_terrain(&app->canvas, stage,
                 (Box){box.x + 4, box.y + box.h + 10, box.w - 4, TERRAIN_HEIGHT}, &text);
    text_free(&text);
}
