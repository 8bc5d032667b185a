/* The replay's controls, in place of the battle's bottom bar. */
#include "game/stage/viewer.h"
#include "game/stage/views.h"
#include "gravesight/base/numbers.h"

Box viewer_track(const Canvas *canvas) {
    const Box board = view_board_box(canvas);
    return (Box){board.x + 10, canvas->height - 85, board.w - 20, 8};
}

static float track_x(const Viewer *viewer, Box track, int position) {
    return track.x + track.w * (float)position / (float)max_int(viewer->length, 1);
}

/* The Player's turns are gold and tall, and the Enemy's lilac and low. */
static void draw_track(App *app, const Viewer *viewer) {
    Canvas *canvas = &app->canvas;
    const Box track = viewer_track(canvas);
    const bool is_hot =
        hotspots_add(&app->hotspots, &app->controls,
                     (Hotspot){box_inset(track, -11), choice(VIEWER_SCRUB), HOTSPOT_STEPPER});
    for (int i = 0; i < viewer->marks.count; i++) {
        const Mark mark = viewer->marks.items[i];
        const int end =
            i + 1 < viewer->marks.count ? viewer->marks.items[i + 1].position : viewer->length;
        const float x = track_x(viewer, track, mark.position);
        const float inset = mark.side == SIDE_PLAYER ? 0 : 2;
        canvas_fill(canvas,
                    (Box){x, track.y + inset, fmaxf(track_x(viewer, track, end) - x - 1.5F, 1),
                          track.h - 2 * inset},
                    colour_faded(mark.side == SIDE_PLAYER ? GOLD : LILAC,
                                 mark.position < viewer->position ? 0.9F : 0.35F));
    }
    const float size = is_hot ? 22 : 16;
    shape_ellipse(canvas,
                  box_around((Vec){track_x(viewer, track, viewer->position), box_centre(track).y},
                             size, size),
                  (Paint){.fill = PAPER, .edge = is_hot ? GOLD : INK, .edge_width = 3});
}

static const char *with_prompt(const App *app, const char *label, Action action, Text *text) {
    const char *prompt = input_prompt(&app->controls, action, 0);
    return prompt[0] != '\0' ? text_set(text, "%s (%s)", label, prompt) : label;
}

static void draw_status(App *app, const Viewer *viewer) {
    const Stage *stage = viewer->stage;
    Text text = {0};
    if (viewer->position < viewer->length || show_is_playing(stage->show)) {
        return;
    }
    if (viewer->desync_turn > 0) {
        text_set(&text, "From turn %d on, this battle goes otherwise than recorded",
                 viewer->desync_turn);
    } else {
        text_set(&text, "%s",
                 battle_is_over(stage->battle) ? view_verdict(stage) : "The record ends");
    }
    banner_draw(&app->canvas, stage->camera.view, viewer->desync_turn > 0 ? PEACH : PAPER, 1,
                text_string(&text));
    text_free(&text);
}

void viewer_draw_controls(App *app, const Viewer *viewer) {
    const Box board = view_board_box(&app->canvas);
    Text texts[4] = {{0}};
    const Button buttons[] = {
        {"« Turn", .input = choice(VIEWER_TURN_BACK)},
        {with_prompt(app, "‹ Step", ACTION_UNDO, &texts[0]), .input = choice(VIEWER_STEP_BACK)},
        {with_prompt(app, viewer->is_playing ? "Pause" : "Play", ACTION_END_TURN, &texts[1]),
         choice(VIEWER_PLAY), .is_primary = true},
        {with_prompt(app, "Step ›", ACTION_REDO, &texts[2]), .input = choice(VIEWER_STEP_ON)},
        {"Turn »", .input = choice(VIEWER_TURN_ON)},
        {text_set(&texts[3], "%d× speed", viewer->speed), .input = choice(VIEWER_SPEED)},
        {"Take over", .input = choice(VIEWER_TAKE_OVER)},
    };
    const float pitch = (board.w + 8) / (float)COUNT_OF(buttons);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        widget_choice(app,
                      (Box){board.x + pitch * (float)i, app->canvas.height - 60, pitch - 8, 44},
                      buttons[i]);
    }
    for (int i = 0; i < COUNT_OF(texts); i++) {
        text_free(&texts[i]);
    }
    draw_track(app, viewer);
    draw_status(app, viewer);
}
