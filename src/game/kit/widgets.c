#include "game/kit/widgets.h"

#include "gravesight/base/numbers.h"

#define EMPTY_PIP 0x3A3A52FFU

void widget_backdrop(Canvas *canvas) {
    canvas_fill_gradient(canvas, canvas_box(canvas), NIGHT_TOP, NIGHT_BOTTOM);
}

void widget_panel(Canvas *canvas, Box box, Colour edge) {
    shape_box(
        canvas, box,
        (Paint){PANEL_TOP, PANEL_BOTTOM, edge != 0 ? edge : PANEL_EDGE, edge != 0 ? 2 : 1.4F, 10});
}

Box widget_dialog(Canvas *canvas, float w, float h, const char *heading, Colour colour) {
    const Box panel = box_around(box_centre(canvas_box(canvas)), w, h);
    canvas_fill(canvas, canvas_box(canvas), colour_faded(NIGHT_BOTTOM, 0.7F));
    widget_panel(canvas, panel, 0);
    type_line(canvas, (Vec){panel.x + w / 2, panel.y + 46},
              (Type){FACE_TITLE, 32, colour, ALIGN_CENTRE, w - 40}, heading);
    return panel;
}

void widget_rule(Canvas *canvas, float x, float y, float w) {
    canvas_fill(canvas, (Box){x, y, w, 1}, PANEL_EDGE);
}

static void draw_button(Canvas *canvas, Box box, Button button, bool is_hot, const char *prompt) {
    is_hot = is_hot && !button.is_disabled;
    Colour ink = button.lit != 0 ? button.lit : PAPER;
    if (button.is_primary && !button.is_disabled) {
        shape_box(canvas, box,
                  (Paint){is_hot ? 0xFFE8ACFFU : 0xFFD98AFFU, is_hot ? 0xF0B850FFU : DEEP_GOLD,
                          is_hot ? PAPER : INK, 2, 10});
        ink = INK;
    } else {
        widget_panel(canvas, box, is_hot ? GOLD : button.lit);
    }
    Type type = {FACE_BOLD, box.h >= 46 ? 17 : 14, button.is_disabled ? 0x62627EFFU : ink,
                 .width = box.w - 12};
    const float label_width = type_width(canvas, type, button.label);
    const float gap = prompt[0] != '\0' ? 9 : 0;
    const float width = label_width + gap + type_width(canvas, type, prompt);
    Vec at = box_centre(box);
    /* A rebound key may have a long name, which then goes under the label. */
    if (prompt[0] != '\0' && width > box.w - 6) {
        type.align = ALIGN_CENTRE;
        type_line(canvas, (Vec){at.x, at.y - box.h / 6}, type, button.label);
        type.size = 11;
        type.colour = colour_faded(type.colour, 0.6F);
        type_line(canvas, (Vec){at.x, at.y + box.h / 4}, type, prompt);
        return;
    }
    at.x -= width / 2;
    type_line(canvas, at, type, button.label);
    type.colour = colour_faded(type.colour, 0.6F);
    type_line(canvas, (Vec){at.x + label_width + gap, at.y}, type, prompt);
}

void widget_choice(App *app, Box box, Button button) {
    const bool is_hot =
        !button.is_disabled &&
        hotspots_add(&app->hotspots, &app->controls, (Hotspot){box, button.input, HOTSPOT_CHOICE});
    draw_button(&app->canvas, box, button, is_hot, "");
}

void widget_answers(App *app, Box panel, const Button *buttons, int count) {
    const float pitch = (panel.w - 60) / (float)count;
    for (int i = 0; i < count; i++) {
        widget_choice(
            app, (Box){panel.x + 36 + pitch * (float)i, panel.y + panel.h - 76, pitch - 12, 48},
            buttons[i]);
    }
}

void widget_button(App *app, Box box, Button button) {
    const bool is_hot =
        hotspots_add(&app->hotspots, &app->controls, (Hotspot){box, button.input, HOTSPOT_PLAIN});
    draw_button(&app->canvas, box, button, is_hot,
                input_prompt(&app->controls, button.input.action, button.input.value));
}

