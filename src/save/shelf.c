#include <errno.h>
#include <string.h>

#include "gravesight/base/files.h"
#include "save/file.h"

static const struct {
    const char *folder;
    const char *ending;
} SHELVES[] = {
    [SHELF_AUTOSAVES] = {"autosaves", ".save"},     [SHELF_SAVES] = {"saves", ".save"},
    [SHELF_ASIDE] = {"set-aside", ".save"},         [SHELF_REPLAYS] = {"replays", ".replay"},
    [SHELF_RECENT] = {"recent-replays", ".replay"},
};

const char *shelf_path(const char *root, Shelf shelf, const char *name, Text *path) {
    text_set(path, "%s%s/", root, SHELVES[shelf].folder);
    for (const char *at = name; *at != '\0'; at++) {
        /* What some file system would take for more than text, and a dot that would hide it. */
        const unsigned char byte = (unsigned char)*at;
        const bool is_special =
            byte < ' ' || strchr("%/\\:*?\"<>|", byte) != NULL || (byte == '.' && at == name);
        text_append(path, is_special ? "%%%02X" : "%c", byte);
    }
    text_append(path, "%s", SHELVES[shelf].ending);
    return text_string(path);
}

static const char *name_of(const char *path, Shelf shelf, Arena *arena) {
    const char *start = path_name(path);
    char *name = arena_string(arena, start, strlen(start) - strlen(SHELVES[shelf].ending));
    char *next = name;
    for (const char *at = name; *at != '\0'; at++) {
        if (at[0] == '%' && strspn(at + 1, "0123456789ABCDEF") >= 2) {
            *next++ = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else {
            *next++ = *at;
        }
    }
    *next = '\0';
    return name;
}

static Slot inspect(Slot slot, Arena *arena) {
    SaveFile file = save_file_open(slot.path, arena);
    slot.size = file.bytes.count;
    if (file.is_sound) {
        slot.label = file.label;
    } else {
        slot.problem = arena_string(arena, file.reason.items, (size_t)file.reason.count);
    }
    save_file_close(&file);
    return slot;
}

static Slot previous_of(Slot slot, Arena *arena) {
    Text path = {0};
    save_previous_path(slot.path, &path);
    slot.path = arena_string(arena, path.items, (size_t)path.count);
    slot.is_previous = true;
    text_free(&path);
    return slot;
}

static void add_file(Slots *slots, Shelf shelf, const char *path) {
    const Slot file = {shelf, path, .name = name_of(path, shelf, &slots->strings)};
    const Slot slot = inspect(file, &slots->strings);
    if (file_exists(path)) {
        *ARRAY_APPEND(slots->list) = slot;
    }
    if (slot.problem != NULL) {
        const Slot previous = inspect(previous_of(file, &slots->strings), &slots->strings);
        if (previous.problem == NULL) {
            *ARRAY_APPEND(slots->list) = previous;
        }
    }
}

static int compare_slots(const void *first, const void *second) {
    const Slot *a = first;
    const Slot *b = second;
    if ((a->problem == NULL) != (b->problem == NULL)) {
        return a->problem == NULL ? -1 : 1;
    }
    if (a->label.stamp.time != b->label.stamp.time) {
        return a->label.stamp.time > b->label.stamp.time ? -1 : 1;
    }
    return strcmp(a->path, b->path);
}

void shelf_list(const char *root, Shelf shelf, Slots *slots) {
    Text folder = {0};
    Diagnostics unread = {0};
    text_set(&folder, "%s%s", root, SHELVES[shelf].folder);
    const Paths paths = files_list(folder.items, "", &slots->strings, &unread);
    for (int i = 0; i < paths.count; i++) {
        /* A previous one is listed in place of a file that has gone. */
        const char *path = paths.items[i];
        const bool is_previous = path_has_ending(path, PREVIOUS_ENDING);
        if (is_previous) {
            path = arena_string(&slots->strings, path, strlen(path) - strlen(PREVIOUS_ENDING));
        }
        if (path_has_ending(path, SHELVES[shelf].ending) && !(is_previous && file_exists(path))) {
            add_file(slots, shelf, path);
        }
    }
    if (slots->list.count > 1) {
        qsort(slots->list.items, (size_t)slots->list.count, sizeof(Slot), compare_slots);
    }
    free((void *)paths.items);
    diagnostics_free(&unread);
    text_free(&folder);
}

void slots_free(Slots *slots) {
    free(slots->list.items);
    arena_free(&slots->strings);
    *slots = (Slots){0};
}

bool slot_open(Slot *slot, const Content *known, Save *save, Text *reason) {
    if (save_load(slot->path, known, save, reason)) {
        return true;
    }
    Text previous = {0};
    Text ignored = {0};
    const bool has_previous =
        save_load(save_previous_path(slot->path, &previous), known, save, &ignored);
    slot->is_previous = slot->is_previous || has_previous;
    text_free(&ignored);
    text_free(&previous);
    return has_previous;
}

bool slot_delete(const Slot *slot, Text *reason) {
    /* The one before a damaged file has a place in the list, and is the player's to choose. */
    Text previous = {0};
    if (slot->problem == NULL) {
        remove(save_previous_path(slot->path, &previous));
    }
    text_free(&previous);
    const bool is_gone = remove(slot->path) == 0;
    if (!is_gone) {
        text_set(reason, "cannot delete %s: %s", slot->path, strerror(errno));
    }
    return is_gone;
}
