#include "game/kit/widgets.h"
#include "game/menus/menus.h"
#include "game/workshop/workshop.h"
#include "gravesight/base/numbers.h"

enum { MOST_SHOWN = 3 };
#define PANEL_WIDTH 960.0F
#define TOP 64.0F

static void draw_errors(Canvas *canvas, const Diagnostics *problems) {
    const int shown = min_int(problems->errors, MOST_SHOWN);
    const Box panel = {canvas->width - PANEL_WIDTH - 24, TOP, PANEL_WIDTH,
                       52 + PROBLEM_HEIGHT * (float)shown};
    Text text = {0};
    widget_panel(canvas, panel, PEACH);
    type_line(canvas, (Vec){panel.x + 20, panel.y + 26}, (Type){FACE_BOLD, 17, .colour = PEACH},
              text_set(&text, "The data has %d error%s. The last good data stays in use.",
                       problems->errors, text_plural(problems->errors)));
    Box row = {panel.x + 8, panel.y + 52, panel.w - 16, PROBLEM_HEIGHT};
    for (int i = 0, drawn = 0; i < problems->list.count && drawn < shown; i++) {
        if (problems->list.items[i].is_error) {
            problem_draw(canvas, row, &problems->list.items[i]);
            row.y += PROBLEM_HEIGHT;
            drawn++;
        }
    }
    text_free(&text);
}

void workshop_draw(App *app, void *state) {
    const Workshop *workshop = state;
    Canvas *canvas = &app->canvas;
    if (workshop->problems.errors > 0 && workshop->setup.content != NULL) {
        draw_errors(canvas, &workshop->problems);
    } else if (workshop->news.count > 0) {
        widget_pill(canvas, (Vec){canvas->width / 2, TOP + 16}, 30,
                    workshop->is_bad_news ? PEACH : MINT, NULL, text_string(&workshop->news));
    }
}
