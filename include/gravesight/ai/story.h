/* Events in plain words. */
#ifndef GRAVESIGHT_AI_STORY_H
#define GRAVESIGHT_AI_STORY_H

#include "gravesight/battle/event.h"

/* `battle` only names the units, so it is best taken from after the log. */

/* Appends what one unit does in the log: "It walks 3 tiles and uses Claw: 2 damage to Ember." */
void story_tell_deeds(const Battle *battle, const EventLog *log, UnitId id, Text *text);

/* The reason for the weightiest thing that the unit does, or NULL if the log has none. */
const char *story_reason(const EventLog *log, UnitId id);

#endif
