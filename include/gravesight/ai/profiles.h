/* The package AI: each unit follows the profile that its data names. */
#ifndef GRAVESIGHT_AI_PROFILES_H
#define GRAVESIGHT_AI_PROFILES_H

#include "gravesight/ai/mind.h"
#include "gravesight/content/vocabulary.h"

/* The words, for content_load. */
const WordSpec *profiles_vocabulary(int index);

/* Appends the clause that finishes "It does this because". */
void profiles_say_reason(const Package *package, Text *text);

/* Plays one unit's whole turn. Every pass but the last spends AP, so it ends. `log` may be NULL. */
void profiles_play_unit(Mind *mind, Battle *battle, UnitId id, EventLog *log);

/* Plays the acting side's units in order of id. It does not end the turn. */
void profiles_play_side(Mind *mind, Battle *battle, EventLog *log);

#endif
