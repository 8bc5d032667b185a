/* Which record each Like means. Every chain is measured here, before any is followed. */
#include "content/like.h"

typedef struct {
    const Content *content;
    Diagnostics *diagnostics;
    const Listed **latest[KIND_COUNT]; /* by id */
    int64_t bytes_merged;
} Linker;

static void link_by_name(const Linker *linker, Listed *record) {
    const char *kind = content_kind_name(record->kind);
    const Entry *named = content_find(linker->content, record->kind, record->like);
    if (named == NULL) {
        const Guess guess = diagnostics_are_full(linker->diagnostics)
                                ? guess_start(record->like)
                                : content_guess(linker->content, record->kind, record->like);
        diagnostics_unknown(linker->diagnostics, record->like_at, kind, &guess);
        record->base = NULL;
    } else if (named->id != record->entry.id) {
        record->base = linker->latest[record->kind][named->id];
    } else if (record->base == NULL) {
        diagnostics_error(linker->diagnostics, record->like_at,
                          "'%s' cannot be Like itself, since it replaces no earlier %s; name "
                          "another",
                          record->like, kind);
    }
}

static void report_cycle(const Linker *linker, const Listed *record) {
    Text names = {0};
    const Listed *link = record;
    do {
        link = link->base;
        text_append(&names, " is Like %s", link->entry.name);
        text_append(&names, "%s", link != record ? ", which" : "");
    } while (link != record);
    diagnostics_error(linker->diagnostics, record->like_at,
                      "a cycle: %s%s; write one of them out in full", record->entry.name,
                      text_string(&names));
    text_free(&names);
}

/* A fault is reported by the record that has it, and not by those that start from that one. */
static bool has_sound_chain(Linker *linker, const Listed *record) {
    const int64_t most_bytes = (int64_t)MAX_LIKE_MIB << 20;
    const Listed *chain[MAX_LIKE_CHAIN + 1] = {record};
    int64_t bytes = 0;
    for (int depth = 1; chain[depth - 1]->like != NULL; depth++) {
        const Listed *base = chain[depth - 1]->base;
        if (base == record) {
            report_cycle(linker, record);
        }
        for (int i = 0; i < depth; i++) {
            if (base == NULL || base == chain[i]) {
                return false;
            }
        }
        if (depth > MAX_LIKE_CHAIN) {
            diagnostics_error(linker->diagnostics, record->like_at,
                              "this chain of Like is a cycle or longer than the limit of %d",
                              MAX_LIKE_CHAIN);
            return false;
        }
        chain[depth] = base;
        bytes += (int64_t)base->length * depth; /* it is merged once at each step down */
    }
    if (linker->bytes_merged <= most_bytes && linker->bytes_merged + bytes > most_bytes) {
        diagnostics_error(linker->diagnostics, record->like_at,
                          "Like copies more than the limit of %d MiB in all", MAX_LIKE_MIB);
    }
    linker->bytes_merged += bytes;
    return true;
}

void like_link(Listed *records, int count, const Content *content, Diagnostics *diagnostics) {
    Linker linker = {content, diagnostics, {NULL}, 0};
    Arena arena = {0};
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        linker.latest[kind] =
            arena_alloc(&arena, (size_t)content->tables[kind].count, sizeof(const Listed *));
    }
    for (int i = 0; i < count; i++) {
        Listed *record = &records[i];
        const Listed **latest = &linker.latest[record->kind][record->entry.id];
        record->base = record->like != NULL ? *latest : NULL; /* the one that it replaces */
        *latest = record;
    }
    for (int i = 0; i < count; i++) {
        Listed *record = &records[i];
        if (record->like != NULL) {
            link_by_name(&linker, record);
        }
    }
    for (int i = 0; i < count; i++) {
        Listed *record = &records[i];
        record->is_orphan = !has_sound_chain(&linker, record);
    }
    for (int i = 0; i < count && linker.bytes_merged > (int64_t)MAX_LIKE_MIB << 20; i++) {
        records[i].is_orphan = records[i].like != NULL;
    }
    arena_free(&arena);
}
