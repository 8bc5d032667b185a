/* Loads in two passes: the first lists the records and their names, so that in the second any
 * record can refer to any other. */
#include "gravesight/content/load.h"

#include <string.h>

#include "content/bodies.h"
#include "content/like.h"
#include "content/map.h"
#include "content/move_types.h"
#include "content/names.h"
#include "content/schema.h"
#include "gravesight/base/files.h"

typedef struct {
    Reader reader;
    ARRAY(Listed) records;
    int counts[KIND_COUNT];
    bool overflowed;
} Loader;

static void list_record(Loader *loader, RecordKind kind, int layer) {
    Scanner *scanner = &loader->reader.scanner;
    if (++loader->counts[kind] > MAX_RECORDS) {
        scanner_fail(scanner, "more than the limit of %d %s records", MAX_RECORDS,
                     SCHEMAS[kind]->name);
        loader->overflowed = true;
        return;
    }
    const Entry entry = {.layer = layer,
                         .source = scanner->word_at,
                         .name = "",
                         .about = "",
                         .art = "",
                         .sound = ""};
    *ARRAY_APPEND(loader->records) = (Listed){kind, entry, .body = scanner->cursor};
}

static void report_stray_line(Scanner *scanner) {
    Guess guess = guess_start(text_string(&scanner->word));
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        guess_offer(&guess, SCHEMAS[kind]->name);
    }
    if (guess.best != NULL && !scanner_has_value(scanner)) {
        scanner_fail_unknown(scanner, "kind of record", &guess);
    } else if (strncmp(guess.wrong, "{\\rtf", strlen("{\\rtf")) == 0) {
        scanner_fail(scanner, "this is Rich Text; save the file as plain UTF-8 text");
    } else if (path_has_ending(scanner->word_at.file, ".tmx")) {
        scanner_fail(scanner,
                     "a map needs a Battle; write one in a .txt file, with the line "
                     "'Tiled %s'",
                     path_name(scanner->word_at.file));
    } else {
        scanner_fail(scanner,
                     "'%s' stands before the first record; a record starts with its kind alone on "
                     "a line, such as Unit, and a comment starts with '#'",
                     guess.wrong);
    }
}

static void list_line(Reader *reader, Listed *record) {
    Scanner *scanner = &reader->scanner;
    if (record->kind == KIND_BATTLE && scanner_word_is(scanner, "Map")) {
        map_skip(reader);
    } else if (record->entry.name[0] == '\0' && scanner_word_is(scanner, "Name") &&
               scanner_has_value(scanner) && scanner_word(scanner, "Name")) {
        record->entry.name = reader_keep_word(reader);
    } else if (record->like == NULL && scanner_word_is(scanner, "Like") &&
               scanner_has_value(scanner) && scanner_word(scanner, "Like")) {
        record->like = reader_keep_word(reader);
        record->like_at = scanner->word_at;
    }
    record->length = (int)(scanner->cursor.line_end - record->body.next);
}

static void list_text(Loader *loader, const char *path, const char *text, int length, int layer) {
    Reader *reader = &loader->reader;
    Scanner *scanner = &reader->scanner;
    const int first = loader->records.count;
    bool reported_stray = false;
    if (!scanner_open(scanner, text, length, (Source){path, 1, 1})) {
        return;
    }
    while (!loader->overflowed && scanner_next_keyword(scanner)) {
        RecordKind kind = KIND_TERRAIN;
        if (reader_at_record_start(reader, &kind)) {
            list_record(loader, kind, layer);
            continue;
        }
        if (loader->records.count == first) {
            if (!reported_stray) {
                report_stray_line(scanner);
            }
            reported_stray = true;
            continue;
        }
        list_line(reader, &loader->records.items[loader->records.count - 1]);
    }
}

static void list_files(Loader *loader) {
    const Library *library = loader->reader.library;
    for (int i = 0; i < library->files.count; i++) {
        const DataFile *file = &library->files.items[i];
        if (!file->is_linked) {
            list_text(loader, file->path, file->text, file->length, file->layer);
        }
    }
}

static Entry *table_slot(const Table *table, RecordKind kind, int id) {
    return (void *)((char *)table->items + (size_t)id * SCHEMAS[kind]->size);
}

/* A record from a later layer takes the id of the one that it replaces. */
static void assign_id(Loader *loader, Listed *record) {
    Content *content = loader->reader.content;
    Table *table = &content->tables[record->kind];
    Entry *entry = &record->entry;
    entry->title = entry->name;
    entry->id = names_find(table->names, entry->name);
    if (entry->id == NO_NAME) {
        entry->id = table->count++;
        if (entry->name[0] != '\0') {
            names_add(table->names, &content->arena, entry->name, entry->id);
        }
    } else {
        const Entry *first = table_slot(table, record->kind, entry->id);
        if (first->layer == entry->layer) {
            diagnostics_error(loader->reader.scanner.diagnostics, entry->source,
                              "duplicate %s '%s'; it is already defined at %s:%d",
                              SCHEMAS[record->kind]->name, entry->name, first->source.file,
                              first->source.line);
        }
    }
    *table_slot(table, record->kind, entry->id) = *entry;
}

