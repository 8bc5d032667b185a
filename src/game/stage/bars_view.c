/* The bars above and below the board. */
#include "game/menus/pause.h"
#include "game/stage/siege_views.h"
#include "gravesight/base/numbers.h"
#include "gravesight/battle/goals.h"

enum { MANY_TURNS = 50 };

static void draw_goals(Canvas *canvas, const Stage *stage, float x, float width) {
    const Battle *battle = stage->battle;
    Text text = {0};
    text_append(&text, "Turn %d", stage->show->turn);
    const int last = battle->goal.number > 0 ? battle->goal.number : battle->turn_limit;
    if (last <= MANY_TURNS || last - battle->turn < 10) {
        text_append(&text, " of %d", last);
    }
    const int wards_fail_on = battle->sanctums[SIDE_PLAYER].wards_fail_on;
    if (wards_fail_on > battle->turn && last > wards_fail_on) {
        text_set(&text, "Turn %d, wards fail on %d", stage->show->turn, wards_fail_on);
    }
    text_append(&text, "   ·   ");
    goal_describe(battle, &battle->goal, &text);
    type_line(canvas, (Vec){x, battle->bonus_count > 0 ? 25 : 36},
              (Type){FACE_BOLD, 16, PAPER, ALIGN_LEFT, width}, text_string(&text));
    for (int i = 0; i < battle->bonus_count; i++) {
        const BonusState state = battle_bonus_state(battle, &battle->bonuses[i]);
        const Type type = {FACE_PLAIN, 13, state == BONUS_FAILED ? DUSK : MIST, ALIGN_LEFT,
                           width / (float)battle->bonus_count - 24};
        text_clear(&text);
        goal_describe(battle, &battle->bonuses[i], &text);
        art_draw(canvas, state == BONUS_MET ? "marks/star" : "marks/star-empty",
                 (Box){x, 40, 16, 16});
        const float taken = type_line(canvas, (Vec){x + 20, 48}, type, text_string(&text));
        if (state == BONUS_FAILED) {
            canvas_fill(canvas, (Box){x + 20, 48, taken, 1}, DUSK);
        }
        x += taken + 34;
    }
    text_free(&text);
}

void view_top_bar(App *app, const Stage *stage) {
    Canvas *canvas = &app->canvas;
    const Box board = view_board_box(canvas);
    const bool is_thinking = stage->hint.is_wanted && stage->hint.thinker.is_started;
    const struct {
        float width;
        Button button;
    } buttons[] = {
        {88, {stage->is_watched ? "Back" : "Menu", .input = {ACTION_MENU, 0, 0}}},
        {84,
         {is_thinking ? "Thinking" : "Hint",
          {ACTION_HINT, 0, 0},
          .is_disabled = !stage_takes_orders(stage),
          .lit = hint_is_shown(&stage->hint) || is_thinking ? MINT : 0}},
        {74, {"Why", {ACTION_WHY, 0, 0}, .lit = stage->shows_why ? LILAC : 0}},
        {90, {"Threats", {ACTION_THREAT, 0, 0}, .lit = stage->intent.wants_threats ? BLOOD : 0}},
        {100,
         {"Foresight", {ACTION_FORESIGHT, 0, 0}, .lit = stage->intent.wants_foresight ? FLAME : 0}},
    };
    float right = board.x + board.w;
    for (int i = 0; i < (stage->is_watched ? 1 : COUNT_OF(buttons)); i++) {
        widget_button(app, (Box){right - buttons[i].width, 17, buttons[i].width, 38},
                      buttons[i].button);
        right -= buttons[i].width + 6;
    }
    const float title =
        type_line(canvas, (Vec){EDGE + 2, 36}, (Type){FACE_TITLE, 26, PAPER, ALIGN_LEFT, 330},
                  stage->match.def.entry.title);
    const float left = fmaxf(board.x, EDGE + title + 30);
    draw_goals(canvas, stage, left, right - left - 4);
}

