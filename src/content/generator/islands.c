/* Islands parted by channels and joined by bridges. */
#include "content/generator/layout.h"

enum { LARGE_ISLAND = 15 }; /* in tiles: a smaller one has no corners to spare */

/* Eats the corners away and silts up the coast beside them, so that no island is a rectangle. */
static void erode(Draft *draft, Rect plot) {
    if (rect_size(plot) >= LARGE_ISLAND) {
        plot_round(draft, plot, ROLE_POOL);
    }
    for (int i = 0; i < rect_size(plot); i++) {
        const Point at = rect_point(plot, i);
        const int wet_sides = draft_count_neighbours(draft, at, ROLE_POOL);
        if (draft_role(draft, at) == ROLE_GROUND && wet_sides >= 2 &&
            random_chance(&draft->random, 50)) {
            draft_paint(draft, at, ROLE_SHORE);
        }
    }
}

static void furnish_mire(Draft *draft, Rect plot) {
    const Rect mire = plot_part(draft, plot, plot.width / 2 + 1, plot.height / 2 + 1);
    draft_fill(draft, mire, ROLE_SHORE);
    plot_round(draft, mire, ROLE_GROUND);
    erode(draft, plot);
}

static void furnish_reeds(Draft *draft, Rect plot) {
    const bool is_upright = plot.height > plot.width;
    const Rect bed = plot_part(draft, plot, is_upright ? 2 : 3, is_upright ? 3 : 2);
    draft_fill(draft, bed, ROLE_ROWS);
    plot_round(draft, bed, ROLE_GROUND);
    erode(draft, plot);
}

static void furnish_knoll(Draft *draft, Rect plot) {
    erode(draft, plot);
    draft_paint(draft, plot_middle(draft, plot), ROLE_LANDMARK);
}

const Layout ISLANDS_LAYOUT = {.smallest = {4, 3},
                               .largest = {8, 7},
                               .cut = ROLE_POOL,
                               .crossing_gap = 3,
                               .furnish_pool = furnish_mire,
                               .furnish_rows = furnish_reeds,
                               .furnish_landmark = furnish_knoll};
