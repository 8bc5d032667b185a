#include "gravesight/base/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "gravesight/base/hash.h"

enum { READ_CHUNK = 16 * 1024 };

typedef struct {
    const char *path;
    dev_t device;
    ino_t inode;
} Folder;

typedef struct {
    const char *ending;
    Arena *arena;
    Diagnostics *diagnostics;
    ARRAY(Folder) folders;
    Paths files;
} Walk;

void file_report_unreadable(const char *path, Diagnostics *diagnostics) {
    diagnostics_error(diagnostics, (Source){.file = path}, "cannot be read: %s", strerror(errno));
}

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_plain(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_read(const char *path, Text *bytes, Diagnostics *diagnostics) {
    return file_read_up_to(path, MAX_FILE_MIB, bytes, diagnostics);
}

bool file_read_up_to(const char *path, int most_mib, Text *bytes, Diagnostics *diagnostics) {
    const int most_bytes = most_mib * 1024 * 1024;
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        file_report_unreadable(path, diagnostics);
        return false;
    }
    text_clear(bytes);
    size_t got = 0;
    do {
        ARRAY_RESERVE(*bytes, bytes->count + READ_CHUNK + 1);
        got = fread(bytes->items + bytes->count, 1, READ_CHUNK, file);
        bytes->count += (int)got;
    } while (got == READ_CHUNK && bytes->count <= most_bytes);
    bytes->items[bytes->count] = '\0';

    const bool failed = ferror(file) != 0;
    if (failed) {
        file_report_unreadable(path, diagnostics);
    } else if (bytes->count > most_bytes) {
        diagnostics_error(diagnostics, (Source){path, 1, 1},
                          "the file is larger than the limit of %d MiB", most_mib);
    }
    fclose(file);
    return !failed && bytes->count <= most_bytes;
}

bool path_has_ending(const char *path, const char *ending) {
    const size_t length = strlen(path);
    return length >= strlen(ending) && strcasecmp(path + length - strlen(ending), ending) == 0;
}

const char *path_tail(const char *path) {
    const char *start = path + strlen(path);
    for (int slashes = 0; start > path; start--) {
        if (start[-1] == '/' && ++slashes == 2) {
            break;
        }
    }
    return start;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const char *path_beside(const char *file, const char *name, Arena *arena) {
    Text path = {0};
    text_set(&path, "%.*s%s", name[0] == '/' ? 0 : (int)(path_name(file) - file), file, name);
    const char *kept = arena_string(arena, text_string(&path), (size_t)path.count);
    text_free(&path);
    return kept;
}

const char *file_likeliest(const char *path, Arena *arena) {
    Diagnostics unheard = {0};
    const Paths files = files_in(path_beside(path, ".", arena), arena, &unheard);
    Guess guess = guess_start(path_name(path));
    for (int i = 0; i < files.count; i++) {
        if (file_is_plain(files.items[i])) {
            guess_offer(&guess, path_name(files.items[i]));
        }
    }
    free((void *)files.items);
    diagnostics_free(&unheard);
    return guess.best;
}

/* Queues `path` if it is a folder, once however many links lead to it. */
static bool queue_folder(Walk *walk, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode)) {
        return false;
    }
    for (int i = 0; i < walk->folders.count; i++) {
        const Folder *known = &walk->folders.items[i];
        if (known->device == status.st_dev && known->inode == status.st_ino) {
            return true;
        }
    }
    *ARRAY_APPEND(walk->folders) = (Folder){path, status.st_dev, status.st_ino};
    return true;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static Paths sorted(Paths paths) {
    if (paths.count > 1) {
        qsort((void *)paths.items, (size_t)paths.count, sizeof(const char *), compare_paths);
    }
    return paths;
}

Paths files_in(const char *folder, Arena *arena, Diagnostics *diagnostics) {
    Paths children = {0};
    DIR *entries = opendir(folder);
    if (entries == NULL) {
        if (errno != ENOENT && errno != ENOTDIR) {
            file_report_unreadable(folder, diagnostics);
        }
        return children;
    }
    Text path = {0};
    for (const struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
        if (entry->d_name[0] != '.') {
            text_set(&path, "%s%s%s", folder, path_has_ending(folder, "/") ? "" : "/",
                     entry->d_name);
            *ARRAY_APPEND(children) = arena_string(arena, path.items, (size_t)path.count);
        }
    }
    text_free(&path);
    closedir(entries);
    return sorted(children);
}

static void list_folder(Walk *walk, const char *path) {
    const Paths children = files_in(path, walk->arena, walk->diagnostics);
    for (int i = 0; i < children.count; i++) {
        const char *child = children.items[i];
        if (!queue_folder(walk, child) && path_has_ending(child, walk->ending)) {
            *ARRAY_APPEND(walk->files) = child;
        }
    }
    free((void *)children.items);
}

Paths files_list(const char *path, const char *ending, Arena *arena, Diagnostics *diagnostics) {
    Walk walk = {.ending = ending, .arena = arena, .diagnostics = diagnostics};
    if (!queue_folder(&walk, path)) {
        *ARRAY_APPEND(walk.files) = arena_string(arena, path, strlen(path));
    }
    for (int i = 0; i < walk.folders.count; i++) {
        list_folder(&walk, walk.folders.items[i].path);
    }
    free(walk.folders.items);
    return sorted(walk.files);
}

uint64_t files_stamp(const char *path) {
    Arena arena = {0};
    Diagnostics unheard = {0};
    const Paths files = files_list(path, "", &arena, &unheard);
    uint64_t stamp = 0;
    for (int i = 0; i < files.count; i++) {
        struct stat status;
        if (stat(files.items[i], &status) == 0) {
            const int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                                     status.st_ctim.tv_nsec};
            stamp = hash_bytes(hash_string(stamp, files.items[i]), facts, sizeof facts);
        }
    }
    free((void *)files.items);
    diagnostics_free(&unheard);
    arena_free(&arena);
    return stamp;
}
