#include "game/kit/assets.h"

#include <SDL.h>

#include "gravesight/base/hash.h"

enum { ENDINGS = 2 };

static const struct {
    const char *own_root;
    const char *folder;
    const char *endings[ENDINGS];
} KINDS[] = {
    [ASSET_ART] = {GRAVESIGHT_ART_ROOT, "gfx", {"svg", "png"}},
    [ASSET_SOUND] = {GRAVESIGHT_AUDIO_ROOT, "sounds", {"wav", "ogg"}},
    [ASSET_MUSIC] = {GRAVESIGHT_AUDIO_ROOT, "music", {"wav", "ogg"}},
};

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
    void *loaded = NULL;
    Text path = {0};
    for (int layer = assets->folders.count; layer >= 0 && loaded == NULL; layer--) {
        const char *root = layer > 0 ? assets->folders.items[layer - 1] : KINDS[kind].own_root;
        for (int i = 0; i < ENDINGS && loaded == NULL; i++) {
            text_set(&path, "%s/%s/%s.%s", root, KINDS[kind].folder, name, KINDS[kind].endings[i]);
            if (file_exists(path.items)) {
                loaded = load_file(assets, path.items, load, context);
            }
        }
    }
    text_free(&path);
    return loaded;
}

uint64_t assets_stamp(const Assets *assets, AssetKind kind) {
    uint64_t stamp = 0;
    Text path = {0};
    for (int layer = 0; layer <= assets->folders.count; layer++) {
        const char *root = layer > 0 ? assets->folders.items[layer - 1] : KINDS[kind].own_root;
        stamp += files_stamp(text_set(&path, "%s/%s", root, KINDS[kind].folder));
    }
    text_free(&path);
    return stamp;
}

void assets_free(Assets *assets) {
    free((void *)assets->folders.items);
    free(assets->broken.items);
}
