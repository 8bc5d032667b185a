#include "game/kit/assets.h"

#include <SDL.h>

#include "gravesight/base/hash.h"

static void *load_file(Assets *assets, const char *path, AssetLoader *load, const void *context) {
    const uint64_t key = hash_string(0, path);
    for (int i = 0; i < assets->broken.count; i++) {
        if (assets->broken.items[i] == key) {
            return NULL;
        }
    }
    void *loaded = load(path, context);
    if (loaded == NULL) {
        fprintf(stderr, "%s: warning: cannot be loaded: %s\n", path, SDL_GetError());
        *ARRAY_APPEND(assets->broken) = key;
    }
    return loaded;
}

void *assets_load(Assets *assets, AssetKind kind, const char *name, AssetLoader *load,
                  const void *context) {
    Arena arena = {0};
    const Paths files = asset_files(&assets->folders, kind, name, &arena);
    void *loaded = NULL;
    for (int i = 0; i < files.count && loaded == NULL; i++) {
        loaded = load_file(assets, files.items[i], load, context);
    }
    free((void *)files.items);
    arena_free(&arena);
    return loaded;
}

uint64_t assets_stamp(const Assets *assets, AssetKind kind) {
    Arena arena = {0};
    const Paths folders = asset_folders(&assets->folders, kind, &arena);
    uint64_t stamp = 0;
    for (int i = 0; i < folders.count; i++) {
        stamp += files_stamp(folders.items[i]);
    }
    free((void *)folders.items);
    arena_free(&arena);
    return stamp;
}

void assets_free(Assets *assets) {
    free((void *)assets->folders.items);
    free(assets->broken.items);
}
