/* Rebinding: a card for each action, and a dialog that waits for its new key. */
#include "game/kit/settings.h"
#include "game/menus/menus.h"

enum { COLUMNS = 3, RESET = -1 };

typedef struct {
    int binding; /* the one last chosen */
    int swapped; /* the one that gave up its key to it, or NO_BINDING */
    bool is_refused;
    Text news;
} KeysPage;

static void stop_waiting(App *app) {
    app->controls.wants_key = false;
    app_pop(app);
}

static void bind_key(App *app, KeysPage *page, SDL_Keycode key) {
    Keymap *keymap = &app->preferences.keymap;
    page->swapped = keymap_bind(keymap, page->binding, key);
    text_set(&page->news, "%s is now on %s.", BINDINGS[page->binding].title, key_label(key));
    if (page->swapped != NO_BINDING) {
        text_append(&page->news, " %s had that key, and takes %s in exchange.",
                    BINDINGS[page->swapped].title, key_label(keymap_key(keymap, page->swapped)));
    }
    settings_changed(app);
}

static void handle_waiting(App *app, void *state, Input input) {
    KeysPage *page = state;
    if (input.action == ACTION_KEY && key_can_be_bound(input.value)) {
        bind_key(app, page, input.value);
        audio_play(&app->audio, "select");
        stop_waiting(app);
    } else if (input.action == ACTION_KEY) {
        page->is_refused = true;
        audio_play(&app->audio, "refuse");
    } else if (input_goes_back(input)) {
        stop_waiting(app);
    }
}

static void draw_waiting(App *app, void *state) {
    const KeysPage *page = state;
    const Box panel = widget_dialog(&app->canvas, 480, 204, BINDINGS[page->binding].title, PAPER);
    const float middle = box_centre(panel).x;
    type_line(&app->canvas, (Vec){middle, panel.y + 94},
              (Type){FACE_PLAIN, 17, page->is_refused ? PEACH : MIST, .align = ALIGN_CENTRE},
              page->is_refused ? "That key cannot be used. Press another."
                               : "Press the key for it.");
    widget_button(app, box_around((Vec){middle, panel.y + 154}, 160, 44),
                  (Button){"Cancel", .input = {ACTION_CANCEL, 0, 0}});
}

static void handle(App *app, void *state, Input input) {
    static const ScreenType WAITING = {handle_waiting, NULL, draw_waiting, NULL, true};
    KeysPage *page = state;
    if (input_goes_back(input)) {
        app_pop(app);
    } else if (input.action == ACTION_CHOOSE && input.value == RESET) {
        app->preferences.keymap = (Keymap){0};
        page->swapped = NO_BINDING;
        text_set(&page->news, "Every key is as it was at first.");
        settings_changed(app);
    } else if (input.action == ACTION_CHOOSE) {
        page->binding = input.value;
        page->is_refused = false;
        app->controls.wants_key = true;
        app_push(app, &WAITING, page);
    }
}

static void draw_card(App *app, const KeysPage *page, int binding, Box box) {
    Canvas *canvas = &app->canvas;
    const SDL_Keycode key = keymap_key(&app->preferences.keymap, binding);
    const bool is_hot = hotspots_add(&app->hotspots, &app->controls,
                                     (Hotspot){box, choice(binding), HOTSPOT_CHOICE});
    const Colour edge = binding == page->swapped ? PEACH : 0;
    const float middle = box_centre(box).y;
    widget_panel(canvas, box, is_hot ? GOLD : edge);
    type_line(canvas, (Vec){box.x + 16, middle}, (Type){FACE_PLAIN, 15, .colour = MIST},
              BINDINGS[binding].title);
    type_line(canvas, (Vec){box.x + box.w - 16, middle},
              (Type){FACE_BOLD, 15, key == BINDINGS[binding].key ? PAPER : GOLD, ALIGN_RIGHT, 180},
              key_label(key));
}

static void draw(App *app, void *state) {
    const KeysPage *page = state;
    const Box room = menu_page(app, "Keys", "Back");
    int count = 0;
    while (BINDINGS[count].name != NULL) {
        count++;
    }
    /* The button that resets them takes one more place. */
    const int rows = count / COLUMNS + 1;
    const Vec pitch = {(room.w + 16) / COLUMNS, (room.h - 44) / (float)rows};
    for (int i = 0; i <= count; i++) {
        const int column = i / rows;
        const Box box = {room.x + pitch.x * (float)column, room.y + pitch.y * (float)(i % rows),
                         pitch.x - 16, pitch.y - 7};
        if (i < count) {
            draw_card(app, page, i, box);
        } else {
            widget_choice(app, box, (Button){"Reset every key", .input = choice(RESET)});
        }
    }
    type_line(&app->canvas, (Vec){room.x, room.y + room.h - 16},
              (Type){FACE_BOLD, 16, page->swapped != NO_BINDING ? PEACH : MIST, ALIGN_LEFT, room.w},
              text_string(&page->news));
}

static void close_page(void *state) {
    KeysPage *page = state;
    text_free(&page->news);
    free(page);
}

void keys_page_open(App *app) {
    static const ScreenType KEYS = {handle, NULL, draw, close_page, false};
    KeysPage *page = memory_alloc(1, sizeof *page);
    page->swapped = NO_BINDING;
    text_set(&page->news, "Choose an action, then press its new key. Esc always cancels.");
    app_push(app, &KEYS, page);
}
