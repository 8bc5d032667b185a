#include "save/file.h"

#include <string.h>

#include "gravesight/base/files.h"
#include "gravesight/base/storage.h"

static bool read_bytes(const char *path, Text *bytes, Text *reason) {
    Diagnostics diagnostics = {0};
    const bool was_read = file_read_up_to(path, MAX_SAVE_MIB, bytes, &diagnostics);
    if (!was_read) {
        text_set(reason, "%s", diagnostics.list.items[0].message);
    }
    diagnostics_free(&diagnostics);
    return was_read;
}

SaveFile save_file_open(const char *path, Arena *arena) {
    SaveFile file = {0};
    file.was_read = read_bytes(path, &file.bytes, &file.reason);
    file.is_sound = file.was_read && save_read_label(&file.bytes, arena, &file.label, &file.reason);
    return file;
}

void save_file_close(SaveFile *file) {
    text_free(&file->bytes);
    text_free(&file->reason);
}

const char *save_previous_path(const char *path, Text *previous) {
    return text_set(previous, "%s" PREVIOUS_ENDING, path);
}

bool save_is_at(const char *path) {
    char start[32] = "";
    FILE *file = file_is_plain(path) ? fopen(path, "rb") : NULL;
    if (file != NULL) {
        start[fread(start, 1, sizeof start - 1, file)] = '\0';
        fclose(file);
    }
    return save_has_head(&(Text){start, (int)strlen(start), 0}) || path_has_ending(path, ".save") ||
           path_has_ending(path, ".replay");
}

bool save_load(const char *path, const Content *known, Save *save, Text *reason) {
    Text bytes = {0};
    *save = (Save){0};
    const bool is_good = read_bytes(path, &bytes, reason) && save_read(&bytes, known, save, reason);
    text_free(&bytes);
    return is_good;
}

static bool is_sound(const char *path) {
    Arena arena = {0};
    SaveFile file = save_file_open(path, &arena);
    save_file_close(&file);
    arena_free(&arena);
    return file.is_sound;
}

bool save_may_replace(const char *path, Text *reason) {
    if (!file_is_plain(path)) {
        return true;
    }
    Text bytes = {0};
    const bool may = read_bytes(path, &bytes, reason) &&
                     (bytes.count == 0 || (save_is_at(path) && !save_is_newer(&bytes)));
    if (!may) {
        text_set(reason,
                 "cannot write %s: it would replace a file that is not a save of this version",
                 path);
    }
    text_free(&bytes);
    return may;
}

const char *save_sound_previous(const char *path, Text *previous) {
    return is_sound(save_previous_path(path, previous)) ? text_string(previous) : NULL;
}

bool save_store(const char *path, const Save *save, Text *reason) {
    /* Replacing a device or a pipe with a file is never what is meant. */
    if (file_exists(path) && !file_is_plain(path)) {
        text_set(reason, "cannot write %s: it is not a plain file", path);
        return false;
    }
    Text text = {0};
    Text previous = {0};
    save_previous_path(path, &previous);
    const bool keeps_present = is_sound(path) || !is_sound(previous.items);
    const bool is_written = save_write(save, &text, reason) &&
                            storage_write(path, text.items, (size_t)text.count,
                                          keeps_present ? previous.items : NULL, reason);
    text_free(&previous);
    text_free(&text);
    return is_written;
}
