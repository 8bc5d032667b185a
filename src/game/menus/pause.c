#include "game/menus/pause.h"

#include "game/menus/menus.h"
#include "game/saves/saves.h"

enum { RESUME, RESTART, WITHDRAW, SETTINGS, LEAVE, QUIT, SAVE, LOAD };

typedef struct {
    Pause pause;
    bool has_saved;
} Menu;

void pause_leave_play(App *app) {
    app_pop_to(app, app->depth - 2);
    app_set_caption(app, "");
}

static void note_saved(App *app, void *state) {
    (void)app;
    ((Menu *)state)->has_saved = true;
}

static void handle(App *app, void *state, Input input) {
    const Pause *pause = &((const Menu *)state)->pause;
    if (input_goes_back(input) || input.action == ACTION_MENU) {
        app_pop(app);
    }
    if (input.action != ACTION_CHOOSE) {
        return;
    }
    switch (input.value) {
    case RESTART:
        pause->restart(app, pause->play);
        break;
    case WITHDRAW:
        pause->withdraw(app, pause->play);
        break;
    case SAVE:
        naming_open(app, &app->archive.present, SHELF_SAVES, note_saved, state);
        break;
    case LOAD:
        shelves_open_saves(app);
        break;
    case SETTINGS:
        settings_page_open(app);
        break;
    case LEAVE:
        pause_leave_play(app);
        break;
    case QUIT:
        app_pop_to(app, 0);
        break;
    default:
        app_pop(app);
        break;
    }
}

static void draw_shortcuts(App *app, const Pause *pause, Box box) {
    for (int i = 0; i < pause->shortcut_count; i++) {
        const Shortcut *shortcut = &pause->shortcuts[i];
        const float y = box.y + box.h * ((float)i + 0.5F) / (float)pause->shortcut_count;
        type_line(&app->canvas, (Vec){box.x + 62, y},
                  (Type){FACE_BOLD, 14, GOLD, .align = ALIGN_RIGHT},
                  input_prompt(&app->controls, shortcut->action, shortcut->value));
        type_line(&app->canvas, (Vec){box.x + 76, y}, (Type){FACE_PLAIN, 14, .colour = MIST},
                  shortcut->meaning);
    }
}

static void draw_menu(App *app, void *state) {
    const Menu *menu = state;
    const Pause *pause = &menu->pause;
    const int extra_rows = (pause->restart != NULL) + (pause->withdraw != NULL);
    const Box panel =
        widget_dialog(&app->canvas, 660, 390 + 56 * (float)extra_rows, "Paused", PAPER);
    Box row = {panel.x + 32, panel.y + 88, 310, 46};
    Text text = {0};
    widget_choice(app, row, (Button){"Resume", choice(RESUME), .is_primary = true});
    row.y += 56;
    if (pause->restart != NULL) {
        widget_choice(
            app, row,
            (Button){text_set(&text, "Restart the %s", pause->noun), .input = choice(RESTART)});
        row.y += 56;
    }
    if (pause->withdraw != NULL) {
        widget_choice(app, row, (Button){"Withdraw to the map", .input = choice(WITHDRAW)});
        row.y += 56;
    }
    widget_choice(app, (Box){row.x, row.y, 150, row.h},
                  (Button){menu->has_saved ? "Saved" : "Save", choice(SAVE),
                           .lit = menu->has_saved ? MINT : 0});
    widget_choice(app, (Box){row.x + 160, row.y, 150, row.h},
                  (Button){"Load", .input = choice(LOAD)});
    row.y += 56;
    widget_choice(app, row, (Button){"Settings", .input = choice(SETTINGS)});
    row.y += 56;
    widget_choice(app, row,
                  (Button){text_set(&text, "Leave the %s", pause->noun), .input = choice(LEAVE)});
    row.y += 56;
    widget_choice(app, row, (Button){"Quit the game", .input = choice(QUIT)});
    draw_shortcuts(app, pause, (Box){panel.x + 366, panel.y + 88, 270, panel.h - 120});
    text_free(&text);
}

void pause_open(App *app, Pause pause) {
    static const ScreenType MENU = {handle, NULL, draw_menu, free, true};
    Menu *menu = memory_alloc(1, sizeof *menu);
    menu->pause = pause;
    app_push(app, &MENU, menu);
}
