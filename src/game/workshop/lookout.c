#include "game/workshop/lookout.h"

#include "gravesight/ai/profiles.h"
#include "gravesight/base/hash.h"
#include "gravesight/cli/layers.h"

enum { LOOKING_MS = 280, SETTLING_MS = 80 };

/* Maps and tilesets may lie anywhere, and only the data tells where. */
static void list_linked(Lookout *lookout) {
    lookout_free(lookout);
    Diagnostics unheard = {0};
    int count = 0;
    const Layer *layers = layers_to_load(lookout->options, &count, &lookout->names, &unheard);
    lookout->linked = content_linked_paths(layers, count, profiles_vocabulary, &lookout->names);
    diagnostics_free(&unheard);
}

static Stamps look(const Lookout *lookout) {
    const Options *options = lookout->options;
    Stamps stamps = {{0}};
    Arena arena = {0};
    Diagnostics unheard = {0};
    const Paths layers = layers_list(options, &arena, &unheard);
    for (int i = 0; i < layers.count; i++) {
        stamps.of[WATCH_DATA] = hash_mix(stamps.of[WATCH_DATA], files_stamp(layers.items[i]));
    }
    for (int i = 0; i < lookout->linked.count; i++) {
        const char *path = lookout->linked.items[i];
        stamps.of[WATCH_DATA] += file_is_plain(path) ? files_stamp(path) : 0;
    }
    Assets assets = {.folders = layers_asset_folders(options, &arena)};
    stamps.of[WATCH_ART] = assets_stamp(&assets, ASSET_ART);
    stamps.of[WATCH_AUDIO] =
        assets_stamp(&assets, ASSET_SOUND) + assets_stamp(&assets, ASSET_MUSIC);
    assets_free(&assets);
    free((void *)layers.items);
    diagnostics_free(&unheard);
    arena_free(&arena);
    return stamps;
}

static unsigned differences(const Stamps *a, const Stamps *b) {
    unsigned bits = 0;
    for (int watch = 0; watch < WATCH_COUNT; watch++) {
        bits |= a->of[watch] != b->of[watch] ? 1U << watch : 0;
    }
    return bits;
}

Lookout lookout_new(const Options *options) {
    Lookout lookout = {.options = options};
    list_linked(&lookout);
    lookout.told = lookout.seen = look(&lookout);
    return lookout;
}

void lookout_free(Lookout *lookout) {
    free((void *)lookout->linked.items);
    lookout->linked = (Paths){0};
    arena_free(&lookout->names);
}

bool lookout_is_waiting(const Lookout *lookout) {
    return differences(&lookout->told, &lookout->seen) != 0;
}

unsigned lookout_poll(Lookout *lookout) {
    if (SDL_GetTicks64() < lookout->next_look) {
        return 0;
    }
    const Stamps before = lookout->seen;
    lookout->seen = look(lookout);
    if (before.of[WATCH_DATA] != lookout->seen.of[WATCH_DATA]) {
        list_linked(lookout);
    }
    unsigned changes = 0;
    if (differences(&before, &lookout->seen) == 0) {
        changes = differences(&lookout->told, &lookout->seen);
        lookout->told = lookout->seen;
    }
    lookout->next_look =
        SDL_GetTicks64() + (lookout_is_waiting(lookout) ? SETTLING_MS : LOOKING_MS);
    return changes;
}
