/* The dialogs that interrupt a battle: the menu, and the warning before a mage is left to die. */
#include "game/stage/views.h"

enum { RESUME, RESTART, SPEED, SOUND, LEAVE, QUIT, END_ANYWAY };
enum { FASTEST = 4 };

static void handle(App *app, void *state, Input input) {
    Stage *stage = state;
    if (input_goes_back(input) || input.action == ACTION_MENU) {
        app_pop(app);
    }
    if (input.action != ACTION_CHOOSE) {
        return;
    }
    switch (input.value) {
    case RESTART:
        stage_replace(app, stage->match);
        break;
    case SPEED:
        app->preferences.speed =
            1 + widget_stepped(app->preferences.speed - 1, input.step, FASTEST);
        break;
    case SOUND:
        app_send(app, (Input){ACTION_MUTE, 0, 0});
        break;
    case LEAVE:
        stage_leave(app);
        break;
    case QUIT:
        app_pop_to(app, 0);
        break;
    case END_ANYWAY:
        app_pop(app);
        stage_end_turn(app, stage);
        break;
    default:
        app_pop(app);
        break;
    }
}

static void draw_controls(App *app, Box box) {
    static const struct {
        Action action;
        int value;
        const char *meaning;
    } ROWS[] = {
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
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const float y = box.y + box.h * ((float)i + 0.5F) / COUNT_OF(ROWS);
        type_line(&app->canvas, (Vec){box.x + 62, y},
                  (Type){FACE_BOLD, 14, GOLD, .align = ALIGN_RIGHT},
                  input_prompt(&app->controls, ROWS[i].action, ROWS[i].value));
        type_line(&app->canvas, (Vec){box.x + 76, y}, (Type){FACE_PLAIN, 14, .colour = MIST},
                  ROWS[i].meaning);
    }
}

static void draw_menu(App *app, void *state) {
    (void)state;
    const Box panel = widget_dialog(&app->canvas, 660, 446, "Paused", PAPER);
    Box row = {panel.x + 32, panel.y + 88, 310, 46};
    Text speed = {0};
    widget_choice(app, row, (Button){"Resume", choice(RESUME), .is_primary = true});
    row.y += 56;
    widget_choice(app, row, (Button){"Restart the battle", .input = choice(RESTART)});
    row.y += 56;
    widget_stepper(app, row, "Animation", text_set(&speed, "%d× speed", app->preferences.speed),
                   choice(SPEED));
    row.y += 56;
    widget_stepper(app, row, "Sound", app->audio.is_muted ? "Off" : "On", choice(SOUND));
    row.y += 56;
    widget_choice(app, row, (Button){"Leave the battle", .input = choice(LEAVE)});
    row.y += 56;
    widget_choice(app, row, (Button){"Quit the game", .input = choice(QUIT)});
    draw_controls(app, (Box){panel.x + 366, panel.y + 88, 270, 326});
    text_free(&speed);
}

void stage_open_pause(App *app, Stage *stage) {
    static const ScreenType MENU = {handle, NULL, draw_menu, NULL, true};
    app_push(app, &MENU, stage);
}

static void handle_warning(App *app, void *state, Input input) {
    handle(app, state, input.action == ACTION_END_TURN ? choice(END_ANYWAY) : input);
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
