#include <string.h>

#include "gravesight/content/scanner.h"
#include "gravesight/review/review.h"

static const char *const DOCUMENTS[] = {".rtf", ".text", ".doc", ".docx", ".odt", ".pages", NULL};
/* Copies that editors and people put aside on purpose. */
static const char *const BACKUPS[] = {"~", "#", ".bak", ".orig", ".old", ".off", NULL};

static bool has_any_ending(const char *path, const char *const *endings) {
    while (*endings != NULL && !path_has_ending(path, *endings)) {
        endings++;
    }
    return *endings != NULL;
}

static bool starts_with_record(const char *path) {
    Diagnostics unheard = {0};
    Text bytes = {0};
    Scanner scanner = {.diagnostics = &unheard};
    bool is_record = false;
    if (file_is_plain(path) && file_read(path, &bytes, &unheard) &&
        scanner_open(&scanner, bytes.items, bytes.count, (Source){path, 1, 1}) &&
        scanner_next_keyword(&scanner) && !scanner_has_value(&scanner)) {
        for (int kind = 0; kind < KIND_COUNT; kind++) {
            is_record |= scanner_word_is(&scanner, content_kind_name((RecordKind)kind));
        }
    }
    scanner_free(&scanner);
    text_free(&bytes);
    diagnostics_free(&unheard);
    return is_record;
}

static void review_file(const char *path, Diagnostics *diagnostics) {
    const Source at = {path, 1, 1};
    const char *name = path_name(path);
    const int stem = (int)strcspn(name, ".");
    if (path_has_ending(name, ".txt")) {
        if (path_has_ending(name, ".txt.txt") || strcmp(strrchr(name, '.'), ".txt") != 0) {
            diagnostics_warning(diagnostics, at,
                                "this file is read, but its ending should be one .txt in lower "
                                "case; rename it to %.*s.txt",
                                stem, name);
        }
    } else if (has_any_ending(name, DOCUMENTS) ||
               (!has_any_ending(name, BACKUPS) && starts_with_record(path))) {
        diagnostics_warning(diagnostics, at,
                            "this file is not read, as its name does not end in .txt; save it as "
                            "plain UTF-8 text, named %.*s.txt",
                            stem, name);
    }
}

void review_endings(const char *layer, Diagnostics *diagnostics) {
    /* A file that is named on its own is read whatever its ending. */
    if (!folder_exists(layer)) {
        return;
    }
    Arena arena = {0};
    Diagnostics unheard = {0};
    const Paths files = files_list(layer, "", &arena, &unheard);
    for (int i = 0; i < files.count; i++) {
        review_file(files.items[i], diagnostics);
    }
    free((void *)files.items);
    diagnostics_free(&unheard);
    arena_free(&arena);
}
