/* It decides from the files alone, so that a crash or a second running game cannot mislead it. */
#include <inttypes.h>

#include "gravesight/base/files.h"
#include "gravesight/base/hash.h"
#include "gravesight/base/storage.h"
#include "save/file.h"

/* A game that is over or was only opened is no loss, nor is an earlier step of this one. */
static bool is_worth_keeping(const SaveFile *file, SaveStamp coming) {
    const SaveStamp stamp = file->label.stamp;
    return !file->is_sound || (!file->label.is_over && stamp.step > 1 &&
                               (stamp.game != coming.game || stamp.step > coming.step));
}

/* Each game has one place there, for the furthest that it has come. */
static bool set_aside(const char *root, const SaveFile *file, Arena *arena, Text *reason) {
    const Text *bytes = &file->bytes;
    Text name = {0};
    Text path = {0};
    if (file->is_sound) {
        text_set(&name, "%s-%" PRIu64, SAVE_KIND_NAMES[file->label.kind], file->label.stamp.game);
    } else {
        text_set(&name, "Autosave-%08" PRIx32,
                 (uint32_t)hash_bytes(0, bytes->items, (size_t)bytes->count));
    }
    SaveFile there = save_file_open(shelf_path(root, SHELF_ASIDE, name.items, &path), arena);
    const bool is_kept =
        (there.is_sound && there.label.stamp.step >= file->label.stamp.step) ||
        storage_write(path.items, bytes->items, (size_t)bytes->count, NULL, reason);
    save_file_close(&there);
    text_free(&path);
    text_free(&name);
    return is_kept;
}

/* The one before matters only if the file itself is damaged or gone. */
static bool make_way(const char *root, const char *path, SaveStamp coming, Text *reason) {
    Arena arena = {0};
    Text previous = {0};
    const char *const paths[] = {path, save_previous_path(path, &previous)};
    bool is_clear = true;
    bool found_sound = false;
    for (int i = 0; i < COUNT_OF(paths) && is_clear && !found_sound; i++) {
        SaveFile file = save_file_open(paths[i], &arena);
        if (file.was_read) {
            is_clear = !is_worth_keeping(&file, coming) || set_aside(root, &file, &arena, reason);
        } else if (file_exists(paths[i])) {
            text_set(reason, "%s is in the way: %s", paths[i], text_string(&file.reason));
            is_clear = false;
        }
        found_sound = file.is_sound;
        save_file_close(&file);
    }
    text_free(&previous);
    arena_free(&arena);
    return is_clear;
}

static void prune_replays(const char *root) {
    Slots slots = {0};
    Text ignored = {0};
    int64_t size = 0;
    shelf_list(root, SHELF_RECENT, &slots);
    for (int i = 0; i < slots.list.count && slots.list.items[i].problem == NULL; i++) {
        size += slots.list.items[i].size;
        if (i >= MAX_RECENT_REPLAYS || (i > 0 && size > MAX_RECENT_MIB << 20)) {
            slot_delete(&slots.list.items[i], &ignored);
        }
    }
    text_free(&ignored);
    slots_free(&slots);
}

static bool keep_replay(const char *root, const Save *save, Text *reason) {
    const Save battle = save_of_battle(save);
    Text name = {0};
    Text path = {0};
    /* The same battle, saved again as its results are shown, gets the same name. */
    text_set(&name, "%" PRIu64 "-%08" PRIx32, save->stamp.game, battle_digest(save->battle));
    shelf_path(root, SHELF_RECENT, name.items, &path);
    const bool is_kept = file_exists(path.items) || save_store(path.items, &battle, reason);
    if (is_kept) {
        prune_replays(root);
    }
    text_free(&path);
    text_free(&name);
    return is_kept;
}

bool shelf_autosave(const char *root, const Save *save, Text *reason) {
    Text path = {0};
    shelf_path(root, SHELF_AUTOSAVES, SAVE_KIND_NAMES[save_kind(save)], &path);
    const bool has_replay = save->battle != NULL && battle_is_over(save->battle);
    const bool is_saved = make_way(root, path.items, save->stamp, reason) &&
                          save_store(path.items, save, reason) &&
                          (!has_replay || keep_replay(root, save, reason));
    text_free(&path);
    return is_saved;
}
