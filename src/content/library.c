#include "content/library.h"

#include <string.h>

#include "gravesight/base/hash.h"
#include "gravesight/content/scanner.h"

uint64_t file_link_key(int from, const char *name) {
    return hash_string((uint64_t)from, name);
}

void library_keep(Library *library, DataFile file) {
    file.path = arena_string(library->arena, file.path, strlen(file.path));
    file.text = arena_string(library->arena, file.text, (size_t)file.length);
    *ARRAY_APPEND(library->files) = file;
}

static int find_link(const FileLink *links, int count, uint64_t key) {
    for (int i = 0; i < count; i++) {
        if (links[i].key == key) {
            return links[i].file;
        }
    }
    return NO_FILE;
}

/* By address, since a save shortens paths and two may then be spelt alike. */
static int file_of(const Library *library, Source at) {
    int place = 0;
    while (library->files.items[place].path != at.file) {
        place++;
    }
    return place;
}

static void report_missing(const char *path, Source at, Diagnostics *diagnostics) {
    Arena arena = {0};
    const char *likeliest = file_likeliest(path, &arena);
    if (likeliest != NULL) {
        diagnostics_error(diagnostics, at, "there is no file '%s'; did you mean '%s'?", path,
                          likeliest);
    } else {
        diagnostics_error(diagnostics, at, "there is no file '%s'%s", path,
                          strchr(path, '\\') != NULL ? "; write / between folders" : "");
    }
    arena_free(&arena);
}

/* It must be text that a save can carry. */
static int read_file(Library *library, const char *path, int layer, Diagnostics *diagnostics) {
    Text bytes = {0};
    Scanner scanner = {.diagnostics = diagnostics};
    const bool is_good = file_read(path, &bytes, diagnostics) &&
                         scanner_open(&scanner, bytes.items, bytes.count, (Source){path, 1, 1});
    if (is_good) {
        library_keep(library, (DataFile){path, bytes.items, bytes.count, layer, .is_linked = true});
    }
    text_free(&bytes);
    return is_good ? library->files.count - 1 : NO_FILE;
}

static int fetch(Library *library, const DataFile *from, const char *name, Source at,
                 Diagnostics *diagnostics) {
    const char *path = path_beside(from->path, name, library->arena);
    *ARRAY_APPEND(*library->sought) = path;
    char *real_path = file_is_plain(path) ? realpath(path, NULL) : NULL;
    if (real_path == NULL) {
        report_missing(path, at, diagnostics);
        return NO_FILE;
    }
    const uint64_t key = hash_string(0, real_path);
    free(real_path);
    int file = find_link(library->on_disk.items, library->on_disk.count, key);
    if (file == NO_FILE) {
        file = read_file(library, path, from->layer, diagnostics);
        *ARRAY_APPEND(library->on_disk) = (FileLink){key, file};
    }
    return file;
}

int library_follow(Library *library, const char *name, Source at, Diagnostics *diagnostics) {
    const int from = file_of(library, at);
    const uint64_t key = file_link_key(from, name);
    int file = find_link(library->links.items, library->links.count, key);
    if (file != NO_FILE) {
        return file;
    }
    if (library->sought == NULL) {
        diagnostics_error(diagnostics, at, "there is no file '%s'", name);
    } else if (library->sought->count == MAX_LINKS) {
        diagnostics_error(diagnostics, at, "more than the limit of %d links to files", MAX_LINKS);
    } else {
        file = fetch(library, &library->files.items[from], name, at, diagnostics);
    }
    if (file != NO_FILE) {
        *ARRAY_APPEND(library->links) = (FileLink){key, file};
    }
    return file;
}

void library_close(Library *library, Content *content) {
    content->file_count = library->files.count;
    content->files = arena_copy(library->arena, library->files.items, (size_t)content->file_count,
                                sizeof(DataFile));
    content->link_count = library->links.count;
    content->links = arena_copy(library->arena, library->links.items, (size_t)content->link_count,
                                sizeof(FileLink));
    free(library->files.items);
    free(library->links.items);
    free(library->on_disk.items);
}
