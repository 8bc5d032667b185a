#include "game/kit/settings.h"

#include "game/kit/alert.h"
#include "game/kit/widgets.h"
#include "gravesight/base/storage.h"

#define FILE_NAME "settings.txt"

static void note_trouble(SettingsFile *file, const char *heading) {
    /* A full disk is worth one message, not one for each step of a volume. */
    file->is_untold = file->heading != heading;
    file->heading = heading;
}

void settings_load(App *app) {
    SettingsFile *file = &app->settings_file;
    Diagnostics diagnostics = {0};
    Text path = {0};
    app->preferences = storage_path(FILE_NAME, &path) && file_exists(path.items)
                           ? preferences_read(path.items, &diagnostics)
                           : preferences_usual();
    file->is_unread = diagnostics.errors > 0;
    if (file->is_unread) {
        diagnostics_print(&diagnostics, stderr);
        source_describe(diagnostics.list.items[0].source, &file->trouble);
        text_append(&file->trouble,
                    ": %s\n\nThe usual settings are in use. If you change one, that file will be "
                    "kept under another name.",
                    diagnostics.list.items[0].message);
        note_trouble(file, "Your settings cannot be read");
    }
    diagnostics_free(&diagnostics);
    text_free(&path);
}

static bool has_flag(const App *app, Uint32 flags) {
    return (SDL_GetWindowFlags(app->window) & flags) != 0;
}

void settings_apply(App *app) {
    Preferences *preferences = &app->preferences;
    audio_set_volumes(&app->audio, preferences->is_muted ? 0 : preferences->music_volume,
                      preferences->is_muted ? 0 : preferences->effects_volume);
    if (preferences->is_full_screen != has_flag(app, SDL_WINDOW_FULLSCREEN)) {
        SDL_SetWindowFullscreen(app->window,
                                preferences->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        preferences->is_full_screen = has_flag(app, SDL_WINDOW_FULLSCREEN);
    }
    app->canvas.chosen_scale = (float)preferences->scale / 100;
    app->canvas.reduces_motion = preferences->reduces_motion;
    controls_use_keymap(&app->controls, &preferences->keymap);
}

void settings_changed(App *app) {
    settings_apply(app);
    app->settings_file.is_due = true;
}

static const char *unused_path(Text *path) {
    Text name = {0};
    int number = 0;
    while (storage_path(text_set(&name, "settings-unread-%d.txt", ++number), path) &&
           file_exists(path->items)) {
    }
    text_free(&name);
    return path->items;
}

static bool write_file(const Preferences *preferences, SettingsFile *file) {
    Text path = {0};
    if (!storage_path(FILE_NAME, &path)) {
        text_set(&file->trouble, "Neither XDG_DATA_HOME nor HOME names a folder");
        return false;
    }
    Text text = {0};
    Text aside = {0};
    preferences_write(preferences, &text);
    const bool is_written =
        storage_write(path.items, text.items, (size_t)text.count,
                      file->is_unread ? unused_path(&aside) : NULL, &file->trouble);
    text_free(&aside);
    text_free(&text);
    text_free(&path);
    return is_written;
}

void settings_flush(App *app) {
    SettingsFile *file = &app->settings_file;
    if (file->is_due && write_file(&app->preferences, file)) {
        text_free(&file->trouble);
        *file = (SettingsFile){0};
    } else if (file->is_due) {
        text_append(&file->trouble, "\n\nYour changes hold until you quit.");
        note_trouble(file, "Your settings cannot be saved");
        file->is_due = false;
    }
    if (file->is_untold && app->depth > 0) {
        alert_open(app, file->heading, text_string(&file->trouble));
        file->is_untold = false;
    }
}

const char *settings_step_difficulty(App *app, int step) {
    Preferences *preferences = &app->preferences;
    const DifficultyDef *chosen = preferences->difficulty;
    const int count = content_count(app->content, KIND_DIFFICULTY);
    if (step != 0 && count > 0) {
        chosen = content_difficulty(
            app->content, chosen != NULL ? widget_stepped(chosen->entry.id, step, count) : 0);
        preferences->difficulty = chosen;
        text_set(&preferences->difficulty_name, "%s", chosen->entry.name);
        settings_changed(app);
    }
    return chosen != NULL ? chosen->entry.title : "As designed";
}

static float pixels_per_point(const App *app) {
    int pixels = 1;
    int points = 1;
    SDL_GetRendererOutputSize(app->renderer, &pixels, NULL);
    SDL_GetWindowSize(app->window, &points, NULL);
    return (float)pixels / (float)points;
}

/* The largest scale that the window has room for, or can grow to have. */
static float largest_scale(const App *app) {
    SDL_Rect desktop = {0};
    if (!has_flag(app, SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) {
        SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(app->window), &desktop);
    }
    return fmaxf(canvas_fitting_scale(desktop.w, desktop.h) * pixels_per_point(app),
                 app->canvas.fitting_scale);
}

void settings_make_room(App *app) {
    const float scale = fminf((float)app->preferences.scale / 100, largest_scale(app));
    if (scale > app->canvas.fitting_scale) {
        const float points = scale / pixels_per_point(app);
        const int centred =
            (int)SDL_WINDOWPOS_CENTERED_DISPLAY((Uint32)SDL_GetWindowDisplayIndex(app->window));
        SDL_SetWindowSize(app->window, (int)lroundf(DESIGN_WIDTH * points),
                          (int)lroundf(DESIGN_HEIGHT * points));
        SDL_SetWindowPosition(app->window, centred, centred);
    }
}

const char *settings_step_scale(App *app, int step, Text *words) {
    static const int SCALES[] = {75, 90, 100, 110, 125, 150, 175, 200, 250, 300, LARGEST_SCALE};
    const Canvas *canvas = &app->canvas;
    int *scale = &app->preferences.scale;
    const int shown = (int)lroundf(canvas->scale * 100);
    if (step != 0) {
        /* The nearest that way from the size that is shown; past either end, it fits the window. */
        int next = SCALE_TO_FIT;
        for (int i = 0; i < COUNT_OF(SCALES) && next == SCALE_TO_FIT; i++) {
            const int offer = SCALES[step > 0 ? i : COUNT_OF(SCALES) - 1 - i];
            const bool fits = (float)offer / 100 <= largest_scale(app) &&
                              (float)offer / 100 >= canvas->fitting_scale * LEAST_SHARE;
            next = fits && (offer - shown) * step > 0 ? offer : next;
        }
        *scale = next;
        settings_make_room(app);
        settings_changed(app);
    }
    return text_set(words, *scale == SCALE_TO_FIT ? "%d%%, to fit the window" : "%d%%", shown);
}
