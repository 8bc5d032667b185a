#include "game/workshop/workshop.h"

#include "game/menus/menus.h"
#include "game/saves/saves.h"
#include "game/stage/stage.h"
#include "game/war/room.h"
#include "gravesight/cli/layers.h"

enum { NEWS_MS = 1500, BAD_NEWS_MS = 5000 };

Workshop workshop_load(const Options *options) {
    Workshop workshop = {.options = options, .lookout = lookout_new(options)};
    workshop.setup = setup_load(options, &workshop.problems);
    return workshop;
}

void workshop_free(Workshop *workshop) {
    lookout_free(&workshop->lookout);
    content_free(workshop->setup.content);
    content_free(workshop->newer.content);
    diagnostics_free(&workshop->problems);
    arena_free(&workshop->folder_names);
    text_free(&workshop->news);
}

Paths workshop_asset_folders(Workshop *workshop) {
    arena_free(&workshop->folder_names);
    return layers_asset_folders(workshop->options, &workshop->folder_names);
}

static void use_content(App *app, const Workshop *workshop) {
    app->content = workshop->setup.content;
    const DifficultyDef *remembered =
        content_find(app->content, KIND_DIFFICULTY, text_string(&app->preferences.difficulty_name));
    app->preferences.difficulty = workshop->options->difficulty == NULL && remembered != NULL
                                      ? remembered
                                      : workshop->setup.difficulty;
}

void workshop_open_subject(App *app, const Workshop *workshop) {
    const Setup *setup = &workshop->setup;
    const Options *options = workshop->options;
    use_content(app, workshop);
    if (setup->war != NULL) {
        room_open(app, &(Feud){*setup->war, options->seed, setup_seats(setup, options)});
    } else if (setup->battle != NULL) {
        Match match = match_usual(app, setup->battle);
        match.seed = options->seed;
        setup_replace_bots(options, match.bots);
        stage_open(app, &match);
    }
}

static void open_first_screens(App *app, const Workshop *workshop) {
    app_pop_to(app, 0);
    if (workshop->setup.content == NULL) {
        problems_open(app, &workshop->problems);
        return;
    }
    app_set_caption(app, "");
    title_open(app);
    workshop_open_subject(app, workshop);
}

static void tell(Workshop *workshop, bool is_bad, const char *news, const char *detail) {
    text_set(&workshop->news, "%s%s", news, detail);
    workshop->is_bad_news = is_bad;
    workshop->news_until = SDL_GetTicks64() + (is_bad ? BAD_NEWS_MS : NEWS_MS);
}

static bool have_same_files(const Content *a, const Content *b) {
    return content_is_made_of(a, b->files, b->file_count);
}

static void load_again(App *app, Workshop *workshop) {
    diagnostics_free(&workshop->problems);
    const Setup loaded = setup_load(workshop->options, &workshop->problems);
    if (workshop->setup.content == NULL) {
        workshop->setup = loaded;
        open_first_screens(app, workshop);
    } else if (loaded.content != NULL) {
        content_free(workshop->newer.content);
        workshop->newer = loaded;
        workshop->refused = (SaveStamp){0};
        if (have_same_files(workshop->setup.content, loaded.content)) {
            content_free(loaded.content);
            workshop->newer = (Setup){0};
        }
    }
}

/* With `game`, that takes the place of the one in progress. */
static void change_over(App *app, Workshop *workshop, Save *game) {
    Content *old = workshop->setup.content;
    const Stage *old_stage = app_find(app, &STAGE_SCREEN);
    workshop->setup = workshop->newer;
    workshop->newer = (Setup){0};
    use_content(app, workshop);
    canvas_forget(&app->canvas);
    if (game != NULL) {
        resume_save(app, game);
    }
    if (old_stage != NULL) {
        stage_keep_view(app_find(app, &STAGE_SCREEN), old_stage);
    }
    app_free_closed(app);
    archive_retire(app, old);
    tell(workshop, false, "Data reloaded", "");
}

static bool is_playing(const App *app) {
    const bool shows_game = app_find(app, &STAGE_SCREEN) != NULL ||
                            app_find(app, &ROOM_SCREEN) != NULL ||
                            app_find(app, &SAGA_SCREEN) != NULL;
    const Save *game = &app->archive.present;
    return shows_game && !save_is_over(game) &&
           (game->battle == NULL || !battle_is_over(game->battle));
}

/* Menus and replays hold on to the old data, so the change waits for the title or for a game. */
static void offer_newer(App *app, Workshop *workshop) {
    const Save *game = &app->archive.present;
    if (app->depth == 1) {
        change_over(app, workshop, NULL);
        return;
    }
    const bool was_refused = game->stamp.game == workshop->refused.game;
    if (!is_playing(app) || (was_refused && game->stamp.step == workshop->refused.step)) {
        return;
    }
    Save refitted;
    Text reason = {0};
    text_set(&reason, "it was saved with data of its own");
    if (save_content(game) == workshop->setup.content &&
        save_refit(game, workshop->newer.content, &refitted, &reason)) {
        change_over(app, workshop, &refitted);
    } else {
        workshop->refused = game->stamp;
        if (!was_refused) {
            tell(workshop, true, "This game keeps its old data: ", text_string(&reason));
        }
    }
    text_free(&reason);
}

static void forget_assets(App *app, Workshop *workshop, unsigned changes) {
    assets_free(&app->assets);
    app->assets = (Assets){.folders = workshop_asset_folders(workshop)};
    if ((changes & 1U << WATCH_ART) != 0) {
        canvas_forget(&app->canvas);
        tell(workshop, false, "Art reloaded", "");
    }
    if ((changes & 1U << WATCH_AUDIO) != 0) {
        audio_forget(&app->audio);
        tell(workshop, false, "Sound reloaded", "");
    }
}

static bool tend(App *app, void *state) {
    Workshop *workshop = state;
    const unsigned changes = lookout_poll(&workshop->lookout);
    if (changes != 0) {
        forget_assets(app, workshop, changes);
    }
    if ((changes & 1U << WATCH_DATA) != 0) {
        load_again(app, workshop);
    }
    if (workshop->newer.content != NULL) {
        offer_newer(app, workshop);
    }
    const bool has_news = workshop->news.count > 0;
    if (has_news && SDL_GetTicks64() >= workshop->news_until) {
        text_clear(&workshop->news);
    }
    return changes != 0 || has_news || lookout_is_waiting(&workshop->lookout);
}

void workshop_open(App *app, Workshop *workshop) {
    app->overlay = (Overlay){tend, workshop_draw, workshop};
    open_first_screens(app, workshop);
}
