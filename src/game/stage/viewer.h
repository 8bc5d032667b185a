/* The replay screen: a battle screen that nobody plays, fed from a record. */
#ifndef GRAVESIGHT_GAME_STAGE_VIEWER_H
#define GRAVESIGHT_GAME_STAGE_VIEWER_H

#include "game/stage/stage.h"

/* Its buttons. They are negative because the cards choose units by id. */
typedef enum {
    VIEWER_PLAY = -1,
    VIEWER_STEP_BACK = -2,
    VIEWER_STEP_ON = -3,
    VIEWER_TURN_BACK = -4,
    VIEWER_TURN_ON = -5,
    VIEWER_SCRUB = -6,
    VIEWER_SPEED = -7,
    VIEWER_TAKE_OVER = -8,
} ViewerButton;

/* Where one side's turn starts. */
typedef struct {
    int position;
    Side side;
} Mark;

typedef struct {
    Save save;
    Stage *stage;
    ARRAY(Mark) marks;
    int position;    /* how many deeds have been shown */
    int length;      /* how many can be */
    int desync_turn; /* 0 if there is none */
    int speed;
    bool is_playing;
    bool is_scrubbing;
} Viewer;

extern const ScreenType VIEWER_SCREEN;

/* Shows a copy of the save's battle from its start. It takes over what `save` rests on. */
void viewer_open(App *app, Save *save);

/* The line along which the pointer scrubs. */
Box viewer_track(const Canvas *canvas);
void viewer_draw_controls(App *app, const Viewer *viewer);

#endif
