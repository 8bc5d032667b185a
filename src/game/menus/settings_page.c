/* Every setting is a row in a table. A change takes effect, and is saved, at once. */
#include "game/kit/settings.h"
#include "game/menus/menus.h"
#include "gravesight/base/numbers.h"

static const char *step_volume(int *volume, int step, Text *words) {
    *volume = clamp_int(*volume + step, 0, LOUDEST);
    return *volume > 0 ? text_set(words, "%d%%", *volume * 100 / LOUDEST) : "Off";
}

static const char *step_switch(bool *is_on, int step, Text *words) {
    *is_on = *is_on != (step != 0);
    return text_set(words, "%s", *is_on ? "On" : "Off");
}

static const char *row_music(App *app, int step, Text *words) {
    return step_volume(&app->preferences.music_volume, step, words);
}

static const char *row_effects(App *app, int step, Text *words) {
    return step_volume(&app->preferences.effects_volume, step, words);
}

static const char *row_mute(App *app, int step, Text *words) {
    return step_switch(&app->preferences.is_muted, step, words);
}

static const char *row_full_screen(App *app, int step, Text *words) {
    return step_switch(&app->preferences.is_full_screen, step, words);
}

static const char *row_speed(App *app, int step, Text *words) {
    app->preferences.speed = 1 + widget_stepped(app->preferences.speed - 1, step, FASTEST);
    return text_set(words, "%d×", app->preferences.speed);
}

static const char *row_motion(App *app, int step, Text *words) {
    return step_switch(&app->preferences.reduces_motion, step, words);
}

static const char *row_difficulty(App *app, int step, Text *words) {
    return text_set(words, "%s", settings_step_difficulty(app, step));
}

static const struct {
    const char *label;
    /* Steps the setting, by 0 when it is only to say how it stands. */
    const char *(*step)(App *app, int step, Text *words);
    const char *about; /* NULL for the difficulty's own words */
} ROWS[] = {
    {"Music", row_music, "The volume of the music."},
    {"Effects", row_effects, "The volume of spells, voices and buttons."},
    {"Mute", row_mute, "Silences both, and keeps their volumes."},
    {"Full screen", row_full_screen, "Fills the display, at its own resolution."},
    {"Interface scale", settings_step_scale,
     "The size of text and panels. Smaller leaves more room for the map, and larger grows the "
     "window, as far as the display allows."},
    {"Animation speed", row_speed, "How fast moves and spells play out."},
    {"Reduced motion", row_motion,
     "No bobbing, marching dashes, sparks or flashes, and the view jumps where it would glide."},
    {"Difficulty", row_difficulty, NULL},
};
enum { KEYS = COUNT_OF(ROWS) };

static void handle(App *app, void *state, Input input) {
    (void)state;
    if (input_goes_back(input)) {
        app_pop(app);
    } else if (input.action == ACTION_CHOOSE && input.value == KEYS) {
        keys_page_open(app);
    } else if (input.action == ACTION_CHOOSE) {
        Text words = {0};
        ROWS[input.value].step(app, input.step, &words);
        text_free(&words);
        settings_changed(app);
    }
}

static const char *about_difficulty(const App *app, Text *words) {
    const DifficultyDef *difficulty = app->preferences.difficulty;
    return difficulty != NULL
               ? text_set(words, "%s A battle under way keeps its own.", difficulty->entry.about)
               : "The data has no default.";
}

static void draw_about(App *app, Box row, const char *about) {
    const Type type = {FACE_PLAIN, 15, MIST, ALIGN_LEFT, 600};
    const float height = type_height(&app->canvas, type, about);
    type_paragraph(&app->canvas, (Vec){row.x + row.w + 28, row.y + (row.h - height) / 2}, type,
                   about);
}

static void draw(App *app, void *state) {
    (void)state;
    const Box page = menu_page(app, "Settings", "Back");
    Box row = {page.x, page.y, 520, 50};
    Text words = {0};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        widget_stepper(app, row, ROWS[i].label, ROWS[i].step(app, 0, &words), choice(i));
        draw_about(app, row, ROWS[i].about != NULL ? ROWS[i].about : about_difficulty(app, &words));
        row.y += 60;
    }
    widget_choice(app, row, (Button){"Keys", .input = choice(KEYS)});
    draw_about(app, row, "Choose the key for each action.");
    if (app->settings_file.heading != NULL) {
        type_format(&app->canvas, (Vec){page.x, page.y + page.h - 16},
                    (Type){FACE_BOLD, 15, .colour = PEACH}, "%s.", app->settings_file.heading);
    }
    text_free(&words);
}

void settings_page_open(App *app) {
    static const ScreenType SETTINGS = {handle, NULL, draw, NULL, false};
    app_push(app, &SETTINGS, NULL);
}
