/* The factions that are left, which is also the key to their shapes. */
#include "game/war/heraldry.h"
#include "game/war/views.h"

enum { MOST_ROWS = 8 };
#define ROW_HEIGHT 23.0F
#define FRAME_HEIGHT 36.0F

static void draw_row(Canvas *canvas, const Room *room, FactionId id, Box row) {
    const War *shown = room->pageant->shown;
    const float middle = box_centre(row).y;
    const Type figure = {FACE_PLAIN, 13, MIST, .align = ALIGN_RIGHT};
    heraldry_draw(canvas, shown->def, id, (Vec){row.x + 18, middle}, 18,
                  shown->factions[id].site_count);
    type_line(canvas, (Vec){row.x + 42, middle},
              (Type){FACE_BOLD, 14, id == shown->acting ? GOLD : PAPER, ALIGN_LEFT, row.w - 130},
              shown->def->factions[id].title);
    type_format(canvas, (Vec){row.x + row.w - 48, middle}, figure, "%lld",
                (long long)war_holdings(shown, id).army);
    type_format(canvas, (Vec){row.x + row.w, middle}, figure, "%d", shown->factions[id].mana);
}

void chart_standings(App *app, const Room *room, Box box) {
    Canvas *canvas = &app->canvas;
    const War *shown = room->pageant->shown;
    const int faction_count = shown->def->faction_count;
    FactionId ids[MOST_ROWS];
    int count = 0;
    /* In the order that they act, from the viewer. */
    for (int i = 0; i < faction_count && count < MOST_ROWS &&
                    FRAME_HEIGHT + ROW_HEIGHT * (float)(count + 1) <= box.h;
         i++) {
        const FactionId id = (room->pageant->viewer - 1 + i) % faction_count + 1;
        if (shown->factions[id].site_count > 0) {
            ids[count++] = id;
        }
    }
    if (count == 0) {
        return;
    }
    const float height = FRAME_HEIGHT + ROW_HEIGHT * (float)count;
    const Box panel = {box.x, box.y + box.h - height, box.w, height};
    Box row = {panel.x + 14, panel.y + 28, panel.w - 28, ROW_HEIGHT};
    const Type heading = {FACE_PLAIN, 12, DUSK, .align = ALIGN_RIGHT};
    chart_plate(app, panel);
    type_line(canvas, (Vec){row.x + 32, panel.y + 17}, heading, "Sites");
    type_line(canvas, (Vec){row.x + row.w - 48, panel.y + 17}, heading, "Troops");
    type_line(canvas, (Vec){row.x + row.w, panel.y + 17}, heading, "Mana");
    for (int i = 0; i < count; i++) {
        draw_row(canvas, room, ids[i], row);
        row.y += ROW_HEIGHT;
    }
}
