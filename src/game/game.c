#include "gravesight/game/game.h"

#include "game/menus/menus.h"
#include "game/saves/saves.h"
#include "game/stage/viewer.h"
#include "game/war/feud.h"
#include "gravesight/cli/setup.h"
#include "gravesight/cli/subcommands.h"

static void open_first_screens(App *app, const Setup *setup, const Options *options) {
    app->content = setup->content;
    const DifficultyDef *remembered =
        content_find(app->content, KIND_DIFFICULTY, text_string(&app->preferences.difficulty_name));
    app->preferences.difficulty =
        options->difficulty == NULL && remembered != NULL ? remembered : setup->difficulty;
    title_open(app);
    if (setup->war != NULL) {
        room_open(app, &(Feud){*setup->war, options->seed, setup_seats(setup, options)});
    }
    if (setup->battle == NULL) {
        return;
    }
    Match match = match_usual(app, setup->battle);
    match.seed = options->seed;
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (options->has_bot[side]) {
            match.bots[side] = options->bots[side];
        }
    }
    stage_open(app, &match);
}

static Paths asset_folders(const Options *options) {
    Paths folders = {0};
    *ARRAY_APPEND(folders) = options->data;
    for (int i = 0; i < options->mods.count; i++) {
        *ARRAY_APPEND(folders) = options->mods.items[i];
    }
    return folders;
}

/* `open` shows the save, if there is one, over the title screen. */
static int run_window(const Options *options, Save *save, void (*open)(App *app, Save *save)) {
    Diagnostics diagnostics = {0};
    const Setup setup = setup_load(options, &diagnostics);
    int status = setup.status;
    if (status == EXIT_BAD_USAGE) {
        diagnostics_free(&diagnostics);
        return status;
    }
    App app;
    if (!app_open(&app, asset_folders(options))) {
        fprintf(stderr, "gravesight: cannot open the window: %s\n", SDL_GetError());
        status = EXIT_FAILURE;
    } else if (setup.content == NULL) {
        problems_open(&app, &diagnostics);
    } else {
        open_first_screens(&app, &setup, options);
        if (save != NULL) {
            open(&app, save);
        }
    }
    app_run(&app);
    app_close(&app);
    content_free(setup.content);
    diagnostics_free(&diagnostics);
    return status;
}

static int run_window_on(const Options *options, Save *save, void (*open)(App *app, Save *save)) {
    Options plain = *options;
    plain.subject = plain.bot_names[SIDE_PLAYER] = plain.bot_names[SIDE_ENEMY] = NULL;
    return run_window(&plain, save, open);
}

int game_main(const Options *options) {
    if (options->subject == NULL || !save_is_at(options->subject)) {
        return run_window(options, NULL, NULL);
    }
    Save save;
    int status = setup_open_save(options, &save);
    status = status == EXIT_SUCCESS ? run_window_on(options, &save, resume_save) : status;
    save_free(&save);
    return status;
}

int game_replay(const Options *options) {
    if (!options->watch) {
        return cli_replay(options);
    }
    Save save;
    const int status = setup_open_replay(options, &save)
                           ? run_window_on(options, &save, viewer_open)
                           : EXIT_BAD_DATA;
    save_free(&save);
    return status;
}
