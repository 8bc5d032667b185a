#include "gravesight/game/game.h"

#include <SDL_image.h>

#include "game/saves/saves.h"
#include "game/stage/viewer.h"
#include "game/workshop/workshop.h"
#include "gravesight/cli/subcommands.h"

/* Shows a save, in one way or another. */
typedef void (*Opener)(App *app, Save *save);
/* Runs with the options' own battle or war, or with the save if there is one. */
typedef int (*Runner)(Workshop *workshop, Save *save, Opener open);

static int run_window(Workshop *workshop, Save *save, Opener open) {
    App app;
    const bool is_open = app_open(&app, workshop_asset_folders(workshop));
    if (is_open) {
        workshop_open(&app, workshop);
        if (save != NULL && app.content != NULL) {
            open(&app, save);
        }
        app_run(&app);
    } else {
        fprintf(stderr, "gravesight: cannot open the window: %s\n", SDL_GetError());
    }
    app_close(&app);
    return is_open ? workshop->setup.status : EXIT_FAILURE;
}

static int take_shot(Workshop *workshop, Save *save, Opener open) {
    if (workshop->setup.content == NULL) {
        return workshop->setup.status;
    }
    const Options *options = workshop->options;
    const Point size = options->size.x > 0 ? options->size : (Point){DESIGN_WIDTH, DESIGN_HEIGHT};
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    App app;
    bool is_written = app_open_on(&app, picture, workshop_asset_folders(workshop));
    if (is_written) {
        workshop_open_subject(&app, workshop);
        if (save != NULL) {
            open(&app, save);
        }
        app_draw(&app);
        is_written = IMG_SavePNG(picture, options->picture) == 0;
    }
    if (!is_written) {
        fprintf(stderr, "%s: error: cannot be written: %s\n", options->picture, SDL_GetError());
    }
    app_close(&app);
    SDL_FreeSurface(picture);
    return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_with_data(const Options *options, Runner run, Save *save, Opener open) {
    Options plain = *options;
    if (save != NULL) {
        plain.subject = plain.bot_names[SIDE_PLAYER] = plain.bot_names[SIDE_ENEMY] = NULL;
    }
    Workshop workshop = workshop_load(&plain);
    const int status =
        workshop.setup.status == EXIT_BAD_USAGE ? EXIT_BAD_USAGE : run(&workshop, save, open);
    workshop_free(&workshop);
    return status;
}

static int run_subject(const Options *options, Runner run) {
    if (options->subject == NULL || !save_is_at(options->subject)) {
        return run_with_data(options, run, NULL, NULL);
    }
    Save save;
    int status = setup_open_save(options, &save);
    status = status == EXIT_SUCCESS ? run_with_data(options, run, &save, resume_save) : status;
    save_free(&save);
    return status;
}

int game_main(const Options *options) {
    return run_subject(options, run_window);
}

int game_shot(const Options *options) {
    return run_subject(options, take_shot);
}

int game_replay(const Options *options) {
    if (!options->watch) {
        return cli_replay(options);
    }
    Save save;
    const int status = setup_open_replay(options, &save)
                           ? run_with_data(options, run_window, &save, viewer_open)
                           : EXIT_BAD_DATA;
    save_free(&save);
    return status;
}
