/* The war screen, or war room. room.c runs the turns, control.c takes input, and the views only
 * draw. */
#ifndef GRAVESIGHT_GAME_WAR_ROOM_H
#define GRAVESIGHT_GAME_WAR_ROOM_H

#include "game/campaign/saga.h"
#include "game/war/feud.h"
#include "game/war/pageant.h"
#include "game/war/prospect.h"
#include "gravesight/war/history.h"

/* What the pointer took hold of when it was pressed. */
typedef enum { GRIP_MAP, GRIP_ARMY, GRIP_SLIDER } Grip;

typedef struct {
    Feud feud;
    Saga *saga; /* the campaign that owns the war, or NULL */
    Arena arena;
    War *war;
    Council *council;
    WarHistory history;
    WarLog log;
    Chronicle chronicle;

    Purpose purpose;
    Prospect prospect;
    Grip grip;
    SiteId gripped; /* with GRIP_ARMY */
    bool wants_foresight;

    Atlas atlas;
    Pageant *pageant;
    Camera camera;
    Notice notice;
    bool plays_bot_turns; /* the pageant is of turns that no person gave */
    float ending;         /* seconds since the last blow */
} Room;

extern const ScreenType ROOM_SCREEN;

bool room_is_person(const Room *room, FactionId id);
/* Whether the war is over, or every person is out of it. */
bool room_is_decided(const Room *room);
bool room_takes_orders(const Room *room);

/* The barrow under the cursor, unless a tool or a march is in hand. */
const Barrow *room_barrow_in_hand(const Room *room);

/* Returns whether it was legal. */
bool room_order(App *app, Room *room, WarCommand order);
void room_undo(App *app, Room *room);
void room_redo(App *app, Room *room);
void room_end_turn(App *app, Room *room);
void room_skip(Room *room);

void room_handle(App *app, void *state, Input input);

/* The dialogs over the war. */
void room_open_pause(App *app, Room *room);
void room_open_ending(App *app, Room *room);
/* "Victory", "Defeat" and so on, for a war that is decided. Appends to `text`. */
void room_verdict(const Room *room, Text *text);

#endif
