/* What each input means in a battle. */
#include "game/stage/siege_outlook.h"
#include "game/stage/views.h"

static Cell cell_under_pointer(const App *app, const Stage *stage) {
    const Vec pointer = app->controls.pointer;
    const Vec world = camera_to_world(&stage->camera, pointer);
    const Point point = {(int)floorf(world.x), (int)floorf(world.y)};
    return box_contains(stage->camera.view, pointer) && grid_contains(stage->battle->grid, point) &&
                   hotspots_at(&app->hotspots, pointer) == NULL
               ? grid_cell(stage->battle->grid, point)
               : NO_CELL;
}

static void put_cursor(const App *app, Stage *stage, Cell cell) {
    if (app->controls.device != DEVICE_MOUSE) {
        stage->intent.cursor = cell;
    }
    camera_follow(&stage->camera, tile_centre(stage->battle->grid, cell));
}

static void select_unit(App *app, Stage *stage, UnitId id) {
    stage->intent.selected = id;
    stage->intent.slot = NO_SLOT;
    audio_play_or(&app->audio, battle_unit_def(stage->battle, id)->entry.sound, "select");
}

void stage_select_next(App *app, Stage *stage) {
    const Battle *battle = stage->battle;
    for (int i = 0; i < battle->unit_count; i++) {
        const UnitId id = (stage->intent.selected + i) % battle->unit_count + 1;
        if (battle_check_actor(battle, id) == ACCEPTED && battle_unit(battle, id)->ap > 0) {
            select_unit(app, stage, id);
            put_cursor(app, stage, battle_unit(battle, id)->cell);
            return;
        }
    }
}

static void step_cursor(const App *app, Stage *stage, int direction) {
    const Grid grid = stage->battle->grid;
    const Cell from = stage->intent.cursor;
    const Vec middle = stage->camera.centre;
    const Cell to = from != NO_CELL ? grid_neighbour(grid, from, direction)
                                    : grid_cell(grid, (Point){(int)middle.x, (int)middle.y});
    if (grid_has_cell(grid, to)) {
        put_cursor(app, stage, to);
    }
}

/* Starts the cursor on the nearest unit that the ability is likely meant for. */
static void aim_at_likely_target(const App *app, Stage *stage, int slot) {
    const Battle *battle = stage->battle;
    const UnitId user = stage->intent.selected;
    const Cell from = battle_unit(battle, user)->cell;
    const AbilityDef *ability = battle_ability(battle, user, slot);
    const Side side =
        ability->heal > 0 || ability->recalls ? battle->side : side_other(battle->side);
    int nearest = FLOOD_FAR;
    for (UnitId id = 1; id <= battle->unit_count && app->controls.device != DEVICE_MOUSE; id++) {
        const Cell cell = battle_unit(battle, id)->cell;
        if (battle_fights_for(battle, id, side) &&
            grid_distance(battle->grid, from, cell) < nearest &&
            battle_check_aim(battle, user, slot, cell) == ACCEPTED) {
            nearest = grid_distance(battle->grid, from, cell);
            put_cursor(app, stage, cell);
        }
    }
}

static void arm(App *app, Stage *stage, int slot) {
    Intent *intent = &stage->intent;
    const Refusal refusal = battle_check_ready(stage->battle, intent->selected, slot);
    if (slot == intent->slot || slot == NO_SLOT) {
        intent->slot = NO_SLOT;
    } else if (refusal != ACCEPTED) {
        stage_refuse(app, stage, refusal_text(refusal));
    } else {
        intent->slot = slot;
        audio_play(&app->audio, "select");
        aim_at_likely_target(app, stage, slot);
    }
}

/* NO_SLOT after the last, which is back to moving. */
static int next_ready_slot(const Stage *stage) {
    for (int slot = stage->intent.slot + 1;
         slot < battle_slot_count(stage->battle, stage->intent.selected); slot++) {
        if (battle_check_ready(stage->battle, stage->intent.selected, slot) == ACCEPTED) {
            return slot;
        }
    }
    return NO_SLOT;
}

