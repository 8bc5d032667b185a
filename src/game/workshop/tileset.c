/* The tileset subcommand. Its pictures are PNG, which every build of Tiled shows. */
#include <SDL_image.h>

#include "game/kit/art.h"
#include "game/stage/scenery.h"
#include "game/stage/views.h"
#include "gravesight/base/storage.h"
#include "gravesight/cli/layers.h"
#include "gravesight/cli/setup.h"
#include "gravesight/content/swatches.h"
#include "gravesight/content/tile.h"
#include "gravesight/game/game.h"

typedef struct {
    const Options *options;
    const Content *content;
    Swatches swatches;
    Arena arena;
    const char *tileset; /* its path */
    Text text;
    Text failure;
} Job;

static const char *path_of(Job *job, const char *name) {
    return path_beside(job->tileset, name, &job->arena);
}

static bool write_text(Job *job, const char *path, const char *previous) {
    const bool is_written =
        storage_write(path, job->text.items, (size_t)job->text.count, previous, &job->failure);
    if (is_written) {
        printf("wrote %s\n", path);
    }
    return is_written;
}

static bool write_unless_there(Job *job, const char *name) {
    const char *path = path_of(job, name);
    if (!file_exists(path)) {
        return write_text(job, path, NULL);
    }
    printf("kept %s\n", path);
    return true;
}

/* As it looks in the game with nothing around it. */
static void paint_terrain(const Job *job, Canvas *canvas, const TerrainDef *terrain,
                          SDL_Surface *surface) {
    const Grid grid = grid_make(1, 1);
    const Cell cell = grid_cell(grid, (Point){0, 0});
    uint16_t *tiles = memory_alloc((size_t)cell + 1, sizeof *tiles);
    uint16_t *ground = memory_alloc((size_t)cell + 1, sizeof *ground);
    tiles[cell] = tile_of_terrain(terrain->entry.id);
    ground[cell] = (uint16_t)terrain->entry.id;
    scenery_paint_tile(&(Scenery){job->content, grid, tiles, ground}, canvas, (Point){0, 0},
                       surface, (SDL_Rect){0, 0, SWATCH_PIXELS, SWATCH_PIXELS});
    free(tiles);
    free(ground);
}

static bool write_picture(Job *job, Canvas *canvas, const Swatch *swatch, SDL_Surface *surface) {
    uint8_t png[2 * SWATCH_PIXELS * SWATCH_PIXELS * 4];
    if (swatch->unit != NULL) {
        surface = art_surface(canvas, view_unit_art(canvas, swatch->unit), SWATCH_PIXELS);
    } else {
        paint_terrain(job, canvas, swatch->terrain, surface);
    }
    const char *path = path_of(job, swatch->picture);
    SDL_RWops *stream = SDL_RWFromMem(png, sizeof png);
    const bool is_drawn = surface != NULL && IMG_SavePNG_RW(surface, stream, 0) == 0;
    const size_t size = (size_t)SDL_RWtell(stream);
    SDL_RWclose(stream);
    if (!is_drawn) {
        text_set(&job->failure, "cannot draw %s: %s", path, SDL_GetError());
    }
    return is_drawn && storage_write(path, png, size, NULL, &job->failure);
}

static bool write_pictures(Job *job) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, SWATCH_PIXELS, SWATCH_PIXELS, 32, SDL_PIXELFORMAT_RGB888);
    App app;
    bool is_good = app_open_on(&app, surface, layers_asset_folders(job->options, &job->arena));
    if (!is_good) {
        text_set(&job->failure, "cannot draw: %s", SDL_GetError());
    }
    for (int i = 0; i < job->swatches.list.count && is_good; i++) {
        const Swatch *swatch = &job->swatches.list.items[i];
        if (swatch->terrain != NULL || swatch->unit != NULL) {
            is_good = write_picture(job, &app.canvas, swatch, surface);
        }
    }
    app_close(&app);
    SDL_FreeSurface(surface);
    return is_good;
}

static bool write_tileset(Job *job) {
    Diagnostics unheard = {0};
    Text earlier = {0};
    swatches_write(&job->swatches, &job->text);
    const bool is_same = file_read(job->tileset, &earlier, &unheard) &&
                         strcmp(text_string(&earlier), job->text.items) == 0;
    text_free(&earlier);
    diagnostics_free(&unheard);
    return is_same ? write_unless_there(job, SWATCHES_FILE)
                   : write_text(job, job->tileset, path_of(job, SWATCHES_FILE ".previous"));
}

static bool write_starter(Job *job) {
    if (!starter_write_map(&job->swatches, &job->text)) {
        text_set(&job->failure, "a starter map needs a unit, and a terrain that it can stand on");
        return false;
    }
    if (!write_unless_there(job, STARTER_MAP_FILE)) {
        return false;
    }
    starter_write_battle(&job->text);
    return write_unless_there(job, STARTER_BATTLE_FILE);
}

int game_tileset(const Options *options) {
    const Setup setup = setup_load(options, NULL);
    if (setup.content == NULL) {
        return setup.status;
    }
    Job job = {options, setup.content, .tileset = NULL};
    const char *folder = options->folder;
    text_set(&job.text, "%s%s", folder, path_has_ending(folder, "/") ? "" : "/");
    job.tileset = path_beside(job.text.items, SWATCHES_FILE, &job.arena);

    Diagnostics diagnostics = {0};
    const bool is_done = swatches_plan(&job.swatches, setup.content, job.tileset, &diagnostics) &&
                         write_pictures(&job) && write_tileset(&job) && write_starter(&job);
    diagnostics_print(&diagnostics, stderr);
    if (job.failure.count > 0) {
        fprintf(stderr, "gravesight: error: %s\n", job.failure.items);
    }
    diagnostics_free(&diagnostics);
    swatches_free(&job.swatches);
    arena_free(&job.arena);
    text_free(&job.text);
    text_free(&job.failure);
    content_free(setup.content);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
