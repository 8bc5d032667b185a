#include "gravesight/base/memory.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA_BLOCK_SIZE = 32 * 1024 };

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
};

static void *checked(void *memory) {
    if (memory == NULL) {
        fputs("gravesight: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_alloc(size_t count, size_t size) {
    return checked(calloc(count > 0 ? count : 1, size));
}

void *memory_reserve(void *items, int *capacity, int needed, size_t size) {
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    *capacity = needed + needed / 2 + 4;
    return checked(realloc(items, (size_t)*capacity * size));
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    const size_t alignment = alignof(max_align_t);
    const size_t bytes = (count * size + alignment - 1) / alignment * alignment;
    struct ArenaBlock *block = arena->newest;
    if (block == NULL || block->size - block->used < bytes) {
        const size_t block_size = bytes > ARENA_BLOCK_SIZE ? bytes : ARENA_BLOCK_SIZE;
        block = memory_alloc(1, sizeof *block + block_size);
        block->older = arena->newest;
        block->size = block_size;
        arena->newest = block;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    return memcpy(arena_alloc(arena, length + 1, 1), text, length);
}

void arena_free(Arena *arena) {
    while (arena->newest != NULL) {
        struct ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