void widget_stepper(App *app, Box box, const char *label, const char *value, Input input) {
    Canvas *canvas = &app->canvas;
    const bool is_hot =
        hotspots_add(&app->hotspots, &app->controls, (Hotspot){box, input, HOTSPOT_STEPPER});
    const float middle = box.y + box.h / 2;
    const float left = box.x + fmaxf(fminf(box.w * 0.42F, 128), box.w - 300);
    const float right = box.x + box.w - 22;
    widget_panel(canvas, box, is_hot ? GOLD : 0);
    type_line(canvas, (Vec){box.x + 16, middle}, (Type){FACE_PLAIN, 15, .colour = MIST}, label);
    type_line(canvas, (Vec){(left + right) / 2, middle},
              (Type){FACE_BOLD, 16, PAPER, ALIGN_CENTRE, right - left - 26}, value);
    for (input.step = -1; input.step <= 1; input.step += 2) {
        const Vec at = {input.step < 0 ? left : right, middle};
        const bool is_under =
            hotspots_add(&app->hotspots, &app->controls,
                         (Hotspot){box_around(at, 44, box.h), input, HOTSPOT_PLAIN});
        shape_arrowhead(canvas, at, (Vec){(float)input.step, 0}, 20,
                        is_hot || is_under ? GOLD : DUSK);
    }
}

int widget_stepped(int value, int step, int count) {
    return count > 0 ? (value + step + count) % count : 0;
}

static void fill_span(Canvas *canvas, Box inner, int most, int from, int to, Colour colour) {
    if (to > from) {
        const float unit = inner.w / (float)most;
        canvas_fill(
            canvas,
            (Box){inner.x + unit * (float)from, inner.y, unit * (float)(to - from), inner.h},
            colour);
    }
}

void widget_bar(Canvas *canvas, Box box, Bar bar) {
    const float rim = box.h > 9 ? 2 : 1.5F;
    const Box inner = box_inset(box, rim);
    const int kept = max_int(bar.value - bar.losing, 0);
    shape_box(canvas, box, (Paint){.fill = INK, .radius = 3});
    canvas_fill(canvas, inner, EMPTY_PIP);
    fill_span(canvas, inner, bar.most, 0, kept, bar.colour);
    fill_span(canvas, inner, bar.most, kept, bar.value, FLAME);
    fill_span(canvas, inner, bar.most, bar.value, min_int(bar.value + bar.gaining, bar.most),
              PAPER);
    const float pip = inner.w / (float)bar.most;
    for (int i = 1; i < bar.most && pip >= 3.5F; i++) {
        canvas_fill(canvas, (Box){inner.x + pip * (float)i - 0.6F, inner.y, 1.2F, inner.h}, INK);
    }
}

void widget_pill(Canvas *canvas, Vec centre, float height, Colour colour, const char *icon,
                 const char *text) {
    const Type type = {FACE_BOLD, height * 0.68F, .colour = INK};
    const float icon_width = icon != NULL ? height * 0.8F : 0;
    const float width = type_width(canvas, type, text) + icon_width;
    shape_box(canvas, box_around(centre, fmaxf(width + height * 0.6F, height), height),
              (Paint){.fill = colour, .edge = INK, .edge_width = 2, .radius = height});
    if (icon != NULL) {
        art_draw(canvas, icon,
                 (Box){centre.x - width / 2, centre.y - icon_width / 2, icon_width, icon_width});
    }
    type_line(canvas, (Vec){centre.x - width / 2 + icon_width, centre.y}, type, text);
}

void column_gap(Column *column, float height) {
    column->box.y += height;
    column->box.h -= height;
}

void column_text(Column *column, Face face, float size, Colour colour, const char *text) {
    Type type = {face, size, colour, ALIGN_LEFT, column->box.w};
    const Vec at = {column->box.x, column->box.y};
    if (text[0] == '\0' || column->box.h < size) {
        return;
    }
    /* Smaller type is better than a sentence that is cut off. */
    while (type.size > size - 2 && type_height(column->canvas, type, text) > column->box.h) {
        type.size--;
    }
    if (type_height(column->canvas, type, text) <= column->box.h) {
        column_gap(column, type_paragraph(column->canvas, at, type, text) + 4);
    } else {
        type_line(column->canvas, (Vec){at.x, at.y + size * 0.6F}, type, text);
        column_gap(column, size * 1.2F + 4);
    }
}

void column_rule(Column *column) {
    if (column->box.h > 30) {
        widget_rule(column->canvas, column->box.x, column->box.y + 5, column->box.w);
    }
    column_gap(column, 14);
}