static void choose_ability(App *app, Stage *stage, Input input) {
    if (stage->intent.selected == NO_UNIT) {
        stage_select_next(app, stage);
    }
    if (stage->intent.selected == NO_UNIT) {
        stage_refuse(app, stage, "nobody has AP left");
        return;
    }
    arm(app, stage, input.action == ACTION_ABILITY ? input.value : next_ready_slot(stage));
}

static void choose_unit(App *app, Stage *stage, UnitId id) {
    Intent *intent = &stage->intent;
    if (battle_check_actor(stage->battle, id) != ACCEPTED) {
        intent->pinned = intent->pinned == id ? NO_UNIT : id;
        audio_play_or(&app->audio, battle_unit_def(stage->battle, id)->entry.sound, "select");
    } else {
        select_unit(app, stage, id);
    }
}

static void give_mana(App *app, Stage *stage, UnitId sigil, int mana) {
    stage_order(app, stage, outlook_mana_order(stage->battle, sigil, mana));
}

/* With no mage picked, each choice of a sigil adds mana, and one past full empties it. */
static void add_mana(App *app, Stage *stage, UnitId sigil) {
    const int held = battle_unit(stage->battle, sigil)->next_mana;
    give_mana(app, stage, sigil, (held + 1) % (battle_sigil(stage->battle, sigil)->most_mana + 1));
}

/* The order given is the one that was previewed. */
static void give_previewed(App *app, Stage *stage) {
    stage_look(app, stage);
    const Command order = stage->outlook->order;
    if (stage->outlook->refusal != ACCEPTED) {
        stage_refuse(app, stage, refusal_text(stage->outlook->refusal));
        return;
    }
    if (stage->outlook->lead.unit != NO_UNIT) {
        stage_order(app, stage, stage->outlook->lead);
    }
    stage_order(app, stage, order);
}

static void choose_tile(App *app, Stage *stage) {
    const Intent *intent = &stage->intent;
    const UnitId there = battle_occupant(stage->battle, intent->cursor);
    if (intent->cursor == NO_CELL) {
        /* Keys and pads have no cursor until something is picked. */
        if (app->controls.device != DEVICE_MOUSE) {
            stage_select_next(app, stage);
        }
        return;
    }
    const bool is_own_sigil = there != NO_UNIT && battle_sigil(stage->battle, there) != NULL &&
                              battle_side_of(stage->battle, there) == stage->battle->side;
    if (is_own_sigil && intent->selected == NO_UNIT && app->controls.device != DEVICE_MOUSE) {
        add_mana(app, stage, there);
    } else if (is_own_sigil && intent->selected == NO_UNIT) {
        stage_refuse(app, stage, "pick a mage first, and then the sigil for it to man");
    } else if (intent->slot == NO_SLOT && there != NO_UNIT && !is_own_sigil) {
        choose_unit(app, stage, there);
    } else if (intent->selected != NO_UNIT) {
        give_previewed(app, stage);
    } else {
        stage->intent.pinned = NO_UNIT;
    }
}

/* Lets go of one thing. Returns false if nothing was held. */
static bool cancel(Stage *stage) {
    Intent *intent = &stage->intent;
    if (intent->slot != NO_SLOT) {
        intent->slot = NO_SLOT;
    } else if (hint_is_shown(&stage->hint)) {
        hint_dismiss(&stage->hint);
    } else if (intent->selected != NO_UNIT || intent->pinned != NO_UNIT) {
        intent->selected = NO_UNIT;
        intent->pinned = NO_UNIT;
    } else {
        return false;
    }
    return true;
}

UnitId stage_doomed_unit(const Stage *stage) {
    const Battle *battle = stage->battle;
    const Future *forecast = &stage->outlook->forecast;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (battle_fights_for(battle, id, battle->side) && future_fate(forecast, id)->dies &&
            (battle_unit_def(battle, id)->is_mage || id == battle->goal.unit ||
             (battle_sigil(battle, id) != NULL &&
              forecast->battle->sanctums[battle->side].hearts == 0))) {
            return id;
        }
    }
    return NO_UNIT;
}

