/* Rooms joined by doors: pillared halls, shrines, and floors that have fallen in. */
#include "content/generator/layout.h"

#include "gravesight/base/numbers.h"

/* A ledge runs round it, so the doors still lead somewhere, and anyone on it can be pushed in. */
static void furnish_chasm(Draft *draft, Rect plot) {
    const Rect inside = {plot.x + 1, plot.y + 1, plot.width - 2, plot.height - 2};
    const Rect chasm = plot_part(draft, inside, 4, 4);
    draft_fill(draft, chasm, ROLE_POOL);
    if (min_int(chasm.width, chasm.height) > 2) {
        plot_round(draft, chasm, ROLE_GROUND);
    }
}

/* Counted in from both walls, so that a hall is symmetric. */
static bool is_pillar_line(int offset, int length) {
    const int from_wall = min_int(offset, length - 1 - offset);
    const bool has_twin_beside = length == 2 * from_wall + 2;
    return from_wall % 2 == 1 && !(has_twin_beside && offset > from_wall);
}

static void furnish_pillars(Draft *draft, Rect plot) {
    for (int i = 0; i < rect_size(plot); i++) {
        const Point at = rect_point(plot, i);
        if (is_pillar_line(at.x - plot.x, plot.width) &&
            is_pillar_line(at.y - plot.y, plot.height)) {
            draft_paint(draft, at, ROLE_ROWS);
        }
    }
}

static void furnish_shrine(Draft *draft, Rect plot) {
    const Point middle = plot_middle(draft, plot);
    if (plot.width >= 5) {
        draft_fill(draft, (Rect){middle.x - 1, middle.y, 3, 1}, ROLE_SHORE);
    } else if (plot.height >= 5) {
        draft_fill(draft, (Rect){middle.x, middle.y - 1, 1, 3}, ROLE_SHORE);
    }
    draft_paint(draft, middle, ROLE_LANDMARK);
}

const Layout ROOMS_LAYOUT = {.smallest = {4, 3},
                             .largest = {8, 8},
                             .cut = ROLE_WALL,
                             .crossing_gap = 3,
                             .furnish_pool = furnish_chasm,
                             .furnish_rows = furnish_pillars,
                             .furnish_landmark = furnish_shrine};