/* A pointer needs no telling: it clicks what it sees. */
static void draw_prompts(App *app, const Stage *stage, Vec at) {
    const Controls *controls = &app->controls;
    const Shortcut shortcuts[] = {
        {ACTION_CONFIRM, 0, stage->intent.slot == NO_SLOT ? "Move or pick" : "Cast"},
        {ACTION_NEXT_ABILITY, 0, "Next spell"},
        {ACTION_NEXT_UNIT, 0, "Next mage"},
        {ACTION_CANCEL, 0,
         battle_is_siege(stage->battle) && stage->intent.slot == NO_SLOT ? "Let go, to move mana"
                                                                         : "Cancel"},
    };
    for (int i = 0; i < COUNT_OF(shortcuts) && controls->device != DEVICE_MOUSE; i++) {
        at.x += 6 + type_line(&app->canvas, at, (Type){FACE_BOLD, 13, .colour = GOLD},
                              input_prompt(controls, shortcuts[i].action, 0));
        at.x += 18 + type_line(&app->canvas, at, (Type){FACE_PLAIN, 13, .colour = MIST},
                               shortcuts[i].meaning);
    }
}

static bool anyone_can_act(const Battle *battle) {
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (battle_check_actor(battle, id) == ACCEPTED && battle_unit(battle, id)->ap > 0) {
            return true;
        }
    }
    return false;
}

static void draw_guidance(App *app, const Stage *stage, Box box) {
    const bool by_mouse = app->controls.device == DEVICE_MOUSE;
    const Battle *battle = stage->battle;
    Text first = {0};
    const char *second = "";
    if (battle_is_over(battle)) {
        text_clear(&first);
    } else if (!stage_takes_orders(stage)) {
        text_set(&first, "The %s are moving.", stage->show->side == SIDE_PLAYER ? "mages" : "foes");
    } else if (!anyone_can_act(battle)) {
        text_set(&first, "Nobody has AP left. End the turn, or undo.");
    } else if (hint_is_shown(&stage->hint)) {
        text_set(&first, "The board previews the hint's next step. Follow it, or go your own way.");
    } else if (by_mouse) {
        text_set(&first, "Click a mage, then a tile to move or a spell to cast.");
    } else {
        text_set(&first, "%s picks a mage, %s a spell, and %s confirms.",
                 input_prompt(&app->controls, ACTION_NEXT_UNIT, 0),
                 input_prompt(&app->controls, ACTION_NEXT_ABILITY, 0),
                 input_prompt(&app->controls, ACTION_CONFIRM, 0));
    }
    if (stage_takes_orders(stage) && stage->intent.wants_foresight &&
        !hint_is_shown(&stage->hint)) {
        second = bot_is_foreseeable(stage->match.bots[side_other(battle->side)])
                     ? "Dashes show just what the ghosts will do next. Orange ones end in harm."
                     : "This foe makes its own plans. Stripes show the tiles that it can hit.";
    }
    type_line(&app->canvas, (Vec){box.x + 2, box.y + 21},
              (Type){FACE_BOLD, 16, PAPER, ALIGN_LEFT, box.w}, text_string(&first));
    type_line(&app->canvas, (Vec){box.x + 2, box.y + 45},
              (Type){FACE_PLAIN, 14, MIST, ALIGN_LEFT, box.w}, second);
    text_free(&first);
}

void view_bottom_bar(App *app, const Stage *stage) {
    const Box board = view_board_box(&app->canvas);
    const float right = board.x + board.w;
    const float top = app->canvas.height - 84;
    const bool takes_orders = stage_takes_orders(stage);
    widget_button(app, (Box){right - 172, top + 7, 172, 50},
                  (Button){takes_orders ? "End turn" : "Skip",
                           {ACTION_END_TURN, 0, 0},
                           .is_primary = takes_orders,
                           .is_disabled = battle_is_over(stage->battle)});
    widget_button(app, (Box){right - 264, top + 10, 82, 44},
                  (Button){"Redo",
                           {ACTION_REDO, 0, 0},
                           .is_disabled = !takes_orders || !history_can_redo(&stage->history)});
    widget_button(app, (Box){right - 354, top + 10, 82, 44},
                  (Button){"Undo",
                           {ACTION_UNDO, 0, 0},
                           .is_disabled = !takes_orders || !history_can_undo(&stage->history)});

    const Box room = {board.x, top, board.w - 360, 64};
    if (stage->intent.selected != NO_UNIT) {
        view_abilities(app, stage, room);
        draw_prompts(app, stage, (Vec){room.x + 2, room.y - 11});
    } else if (takes_orders && stage->battle->sanctums[stage->battle->side].most_hearts > 0) {
        view_mana_bar(app, stage, room);
    } else {
        draw_guidance(app, stage, room);
    }
}