static void make_tables(Loader *loader) {
    Content *content = loader->reader.content;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const int count = loader->counts[kind];
        content->tables[kind].items =
            arena_alloc(&content->arena, (size_t)count, SCHEMAS[kind]->size);
        content->tables[kind].names = names_new(&content->arena, count);
    }
    for (int i = 0; i < loader->records.count; i++) {
        assign_id(loader, &loader->records.items[i]);
    }
    like_link(loader->records.items, loader->records.count, content,
              loader->reader.scanner.diagnostics);
}

/* Replaced records are read too, and then overwritten, so that their errors still show. */
static void read_kind(Loader *loader, RecordKind kind) {
    Reader *reader = &loader->reader;
    for (int i = 0; i < loader->records.count; i++) {
        const Listed *record = &loader->records.items[i];
        if (record->kind == kind) {
            Entry *entry = table_slot(&reader->content->tables[kind], kind, record->entry.id);
            memset(entry, 0, SCHEMAS[kind]->size);
            *entry = record->entry;
            reader->record = entry;
            reader_read_record(reader, record);
        }
    }
}

static void loader_free(Loader *loader) {
    Reader *reader = &loader->reader;
    scanner_free(&reader->scanner);
    free(reader->symbols.items);
    free(reader->asset_uses.items);
    free(reader->tile_lines.items);
    free(reader->placements.items);
    free(reader->pickups.items);
    free(reader->packages.items);
    free(reader->steps.items);
    free(loader->records.items);
}

static Content *unless_faulty(Content *content, bool is_faulty) {
    if (is_faulty) {
        content_free(content);
        return NULL;
    }
    return content;
}

static void read_library(Library *library, Content *content, Vocabulary vocabulary,
                         Diagnostics *diagnostics) {
    Loader loader = {.reader = {.scanner.diagnostics = diagnostics,
                                .content = content,
                                .library = library,
                                .vocabulary = vocabulary}};
    list_files(&loader);
    if (!loader.overflowed) {
        make_tables(&loader);
        move_types_begin(&loader.reader);
        for (int kind = 0; kind < KIND_COUNT; kind++) {
            read_kind(&loader, (RecordKind)kind);
        }
        move_types_check_used(&loader.reader);
        bodies_make(content, diagnostics);
    }
    content->asset_use_count = loader.reader.asset_uses.count;
    content->asset_uses = arena_copy(&content->arena, loader.reader.asset_uses.items,
                                     (size_t)content->asset_use_count, sizeof(AssetUse));
    loader_free(&loader);
    library_close(library, content);
}

Content *content_load_files(const DataFile *files, int file_count, const FileLink *links,
                            int link_count, Vocabulary vocabulary, Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    Content *content = memory_alloc(1, sizeof *content);
    Library library = {.arena = &content->arena};
    for (int i = 0; i < file_count; i++) {
        library_keep(&library, files[i]);
    }
    for (int i = 0; i < link_count; i++) {
        *ARRAY_APPEND(library.links) = links[i];
    }
    read_library(&library, content, vocabulary, diagnostics);
    return unless_faulty(content, diagnostics->errors > errors_before);
}

static void gather_layer(const Layer *layer, int number, Library *library,
                         Diagnostics *diagnostics) {
    if (layer->text != NULL) {
        library_keep(library, (DataFile){layer->path, layer->text, (int)strlen(layer->text),
                                         .layer = number});
        return;
    }
    Arena arena = {0};
    Text bytes = {0};
    const Paths paths = files_list(layer->path, ".txt", &arena, diagnostics);
    for (int i = 0; i < paths.count; i++) {
        if (file_read(paths.items[i], &bytes, diagnostics)) {
            library_keep(library,
                         (DataFile){paths.items[i], bytes.items, bytes.count, .layer = number});
        }
    }
    free((void *)paths.items);
    text_free(&bytes);
    arena_free(&arena);
}

/* Even if it is faulty. The strings that `sought` gains live in the content. */
static Content *read_layers(const Layer *layers, int layer_count, Vocabulary vocabulary,
                            Paths *sought, Diagnostics *diagnostics) {
    Content *content = memory_alloc(1, sizeof *content);
    Library library = {.arena = &content->arena, .sought = sought};
    for (int i = 0; i < layer_count; i++) {
        gather_layer(&layers[i], i, &library, diagnostics);
    }
    read_library(&library, content, vocabulary, diagnostics);
    return content;
}

Content *content_load(const Layer *layers, int layer_count, Vocabulary vocabulary,
                      Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    Paths sought = {0};
    Content *content = read_layers(layers, layer_count, vocabulary, &sought, diagnostics);
    free((void *)sought.items);
    return unless_faulty(content, diagnostics->errors > errors_before);
}

Paths content_linked_paths(const Layer *layers, int layer_count, Vocabulary vocabulary,
                           Arena *arena) {
    Diagnostics unheard = {0};
    Paths sought = {0};
    Content *content = read_layers(layers, layer_count, vocabulary, &sought, &unheard);
    for (int i = 0; i < sought.count; i++) {
        sought.items[i] = arena_string(arena, sought.items[i], strlen(sought.items[i]));
    }
    content_free(content);
    diagnostics_free(&unheard);
    return sought;
}
