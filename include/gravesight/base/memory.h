/* Allocation that never returns NULL, growable arrays and arenas. */
#ifndef GRAVESIGHT_BASE_MEMORY_H
#define GRAVESIGHT_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Zeroed memory for free(). Running out ends the process: inputs are limited before this point. */
void *memory_alloc(size_t count, size_t size) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be so that it holds at least `needed` of them. */
void *memory_reserve(void *items, int *capacity, int needed, size_t size)
    __attribute__((returns_nonnull));

/* A growable array. All zeros is an empty one; free(array.items) releases it. */
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be bracketed */          \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

/* NOLINTBEGIN(bugprone-sizeof-expression): arrays of pointers are meant */
#define ARRAY_RESERVE(array, needed)                                                               \
    ((array).items =                                                                               \
         memory_reserve((void *)(array).items, &(array).capacity, needed, sizeof *(array).items))
/* NOLINTEND(bugprone-sizeof-expression) */

/* Makes room for one more item and points at it. The caller sets all of it. */
#define ARRAY_APPEND(array)                                                                        \
    (ARRAY_RESERVE(array, (array).count + 1), &(array).items[(array).count++])

/* Many allocations with one lifetime. All zeros is an empty arena. */
typedef struct {
    struct ArenaBlock *newest;
} Arena;

void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size)
    __attribute__((returns_nonnull));
char *arena_string(Arena *arena, const char *text, size_t length) __attribute__((returns_nonnull));
void arena_free(Arena *arena);

#endif
