/* The dialogs that interrupt a battle: the menu, and the warning before a mage is left to die. */
#include "game/menus/pause.h"
#include "game/stage/views.h"

enum { RESUME, END_ANYWAY };

static const Shortcut SHORTCUTS[] = {
    {ACTION_NEXT_UNIT, 0, "Next mage"},
    {ACTION_NEXT_ABILITY, 0, "Next spell"},
    {ACTION_CONFIRM, 0, "Move or cast at the cursor"},
    {ACTION_CANCEL, 0, "Cancel"},
    {ACTION_UNDO, 0, "Undo"},
    {ACTION_REDO, 0, "Redo"},
    {ACTION_END_TURN, 0, "End the turn, or skip theirs"},
    {ACTION_FORESIGHT, 0, "Foresight"},
    {ACTION_THREAT, 0, "Tiles that the ghosts can hit"},
    {ACTION_HINT, 0, "Suggest a turn"},
    {ACTION_ZOOM, 1, "Zoom in"},
    {ACTION_ZOOM, -1, "Zoom out"},
    {ACTION_WHY, 0, "A ghost's reasoning"},
};

static void restart(App *app, const void *state) {
    const Stage *stage = state;
    stage_replace(app, stage->match);
}

static void withdraw(App *app, const void *state) {
    stage_finish(app, state);
}

void stage_open_pause(App *app, Stage *stage) {
    pause_open(
        app, (Pause){"battle", SHORTCUTS, COUNT_OF(SHORTCUTS), restart, stage,
                     stage_can_finish(stage) && !battle_is_over(stage->battle) ? withdraw : NULL});
}

static void handle_warning(App *app, void *state, Input input) {
    const bool is_chosen = input.action == ACTION_CHOOSE;
    if (input.action == ACTION_END_TURN || (is_chosen && input.value == END_ANYWAY)) {
        app_pop(app);
        stage_end_turn(app, state);
    } else if (is_chosen || input_goes_back(input) || input.action == ACTION_MENU) {
        app_pop(app);
    }
}

static void draw_warning(App *app, void *state) {
    const Stage *stage = state;
    Canvas *canvas = &app->canvas;
    const UnitDef *doomed = battle_unit_def(stage->battle, stage_doomed_unit(stage));
    Text text = {0};
    const Box panel = widget_dialog(canvas, 500, 262,
                                    text_set(&text, "%s will fall", doomed->entry.title), BLOOD);
    art_draw(canvas, view_unit_art(canvas, doomed), (Box){panel.x + 36, panel.y + 80, 92, 92});
    type_paragraph(
        canvas, (Vec){panel.x + 146, panel.y + 96}, (Type){FACE_PLAIN, 16, MIST, ALIGN_LEFT, 320},
        "Foresight shows it, if you end the turn now. You can still undo, and try another way.");
    widget_choice(app, (Box){panel.x + 28, panel.y + 190, 214, 46},
                  (Button){"Go back", choice(RESUME), .is_primary = true});
    widget_choice(app, (Box){panel.x + 258, panel.y + 190, 214, 46},
                  (Button){"End the turn anyway", .input = choice(END_ANYWAY)});
    text_free(&text);
}

void stage_open_warning(App *app, Stage *stage) {
    static const ScreenType WARNING = {handle_warning, NULL, draw_warning, NULL, true};
    app_push(app, &WARNING, stage);
}
