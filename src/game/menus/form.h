/* A page for setting up a game: a column of settings and a Start button, beside a picture. */
#ifndef GRAVESIGHT_GAME_MENUS_FORM_H
#define GRAVESIGHT_GAME_MENUS_FORM_H

#include "game/kit/widgets.h"

enum { FOR_DESIGNED = 1, FOR_GENERATED = 2, FOR_EITHER = FOR_DESIGNED | FOR_GENERATED };
enum { FORM_SEEDS = 9999 };

typedef struct {
    const char *label;
    /* Steps the setting, by 0 when it is only to say how it stands. */
    void (*step)(void *state, int step, Text *value);
    unsigned maps; /* for which the row is shown */
} FormRow;

typedef struct {
    const FormRow *rows;
    int row_count;
    void (*changed)(void *state);
    void (*start)(App *app, void *state);
} Form;

/* What is left for the page's owner to fill. */
typedef struct {
    Column note; /* under the Start button */
    Box picture;
    Column caption;
} FormRoom;

void form_handle(App *app, const Form *form, void *state, Input input);
FormRoom form_draw(App *app, const Form *form, void *state, const char *heading, unsigned map);

/* Below FORM_SEEDS, and another each time, so that a page opens on a new map. */
int form_fresh_seed(void);

#endif
