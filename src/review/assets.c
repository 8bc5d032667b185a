/* Names are matched against listings, so letter case counts on every file system. */
#include <string.h>

#include "gravesight/review/review.h"
#include "review/svg.h"

typedef struct {
    const char *path;
    const char *name;   /* as a record would give it */
    const char *ending; /* in the path */
    bool is_usable;
} Asset;

typedef ARRAY(Asset) Assets;

static Asset describe(const char *folder, const char *path, AssetKind kind, Arena *arena) {
    const char *name = path + strlen(folder) + 1;
    const char *dot = strrchr(path_name(name), '.');
    Asset asset = {path, .ending = dot != NULL ? dot : name + strlen(name)};
    asset.name = arena_string(arena, name, (size_t)(asset.ending - name));
    for (int i = 0; i < ASSET_ENDINGS; i++) {
        asset.is_usable |= strcmp(asset.ending, asset_form(kind)->endings[i]) == 0;
    }
    return asset;
}

static Assets list_assets(const Paths *layers, AssetKind kind, Arena *arena) {
    const Paths folders = asset_folders(layers, kind, arena);
    Diagnostics unheard = {0};
    Assets assets = {0};
    for (int i = 0; i < folders.count; i++) {
        const char *folder = folders.items[i];
        const Paths files =
            folder_exists(folder) ? files_list(folder, "", arena, &unheard) : (Paths){0};
        for (int j = 0; j < files.count; j++) {
            if (file_is_plain(files.items[j])) {
                *ARRAY_APPEND(assets) = describe(folder, files.items[j], kind, arena);
            }
        }
        free((void *)files.items);
    }
    free((void *)folders.items);
    diagnostics_free(&unheard);
    return assets;
}

static bool is_there(const Assets *assets, const char *name) {
    for (int i = 0; i < assets->count; i++) {
        if (assets->items[i].is_usable && strcmp(assets->items[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static void advise(const Assets *assets, const AssetUse *use, Text *advice) {
    const AssetForm *form = asset_form(use->kind);
    Guess guess = guess_start(use->name);
    for (int i = 0; i < assets->count; i++) {
        const Asset *asset = &assets->items[i];
        const size_t length = strlen(asset->name);
        if (strcmp(use->name, asset->name) == 0) {
            text_set(advice, "%s must be a %s or %s file, with that ending in lower case",
                     asset->path, form->endings[0], form->endings[1]);
            return;
        }
        if (strncmp(use->name, asset->name, length) == 0 &&
            strcmp(use->name + length, asset->ending) == 0) {
            text_set(advice, "leave out the ending, as in '%s'", asset->name);
            return;
        }
        if (asset->is_usable) {
            guess_offer(&guess, asset->name);
        }
    }
    if (guess.best == NULL) {
        text_set(advice, "add the file, or remove this line");
    } else {
        text_set(advice, "%sdid you mean '%s'?",
                 guess.distance == 0 ? "letter case matters, so " : "", guess.best);
    }
}

static void review_kind(const Content *content, const Paths *folders, AssetKind kind,
                        Diagnostics *diagnostics) {
    const AssetForm *form = asset_form(kind);
    Arena arena = {0};
    Text advice = {0};
    const Assets assets = list_assets(folders, kind, &arena);
    for (int i = 0; i < content->asset_use_count && !diagnostics_are_full(diagnostics); i++) {
        const AssetUse *use = &content->asset_uses[i];
        if (use->kind == kind && !is_there(&assets, use->name)) {
            advise(&assets, use, &advice);
            diagnostics_warning(diagnostics, use->source, "there is no %s/%s%s or %s; %s",
                                form->folder, use->name, form->endings[0], form->endings[1],
                                text_string(&advice));
        }
    }
    for (int i = 0; i < assets.count; i++) {
        if (assets.items[i].is_usable && strcmp(assets.items[i].ending, ".svg") == 0) {
            review_svg(assets.items[i].path, diagnostics);
        }
    }
    free(assets.items);
    text_free(&advice);
    arena_free(&arena);
}

void review_assets(const Content *content, const Paths *folders, Diagnostics *diagnostics) {
    review_kind(content, folders, ASSET_ART, diagnostics);
    review_kind(content, folders, ASSET_SOUND, diagnostics);
}
