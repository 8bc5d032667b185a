/* What a command sets off: damage, pushes, deaths, and the bursts that deaths set off in turn. */
#ifndef GRAVESIGHT_BATTLE_EFFECTS_H
#define GRAVESIGHT_BATTLE_EFFECTS_H

#include "gravesight/battle/event.h"

typedef struct {
    Battle *battle;
    EventLog *log;
    UnitId source; /* who is to thank for what happens now */
    const AbilityDef *ability;
    /* The dead whose OnDeath is due. A unit dies at most twice. */
    int burst_count;
    uint16_t bursts[2 * MAX_UNITS];
} Resolution;

/* Bots resolve millions of commands with no log, so the event is not even built for them. */
#define EMIT(resolution, ...)                                                                      \
    do {                                                                                           \
        if ((resolution)->log != NULL) {                                                           \
            event_log_add((resolution)->log, &(Event){__VA_ARGS__});                               \
        }                                                                                          \
    } while (0)

void effects_begin(Resolution *resolution, Battle *battle, EventLog *log);
/* Sets off the bursts that are due, and those that they lead to. */
void effects_finish(Resolution *resolution);

void effects_hurt(Resolution *resolution, UnitId id, int amount, Cause cause);
void effects_heal(Resolution *resolution, UnitId id, int amount);
/* What the terrain does to a unit that has come to rest. Returns whether it hurt. */
bool effects_land(Resolution *resolution, UnitId id);
/* An ability's effects; effects_use announces them first. */
void effects_strike(Resolution *resolution, UnitId id, const AbilityDef *ability, Cell at);
void effects_use(Resolution *resolution, UnitId id, const AbilityDef *ability, Cell at);

#endif
