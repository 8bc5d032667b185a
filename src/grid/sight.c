#include "gravesight/grid/sight.h"

#include "gravesight/base/numbers.h"

bool sight_is_clear(Grid grid, const uint16_t *tiles, const bool *opaque, Cell from, Cell to) {
    const Point start = grid_point(grid, from);
    const Point end = grid_point(grid, to);
    const int width = abs(end.x - start.x);
    const int height = abs(end.y - start.y);
    const int across = sign_int(end.x - start.x);
    const int down = sign_int(end.y - start.y) * grid.stride;

    /* Positive when the line leaves the tile by a side, negative by the top or bottom, and zero
     * through a corner. Whole numbers keep that exact, which is what makes sight symmetric. */
    int lean = width - height;
    for (Cell cell = from; cell != to;) {
        if (cell != from && opaque[tiles[cell]]) {
            return false;
        }
        if (lean == 0 && opaque[tiles[cell + across]] && opaque[tiles[cell + down]]) {
            return false;
        }
        const bool goes_across = lean >= 0;
        const bool goes_down = lean <= 0;
        if (goes_across) {
            cell += across;
            lean -= 2 * height;
        }
        if (goes_down) {
            cell += down;
            lean += 2 * width;
        }
    }
    return true;
}
