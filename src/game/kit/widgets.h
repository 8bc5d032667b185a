/* Panels, buttons and bars. Each draws itself and lists its hotspot. */
#ifndef GRAVESIGHT_GAME_KIT_WIDGETS_H
#define GRAVESIGHT_GAME_KIT_WIDGETS_H

#include "game/kit/app.h"
#include "game/kit/art.h"
#include "game/kit/shapes.h"
#include "game/kit/type.h"

static inline Input choice(int value) {
    return (Input){ACTION_CHOOSE, value, 0};
}

static inline bool input_goes_back(Input input) {
    return input.action == ACTION_CANCEL || input.action == ACTION_BACK;
}

void widget_backdrop(Canvas *canvas);
/* `edge` may be 0, for the usual one. */
void widget_panel(Canvas *canvas, Box box, Colour edge);
/* Dims the screen and draws a panel in its middle, with a heading. Returns the panel. */
Box widget_dialog(Canvas *canvas, float w, float h, const char *heading, Colour colour);
void widget_rule(Canvas *canvas, float x, float y, float w);

typedef struct {
    const char *label;
    Input input;
    bool is_primary;
    bool is_disabled;
    Colour lit; /* for a switch that is on */
} Button;

/* In a menu: it takes the focus. */
void widget_choice(App *app, Box box, Button button);
/* Choices side by side along the foot of a dialog. */
void widget_answers(App *app, Box panel, const Button *buttons, int count);
/* In play: it shows its shortcut instead. */
void widget_button(App *app, Box box, Button button);
/* A label, and a value between two arrows. */
void widget_stepper(App *app, Box box, const char *label, const char *value, Input input);
/* The value after `value` among `count`, going round. */
int widget_stepped(int value, int step, int count);

typedef struct {
    int value;
    int most;
    int losing; /* the part of the value that is about to go */
    int gaining;
    Colour colour;
} Bar;

/* In pips, or smooth if they would be too small. */
void widget_bar(Canvas *canvas, Box box, Bar bar);
/* A short text on a rounded label. `icon` may be NULL. */
void widget_pill(Canvas *canvas, Vec centre, float height, Colour colour, const char *icon,
                 const char *text);

/* Lays paragraphs out downward, and drops those that have no room. */
typedef struct {
    Canvas *canvas;
    Box box; /* what is left */
} Column;

void column_text(Column *column, Face face, float size, Colour colour, const char *text);
void column_gap(Column *column, float height);
void column_rule(Column *column);

#endif
