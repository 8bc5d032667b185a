#include "content/names.h"

#include <string.h>

#include "gravesight/base/hash.h"

struct NameIndex {
    size_t slot_count;
    struct {
        const char *folded;
        int id;
    } slots[];
};

NameIndex *names_new(Arena *arena, int capacity) {
    const size_t slot_count = (size_t)capacity * 2 + 1;
    NameIndex *index = arena_alloc(arena, 1, sizeof *index + slot_count * sizeof index->slots[0]);
    index->slot_count = slot_count;
    return index;
}

/* The slot that has the name, or the empty one where it belongs. */
static size_t slot_for(const NameIndex *index, const char *folded) {
    size_t slot = hash_string(0, folded) % index->slot_count;
    while (index->slots[slot].folded != NULL && strcmp(index->slots[slot].folded, folded) != 0) {
        slot = (slot + 1) % index->slot_count;
    }
    return slot;
}

int names_find(const NameIndex *index, const char *name) {
    char *folded = text_fold(name);
    if (folded == NULL) {
        return NO_NAME;
    }
    const size_t slot = slot_for(index, folded);
    free(folded);
    return index->slots[slot].folded != NULL ? index->slots[slot].id : NO_NAME;
}

void names_add(NameIndex *index, Arena *arena, const char *name, int id) {
    char *folded = text_fold(name);
    const size_t slot = slot_for(index, folded);
    index->slots[slot].folded = arena_string(arena, folded, strlen(folded));
    index->slots[slot].id = id;
    free(folded);
}
