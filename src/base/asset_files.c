#include "gravesight/base/asset_files.h"

#include <stdlib.h>

#include "gravesight/base/installation.h"

const AssetForm *asset_form(AssetKind kind) {
    static const AssetForm FORMS[] = {
        [ASSET_ART] = {"gfx", {".svg", ".png"}},
        [ASSET_SOUND] = {"sounds", {".wav", ".ogg"}},
        [ASSET_MUSIC] = {"music", {".wav", ".ogg"}},
    };
    return &FORMS[kind];
}

Paths asset_folders(const Paths *layers, AssetKind kind, Arena *arena) {
    const char *own = installation_path(
        "", kind == ASSET_ART ? GRAVESIGHT_ART_ROOT : GRAVESIGHT_AUDIO_ROOT, arena);
    Paths folders = {0};
    Text path = {0};
    for (int layer = layers->count; layer >= 0; layer--) {
        text_set(&path, "%s/%s", layer > 0 ? layers->items[layer - 1] : own,
                 asset_form(kind)->folder);
        *ARRAY_APPEND(folders) = arena_string(arena, path.items, (size_t)path.count);
    }
    text_free(&path);
    return folders;
}

Paths asset_files(const Paths *layers, AssetKind kind, const char *name, Arena *arena) {
    const Paths folders = asset_folders(layers, kind, arena);
    Paths files = {0};
    Text path = {0};
    for (int i = 0; i < folders.count; i++) {
        for (int ending = 0; ending < ASSET_ENDINGS; ending++) {
            text_set(&path, "%s/%s%s", folders.items[i], name, asset_form(kind)->endings[ending]);
            if (file_exists(path.items)) {
                *ARRAY_APPEND(files) = arena_string(arena, path.items, (size_t)path.count);
            }
        }
    }
    text_free(&path);
    free((void *)folders.items);
    return files;
}
