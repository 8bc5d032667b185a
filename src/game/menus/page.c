#include "game/menus/menus.h"

Box menu_page(App *app, const char *heading, const char *way_out) {
    Canvas *canvas = &app->canvas;
    const Box page = box_around(box_centre(canvas_box(canvas)), DESIGN_WIDTH - 96, DESIGN_HEIGHT);
    widget_backdrop(canvas);
    art_draw_posed(canvas, "title", title_valley_box(canvas), (Pose){.fade = 0.84F});
    type_line(canvas, (Vec){page.x, page.y + 50}, (Type){FACE_TITLE, 34, PAPER, ALIGN_LEFT, 900},
              heading);
    widget_button(app, (Box){page.x + page.w - 112, page.y + 30, 112, 40},
                  (Button){way_out, .input = {ACTION_CANCEL, 0, 0}});
    return (Box){page.x, page.y + 96, page.w, page.h - 136};
}
