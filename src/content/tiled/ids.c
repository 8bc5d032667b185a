#include "content/tiled/ids.h"

#include <stdlib.h>

static int compare(const void *a, const void *b) {
    const TileId first = *(const TileId *)a;
    const TileId second = *(const TileId *)b;
    return (first > second) - (first < second);
}

void ids_sort(void *items, int count, size_t size) {
    if (count > 1) {
        qsort(items, (size_t)count, size, compare);
    }
}

int ids_find(const void *items, int count, size_t size, TileId id) {
    int low = 0;
    for (int high = count; low < high;) {
        const int middle = (low + high) / 2;
        if (compare((const char *)items + (size_t)middle * size, &id) <= 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low - 1;
}
