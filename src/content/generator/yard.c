/* Open ground crossed by paths, with ponds, rows of graves and ruins between them. */
#include "content/generator/layout.h"

static void furnish_pond(Draft *draft, Rect plot) {
    const Rect pond = plot_part(draft, plot, random_between(&draft->random, 4, 5), 3);
    draft_fill(draft, pond, ROLE_POOL);
    plot_round(draft, pond, ROLE_SHORE);
}

/* Every other tile of every other row, so that there is always a way between them. */
static void furnish_graves(Draft *draft, Rect plot) {
    const int first_x = plot.x + (plot.width % 2 == 1 ? 1 : random_below(&draft->random, 2));
    for (int y = plot.y + plot.height % 2; y < plot.y + plot.height; y += 2) {
        for (int x = first_x; x < plot.x + plot.width; x += 2) {
            if (random_chance(&draft->random, 90)) {
                draft_paint(draft, (Point){x, y}, ROLE_ROWS);
            }
        }
    }
}

/* A paved floor with a piece of its north or south wall still standing, as cover. */
static void furnish_ruin(Draft *draft, Rect plot) {
    const Rect floor = plot_part(draft, plot, 4, 3);
    const bool faces_south = random_chance(&draft->random, 50);
    const int far_y = floor.y + floor.height - 1;
    const Rect wall = {floor.x + 1, faces_south ? floor.y : far_y, floor.width - 1, 1};
    draft_fill(draft, floor, ROLE_PATH);
    plot_round(draft, floor, ROLE_GROUND);
    draft_fill(draft, plot_part(draft, wall, 2, 1), ROLE_WALL);
    if (floor.height == 3) {
        draft_paint(draft, (Point){floor.x + 2, faces_south ? far_y : floor.y}, ROLE_LANDMARK);
    }
}

const Layout YARD_LAYOUT = {.smallest = {4, 2},
                            .largest = {8, 6},
                            .cut = ROLE_PATH,
                            .furnish_pool = furnish_pond,
                            .furnish_rows = furnish_graves,
                            .furnish_landmark = furnish_ruin};
