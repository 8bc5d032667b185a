/* The dialog that names a save or a replay: by typing, or from names that it offers. */
#include "game/kit/alert.h"
#include "game/saves/saves.h"
#include "gravesight/base/files.h"

enum { SAVE, ANOTHER, CANCEL };
enum { NUMBERED_SLOTS = 5 };

typedef struct {
    App *app;
    Save save;
    Shelf shelf;
    void (*done)(App *app, void *state);
    void *state;
    Text name;
    int offer;       /* 0 for the game's own name, and then the numbered slots */
    bool is_offered; /* so typing replaces it */
    bool is_taken;
} Naming;

static const char *path_of(const Naming *naming, Text *path) {
    return shelf_path(text_string(&naming->app->archive.root), naming->shelf,
                      text_string(&naming->name), path);
}

static void look_up(Naming *naming) {
    Text path = {0};
    naming->is_taken = file_exists(path_of(naming, &path));
    text_free(&path);
}

static bool continues_letter(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static void keep_letters(Text *text, int most) {
    for (int i = 0; i < text->count; i++) {
        if (!continues_letter(text->items[i]) && most-- == 0) {
            text->count = i;
            text->items[i] = '\0';
        }
    }
}

static void offer_name(Naming *naming) {
    naming->is_offered = true;
    if (naming->offer > 0) {
        text_set(&naming->name, "Slot %d", naming->offer);
        look_up(naming);
        return;
    }
    Arena arena = {0};
    const SaveLabel label = save_label(&naming->save, &arena);
    naming->is_taken = true;
    for (int number = 1; naming->is_taken; number++) {
        text_set(&naming->name, "%s", label.title);
        keep_letters(&naming->name, MAX_NAME_LETTERS - 6);
        text_append(&naming->name, " %d", number);
        look_up(naming);
    }
    arena_free(&arena);
}

static void edit(Naming *naming, Input input) {
    Text *name = &naming->name;
    if (naming->is_offered) {
        text_clear(name);
        naming->is_offered = false;
    }
    if (input.action == ACTION_TYPE) {
        text_append(name, "%s", naming->app->controls.typed);
        keep_letters(name, MAX_NAME_LETTERS);
    }
    while (input.action == ACTION_ERASE && name->count > 0) {
        const char last = name->items[--name->count];
        name->items[name->count] = '\0';
        if (!continues_letter(last)) {
            break;
        }
    }
    look_up(naming);
}

static void write_file(App *app, void *state) {
    const Naming *naming = state;
    Text path = {0};
    Text reason = {0};
    if (archive_has_folder(&app->archive, &reason) &&
        save_store(path_of(naming, &path), &naming->save, &reason)) {
        app_pop(app);
        audio_play(&app->audio, "pickup");
        naming->done(app, naming->state);
    } else {
        alert_report(app, "It cannot be saved", text_string(&reason),
                     "Your other saves are as they were.");
    }
    text_free(&reason);
    text_free(&path);
}

static void handle(App *app, void *state, Input input) {
    Naming *naming = state;
    const bool is_chosen = input.action == ACTION_CHOOSE;
    if (input.action == ACTION_TYPE || input.action == ACTION_ERASE) {
        edit(naming, input);
    } else if (input_goes_back(input) || (is_chosen && input.value == CANCEL)) {
        app_pop(app);
    } else if (is_chosen && (input.value == ANOTHER || naming->name.count == 0)) {
        naming->offer = widget_stepped(naming->offer, naming->is_offered, NUMBERED_SLOTS + 1);
        offer_name(naming);
    } else if (is_chosen && naming->is_taken) {
        alert_ask(app, "Replace it?", "There is one of that name already.",
                  (Answer){"Keep the old one", NULL}, (Answer){"Replace it", write_file}, naming);
    } else if (is_chosen) {
        write_file(app, naming);
    }
}

static void draw(App *app, void *state) {
    const Naming *naming = state;
    Canvas *canvas = &app->canvas;
    const Box panel =
        widget_dialog(canvas, 660, 280,
                      naming->shelf == SHELF_SAVES ? "Save the game" : "Keep the replay", PAPER);
    const Box field = {panel.x + 36, panel.y + 90, panel.w - 72, 52};
    const Type type = {FACE_BOLD, 19, PAPER, ALIGN_LEFT, field.w - 32};
    const char *name = text_string(&naming->name);
    const float width = type_width(canvas, type, name);
    shape_box(canvas, field, (Paint){.fill = INK, .edge = DUSK, .edge_width = 1.5F, .radius = 8});
    if (naming->is_offered) {
        canvas_fill(canvas, (Box){field.x + 13, field.y + 11, width + 6, 30}, PANEL_EDGE);
    } else {
        canvas_fill(canvas, (Box){field.x + 17 + width, field.y + 13, 2, 26}, GOLD);
    }
    type_line(canvas, (Vec){field.x + 16, box_centre(field).y}, type, name);
    const char *help = app->controls.device == DEVICE_PAD ? "Take this name, or ask for another."
                                                          : "Type a name, or take this one.";
    type_line(canvas, (Vec){field.x + 2, field.y + 76},
              (Type){FACE_PLAIN, 15, .colour = naming->is_taken ? PEACH : MIST},
              naming->is_taken ? "There is one of that name already." : help);
    const Button buttons[] = {{"Save", choice(SAVE), .is_primary = true},
                              {"Another name", .input = choice(ANOTHER)},
                              {"Cancel", .input = choice(CANCEL)}};
    widget_answers(app, panel, buttons, COUNT_OF(buttons));
}

static void close_naming(void *state) {
    Naming *naming = state;
    controls_want_text(&naming->app->controls, false);
    save_free(&naming->save);
    text_free(&naming->name);
    free(naming);
}

void naming_open(App *app, const Save *save, Shelf shelf, void (*done)(App *app, void *state),
                 void *state) {
    static const ScreenType NAMING = {handle, NULL, draw, close_naming, true};
    Naming *naming = memory_alloc(1, sizeof *naming);
    *naming = (Naming){app, save_clone(save), shelf, done, .state = state};
    offer_name(naming);
    controls_want_text(&app->controls, true);
    app_push(app, &NAMING, naming);
}
