#include "game/war/sizing.h"

#include "game/war/heraldry.h"
#include "game/war/views.h"
#include "gravesight/base/numbers.h"

enum { FEWEST, HALF, ALL, PRESET_COUNT, FEWER = PRESET_COUNT, MORE };

Box sizing_slider_box(const Canvas *canvas) {
    return (Box){ROOM_EDGE + 66, canvas->height - 46, canvas->width - 880, 20};
}

static int ready_troops(const Room *room) {
    return war_ready_troops(room->war, room->purpose.selected);
}

static int preset_troops(const Room *room, int preset) {
    const int sizes[PRESET_COUNT] = {
        [FEWEST] = purpose_enough(room->war, room->purpose.selected, room->purpose.target),
        [HALF] = (ready_troops(room) + 1) / 2,
        [ALL] = ready_troops(room)};
    return sizes[preset];
}

static void set_troops(Room *room, int troops) {
    room->purpose.troops = clamp_int(troops, 1, ready_troops(room));
}

/* To the nearest preset above or below. */
static void jump(Room *room, int sign) {
    const int troops = room->purpose.troops;
    int nearest = sign > 0 ? ready_troops(room) : 1;
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        const int size = preset_troops(room, preset);
        nearest = sign * size > sign * troops && sign * size < sign * nearest ? size : nearest;
    }
    set_troops(room, nearest);
}

static void slide(const App *app, Room *room) {
    const Box slider = sizing_slider_box(&app->canvas);
    const float part = clamp_float((app->controls.pointer.x - slider.x) / slider.w, 0, 1);
    set_troops(room, (int)lroundf(part * (float)ready_troops(room)));
}

static void march(App *app, Room *room) {
    room_order(app, room,
               war_march(room->purpose.selected, room->purpose.target, room->purpose.troops));
}

bool sizing_handle(App *app, Room *room, Input input) {
    Purpose *purpose = &room->purpose;
    const Vec way = input_direction(input.value);
    switch (input.action) {
    case ACTION_PRESS:
    case ACTION_DRAG:
        if (room->grip == GRIP_SLIDER) {
            slide(app, room);
        }
        return room->grip == GRIP_SLIDER;
    case ACTION_CLICK:
    case ACTION_DROP:
        if (room->grip == GRIP_SLIDER || !chart_points_at_land(app)) {
            return true;
        }
        if (purpose->cursor == purpose->target) {
            march(app, room);
            return true;
        }
        purpose->target = NO_SITE;
        return false;
    case ACTION_STEP:
        if (way.x != 0) {
            set_troops(room, purpose->troops + (int)way.x);
        } else {
            jump(room, -(int)way.y);
        }
        return true;
    case ACTION_ZOOM:
        set_troops(room, purpose->troops + input.value);
        return true;
    case ACTION_CHOOSE:
        set_troops(room, input.value < PRESET_COUNT
                             ? preset_troops(room, input.value)
                             : purpose->troops + (input.value == MORE ? 1 : -1));
        return true;
    case ACTION_CONFIRM:
    case ACTION_END_TURN:
        march(app, room);
        return true;
    default:
        return false;
    }
}

static void draw_slider(Canvas *canvas, const Room *room, Box slider) {
    const War *war = room->war;
    const Purpose *purpose = &room->purpose;
    const float unit = slider.w / (float)ready_troops(room);
    const float middle = box_centre(slider).y;
    shape_box(canvas, (Box){slider.x - 2, middle - 5, slider.w + 4, 10},
              (Paint){.fill = PANEL_EDGE, .edge = INK, .edge_width = 1.5F, .radius = 5});
    canvas_fill(canvas, (Box){slider.x, middle - 3, unit * (float)purpose->troops, 6},
                heraldry_colour(war->def, war->acting));
    const int enough = preset_troops(room, FEWEST);
    if (!war_is_own(war, purpose->target) && enough > war->sites[purpose->target].army) {
        shape_diamond(canvas, (Vec){slider.x + unit * (float)enough, middle}, 18, GOLD);
    }
    shape_dot(canvas, (Vec){slider.x + unit * (float)purpose->troops, middle}, 10, PAPER);
}

void sizing_draw(App *app, const Room *room) {
    static const char *const HINTS[] = {[DEVICE_MOUSE] =
                                            "Slide or scroll, then click the site again",
                                        [DEVICE_KEYS] = "Left and Right count, Up and Down jump",
                                        [DEVICE_PAD] = "Left and Right count, Up and Down jump"};
    static const char *const PRESETS[PRESET_COUNT] = {"Fewest", "Half", "All"};
    Canvas *canvas = &app->canvas;
    const Box slider = sizing_slider_box(canvas);
    const float right = canvas->width - ROOM_EDGE;
    const float top = canvas->height - 74;
    type_format(canvas, (Vec){ROOM_EDGE, top}, (Type){FACE_BOLD, 16, .colour = PAPER},
                "Send %d of %d", room->purpose.troops, ready_troops(room));
    type_line(canvas, (Vec){slider.x + slider.w + 62, top},
              (Type){FACE_PLAIN, 14, MIST, .align = ALIGN_RIGHT}, HINTS[app->controls.device]);
    widget_button(app, (Box){ROOM_EDGE, slider.y - 10, 44, 40},
                  (Button){"−", .input = choice(FEWER)});
    draw_slider(canvas, room, slider);
    widget_button(app, (Box){slider.x + slider.w + 20, slider.y - 10, 44, 40},
                  (Button){"+", .input = choice(MORE)});
    Text label = {0};
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        const int troops = preset_troops(room, preset);
        widget_button(app, (Box){right - 676 + 116 * (float)preset, top + 3, 108, 44},
                      (Button){text_set(&label, "%s: %d", PRESETS[preset], troops), choice(preset),
                               .lit = troops == room->purpose.troops ? SKY : 0});
    }
    text_free(&label);
    widget_button(app, (Box){right - 296, top + 3, 112, 44},
                  (Button){"Cancel", .input = {ACTION_CANCEL, 0, 0}});
    widget_button(app, (Box){right - 172, top, 172, 50},
                  (Button){"March", {ACTION_CONFIRM, 0, 0}, .is_primary = true});
}
