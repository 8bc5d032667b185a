/* Ranges on the ground. Each has an outline or a pattern of its own as well as a hue. */
#include "game/stage/scenery.h"
#include "game/stage/views.h"

typedef struct {
    int mark;
    Colour colour;
    float fill;
    float outline; /* its width */
    int stripes;
} Region;

static const Region REGIONS[] = {
    {MARK_THREAT, BLOOD, 0.14F, 1.5F, 4}, {MARK_FOE_MOVE, LILAC, 0.16F, 2.5F, 0},
    {MARK_MOVE, SKY, 0.17F, 2.5F, 0},     {MARK_AIM, GOLD, 0.15F, 2.5F, 0},
    {MARK_AREA, PAPER, 0.26F, 3, 0},
};

static void draw_tile(Canvas *canvas, const Stage *stage, Cell cell, const Region *region) {
    const Box tile = view_tile(stage, cell);
    const float line = fminf(region->outline, tile.w / 16);
    const Box sides[GRID_DIRECTIONS] = {
        {tile.x + tile.w - line / 2, tile.y - line / 2, line, tile.h + line},
        {tile.x - line / 2, tile.y + tile.h - line / 2, tile.w + line, line},
        {tile.x - line / 2, tile.y - line / 2, line, tile.h + line},
        {tile.x - line / 2, tile.y - line / 2, tile.w + line, line}};
    canvas_fill(canvas, tile, colour_faded(region->colour, region->fill));
    if (region->stripes > 0) {
        shape_hatch(canvas, tile, region->stripes, colour_faded(region->colour, 0.28F));
    }
    for (int side = 0; side < GRID_DIRECTIONS; side++) {
        const Cell beside = grid_neighbour(stage->battle->grid, cell, side);
        if ((stage->outlook->marks[beside] & region->mark) == 0) {
            canvas_fill(canvas, sides[side], region->colour);
        }
    }
}

void view_marks(App *app, const Stage *stage) {
    const Grid grid = stage->battle->grid;
    Point first;
    Point last;
    scenery_visible(grid, &stage->camera, &first, &last);
    for (const Region *region = REGIONS; region < REGIONS + COUNT_OF(REGIONS); region++) {
        for (Point point = first; point.y <= last.y; point.y++) {
            for (point.x = first.x; point.x <= last.x; point.x++) {
                if ((stage->outlook->marks[grid_cell(grid, point)] & region->mark) != 0) {
                    draw_tile(&app->canvas, stage, grid_cell(grid, point), region);
                }
            }
        }
    }
}
