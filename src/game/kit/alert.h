/* A dialog for news that the player must not miss, or for a question. */
#ifndef GRAVESIGHT_GAME_KIT_ALERT_H
#define GRAVESIGHT_GAME_KIT_ALERT_H

#include "game/kit/app.h"

/* It keeps copies of both texts. */
void alert_open(App *app, const char *heading, const char *message);
/* `reason` is a clause in lower case, and `comfort` a sentence to follow it. */
void alert_report(App *app, const char *heading, const char *reason, const char *comfort);

typedef struct {
    const char *label;
    void (*act)(App *app, void *state); /* once the dialog has closed; may be NULL */
} Answer;

/* The safe answer has the focus. Going back gives neither. */
void alert_ask(App *app, const char *heading, const char *message, Answer safe, Answer other,
               void *state);

#endif
