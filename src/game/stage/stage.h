/* The battle screen. turns.c changes the battle, control.c takes input, and the views only draw. */
#ifndef GRAVESIGHT_GAME_STAGE_STAGE_H
#define GRAVESIGHT_GAME_STAGE_STAGE_H

#include "game/campaign/saga.h"
#include "game/stage/hint.h"
#include "game/stage/match.h"
#include "game/stage/outlook.h"
#include "game/stage/show.h"
#include "gravesight/battle/history.h"
#include "gravesight/battle/siege.h"
#include "gravesight/battle/targeting.h"

typedef struct {
    Match match;
    Saga *saga; /* the campaign that it is part of, or NULL */
    Battle *battle;
    Mind *mind;
    History history;
    Replay replay;
    /* The commands that the replay is yet to get. The opponent thinks on a thread of its own. */
    Journal fresh;
    Journal opponents_fresh;
    EventLog log;
    Thinker opponent;
    Hint hint;

    Intent intent;
    /* What the outlook is for: the intent, an ability's button under the pointer, or the hint. */
    Intent shown;
    Outlook *outlook;
    bool is_stale; /* the battle has changed since */

    Show *show;
    Camera camera;
    bool is_watched; /* in a replay */
    bool shows_why;
    int why_page;
    bool plays_bot_turn; /* the show is of a turn that no person gave */
    bool skips;          /* the next bot turn is not to be shown */
    float ending;        /* seconds since the last blow */
    Notice notice;
} Stage;

extern const ScreenType STAGE_SCREEN;

/* This screen's ACTION_CHOOSE names a unit to select or, with a step, a sigil to give mana. */
static inline Input mana_input(UnitId sigil, int mana) {
    return (Input){ACTION_CHOOSE, sigil, mana + 1};
}

/* Whether a person may give orders now. */
bool stage_takes_orders(const Stage *stage);
/* Whether previews can be drawn: it takes orders, and the show has caught up. */
bool stage_is_still(const Stage *stage);

/* One that shows a copy of the battle, and that nobody plays. STAGE_SCREEN.close frees it. */
Stage *stage_new_watched(App *app, const Match *match, const Battle *battle);
/* Gives it the camera, the selection and the views of the one that it replaces. */
void stage_keep_view(Stage *stage, const Stage *old);
/* One step of the show and the camera. Returns whether something is moving. */
bool stage_animate(App *app, Stage *stage, int speed);
const char *stage_music(const Stage *stage);

/* Brings the outlook up to date with the battle and the intent. */
void stage_look(App *app, Stage *stage);
void stage_look_at_own_side(Stage *stage);

/* Once the stage has its battle, its history and its replay. */
void stage_start_turns(App *app, Stage *stage);
/* Every step: shows a bot's turn once it is thought out and the show is free. */
void stage_tend_bots(App *app, Stage *stage);
void stage_order(App *app, Stage *stage, Command order);
void stage_undo(App *app, Stage *stage);
void stage_redo(App *app, Stage *stage);
void stage_end_turn(App *app, Stage *stage);
void stage_skip(App *app, Stage *stage);
/* Tells the player why something cannot be done. `reason` is a clause in lower case. */
void stage_refuse(App *app, Stage *stage, const char *reason);

void stage_handle(App *app, void *state, Input input);
/* Selects the next unit that can act, or none. */
void stage_select_next(App *app, Stage *stage);

/* One whom Foresight shows dying: a mage, the goal's unit, or the sigil of the last heart. */
UnitId stage_doomed_unit(const Stage *stage);

/* In a campaign: hands it the battle as it stands, won or not. */
bool stage_can_finish(const Stage *stage);
void stage_finish(App *app, const Stage *stage);

/* The dialogs over the battle. */
void stage_open_pause(App *app, Stage *stage);
void stage_open_results(App *app, Stage *stage);
void stage_open_warning(App *app, Stage *stage);
/* From a dialog: closes it and the battle, and opens another. */
void stage_replace(App *app, Match match);

#endif