static void ask_to_end_turn(App *app, Stage *stage) {
    stage->intent.selected = NO_UNIT;
    stage->intent.slot = NO_SLOT;
    stage_look(app, stage);
    if (stage_doomed_unit(stage) != NO_UNIT) {
        stage_open_warning(app, stage);
    } else {
        stage_end_turn(app, stage);
    }
}

/* The first time shows the hint; after that, each plays its next step. */
static void use_hint(App *app, Stage *stage) {
    Hint *hint = &stage->hint;
    if (!hint_is_shown(hint)) {
        stage->intent.selected = NO_UNIT;
        stage->intent.slot = NO_SLOT;
        hint_ask(hint, stage->battle, stage->match.bots);
    } else if (hint->steps.items[hint->next].order.kind == COMMAND_END_TURN) {
        ask_to_end_turn(app, stage);
    } else {
        stage_order(app, stage, hint->steps.items[hint->next].order);
        stage->intent.selected = NO_UNIT;
    }
}

/* It opens on the first, and closes after the last. */
static void turn_why_page(App *app, Stage *stage) {
    const bool has_more = stage->shows_why && stage_takes_orders(stage) &&
                          stage->why_page + 1 < view_why_page_count(app, stage);
    stage->why_page = has_more ? stage->why_page + 1 : 0;
    stage->shows_why = has_more || !stage->shows_why;
}

/* Input that only changes the view, and so works at any time. Returns false for any other. */
static bool handle_view(App *app, Stage *stage, Input input) {
    Camera *camera = &stage->camera;
    if (camera_steer(camera, &app->canvas, &app->controls, input)) {
        return true;
    }
    switch (input.action) {
    case ACTION_DROP:
        /* On a map that does not scroll, it was a click with an unsteady hand. */
        return camera_scrolls(camera);
    case ACTION_STEP:
        step_cursor(app, stage, input.value);
        return true;
    case ACTION_FORESIGHT:
        stage->intent.wants_foresight = !stage->intent.wants_foresight;
        return true;
    case ACTION_THREAT:
        stage->intent.wants_threats = !stage->intent.wants_threats;
        return true;
    case ACTION_WHY:
        turn_why_page(app, stage);
        return true;
    case ACTION_CANCEL:
    case ACTION_MENU:
        if (input.action == ACTION_MENU || !cancel(stage)) {
            stage_open_pause(app, stage);
        }
        return true;
    default:
        return input.action == ACTION_POINT || input.action == ACTION_PRESS;
    }
}

static void handle_order(App *app, Stage *stage, Input input) {
    switch (input.action) {
    case ACTION_CLICK:
    case ACTION_DROP:
    case ACTION_CONFIRM:
        choose_tile(app, stage);
        break;
    case ACTION_BACK:
        cancel(stage);
        break;
    case ACTION_CHOOSE:
        if (input.step > 0) {
            give_mana(app, stage, input.value, input.step - 1);
            break;
        }
        choose_unit(app, stage, input.value);
        put_cursor(app, stage, battle_unit(stage->battle, input.value)->cell);
        break;
    case ACTION_NEXT_UNIT:
        stage_select_next(app, stage);
        break;
    case ACTION_ABILITY:
    case ACTION_NEXT_ABILITY:
        choose_ability(app, stage, input);
        break;
    case ACTION_UNDO:
        stage_undo(app, stage);
        break;
    case ACTION_REDO:
        stage_redo(app, stage);
        break;
    case ACTION_HINT:
        use_hint(app, stage);
        break;
    case ACTION_END_TURN:
        ask_to_end_turn(app, stage);
        break;
    default:
        break;
    }
}

void stage_handle(App *app, void *state, Input input) {
    Stage *stage = state;
    const bool only_viewed = handle_view(app, stage, input);
    if (app->controls.device == DEVICE_MOUSE) {
        stage->intent.cursor = cell_under_pointer(app, stage);
    }
    if (only_viewed) {
        return;
    }
    /* Input during a bot's turn skips to the end of it and then counts as usual, except that
     * skipping must not end the next turn too. */
    if (!stage_takes_orders(stage)) {
        stage_skip(app, stage);
        if (input.action == ACTION_END_TURN || !stage_takes_orders(stage)) {
            return;
        }
    }
    handle_order(app, stage, input);
}
