#include "gravesight/cli/layers.h"

#include <libgen.h>
#include <string.h>

#include "gravesight/base/installation.h"
#include "gravesight/base/storage.h"

bool layers_end_in_subject(const Options *options) {
    const char *subject = options->subject;
    return subject != NULL && (file_exists(subject) || strchr(subject, '/') != NULL ||
                               path_has_ending(subject, ".txt"));
}

static void add_own_mods(Paths *layers, Arena *arena, Diagnostics *diagnostics) {
    Text folder = {0};
    const Paths mods =
        storage_path("mods", &folder) ? files_in(folder.items, arena, diagnostics) : (Paths){0};
    for (int i = 0; i < mods.count; i++) {
        if (folder_exists(mods.items[i]) || path_has_ending(mods.items[i], ".txt")) {
            *ARRAY_APPEND(*layers) = mods.items[i];
        } else {
            diagnostics_warning(diagnostics, (Source){.file = mods.items[i]},
                                "it is left out, as a mod is a folder or a .txt file; if it is an "
                                "archive, unpack it");
        }
    }
    free((void *)mods.items);
    text_free(&folder);
}

Paths layers_list(const Options *options, Arena *arena, Diagnostics *diagnostics) {
    Paths layers = {0};
    *ARRAY_APPEND(layers) = options->data != NULL
                                ? options->data
                                : installation_path("data", GRAVESIGHT_DATA_DIR, arena);
    /* They are made for the shipped data, and might not load over any other. */
    if (options->data == NULL && !options->no_mods) {
        add_own_mods(&layers, arena, diagnostics);
    }
    for (int i = 0; i < options->mods.count; i++) {
        *ARRAY_APPEND(layers) = options->mods.items[i];
    }
    if (layers_end_in_subject(options)) {
        *ARRAY_APPEND(layers) = options->subject;
    }
    return layers;
}

const Layer *layers_to_load(const Options *options, int *count, Arena *arena,
                            Diagnostics *diagnostics) {
    const Paths paths = layers_list(options, arena, diagnostics);
    Layer *layers = arena_alloc(arena, (size_t)paths.count, sizeof *layers);
    for (int i = 0; i < paths.count; i++) {
        layers[i] = (Layer){.path = paths.items[i]};
    }
    *count = paths.count;
    free((void *)paths.items);
    return layers;
}

Paths layers_asset_folders(const Options *options, Arena *arena) {
    Diagnostics unheard = {0};
    const Paths folders = layers_list(options, arena, &unheard);
    for (int i = 0; i < folders.count; i++) {
        const char *layer = folders.items[i];
        if (!folder_exists(layer)) {
            folders.items[i] = dirname(arena_copy(arena, layer, strlen(layer) + 1, 1));
        }
    }
    diagnostics_free(&unheard);
    return folders;
}
