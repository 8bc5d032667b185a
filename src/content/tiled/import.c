#include "content/tiled/import.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "content/tiled/document.h"

/* A template's numbers are read again for each of its objects, so none may be long. */
enum { LONGEST_NUMBER = 64 };

static const char *number_text(const Element *element, const char *name) {
    const char *text = element_attribute(element, name);
    return strnlen(text, LONGEST_NUMBER) < LONGEST_NUMBER ? text : "(too long)";
}

Import import_start(Reader *reader) {
    Diagnostics *diagnostics = reader->scanner.diagnostics;
    return (Import){reader, reader->content, diagnostics, .errors_before = diagnostics->errors};
}

void import_free(Import *import) {
    free(import->documents.items);
    free((void *)import->tilesets.items);
    free((void *)import->templates.items);
    arena_free(&import->arena);
}

bool import_is_good(const Import *import) {
    return import->diagnostics->errors == import->errors_before;
}

bool import_spend(Import *import, int bytes, Source at) {
    import->reader->tiled_bytes += bytes;
    if (import->reader->tiled_bytes > MAX_TILED_MIB << 20) {
        diagnostics_error(import->diagnostics, at,
                          "the Tiled maps unpack to more than the limit of %d MiB in all",
                          MAX_TILED_MIB);
        return false;
    }
    return true;
}

static const Element *parse_once(Import *import, int place, Source at) {
    for (int i = 0; i < import->documents.count; i++) {
        if (import->documents.items[i].file == place) {
            return import->documents.items[i].root;
        }
    }
    const DataFile *file = &import->reader->library->files.items[place];
    const Element *root = NULL;
    import->bytes += file->length;
    if (import->bytes > MAX_IMPORT_MIB << 20) {
        diagnostics_error(import->diagnostics, at,
                          "the map, its tilesets and its templates are larger than the limit of %d "
                          "MiB together",
                          MAX_IMPORT_MIB);
    } else if (import_spend(import, file->length, at)) {
        root = document_read(file, &import->arena, import->diagnostics);
    }
    *ARRAY_APPEND(import->documents) = (Document){place, root};
    return root;
}

const Element *import_open(Import *import, const char *name, Source at, const char *kind) {
    const int file = library_follow(import->reader->library, name, at, import->diagnostics);
    const Element *root = file != NO_FILE ? parse_once(import, file, at) : NULL;
    if (root != NULL && !element_is(root, kind)) {
        diagnostics_error(import->diagnostics, at, "'%s' should be a Tiled %s, but holds a '%s'",
                          name, kind, root->name);
        return NULL;
    }
    return root;
}

int64_t import_whole(const Import *import, const Element *element, const char *name, int64_t least,
                     int64_t most) {
    const char *text = number_text(element, name);
    char *rest = NULL;
    const int64_t number = strtoll(text, &rest, 10);
    if (rest == text || *rest != '\0' || number < least || number > most) {
        diagnostics_error(import->diagnostics, element->source,
                          "this %s's %s must be a whole number from %" PRId64 " to %" PRId64
                          ", not '%s'",
                          element->name, name, least, most, text);
        return least;
    }
    return number;
}

double import_decimal(const Import *import, const Element *element, const char *name,
                      double fallback) {
    const char *text = number_text(element, name);
    if (text[0] == '\0') {
        return fallback;
    }
    char *rest = NULL;
    const double number = strtod(text, &rest);
    if (*rest != '\0' || !(fabs(number) <= MAX_PIXEL)) {
        diagnostics_error(import->diagnostics, element->source,
                          "this %s's %s must be a number from -%d to %d, not '%s'", element->name,
                          name, MAX_PIXEL, MAX_PIXEL, text);
        return fallback;
    }
    return number;
}
