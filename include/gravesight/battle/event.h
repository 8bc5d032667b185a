/* What a command brought about, in order: the source of animation, sound, the log and JSON. */
#ifndef GRAVESIGHT_BATTLE_EVENT_H
#define GRAVESIGHT_BATTLE_EVENT_H

#include "gravesight/battle/battle.h"

/* Each names the fields that it sets. */
typedef enum {
    EVENT_TURN,    /* amount: the turn; side; wards: the other side's */
    EVENT_MOVE,    /* unit, from, cell; first, count: its path in the log's cells */
    EVENT_USE,     /* unit, from, cell, ability; cause: CAUSE_DEATH for an OnDeath; sigil, if any */
    EVENT_DAMAGE,  /* unit, cell, amount, change, health, cause, source, ability */
    EVENT_HEAL,    /* unit, cell, amount, change, health, source, ability */
    EVENT_PUSH,    /* unit, from, cell, source; blocked_by: the cell that stopped it, if any */
    EVENT_SWAP,    /* unit, from, cell; one for each of the two */
    EVENT_DEATH,   /* unit, cell, cause, source */
    EVENT_TERRAIN, /* cell; amount: the terrain's id; source */
    EVENT_SUMMON,  /* unit, cell, health, source; also for the raised */
    EVENT_OMEN,    /* unit, cell: it rises there as this turn ends */
    EVENT_RISE,    /* unit, cell, health */
    EVENT_PICKUP,  /* unit, cell; amount: the pickup's id */
    EVENT_MAN,     /* unit, sigil, from, cell */
    EVENT_REPAIR,  /* unit, sigil, from, cell, health */
    EVENT_MANA,    /* sigil, cell, amount */
    EVENT_WARD,    /* cell, side, source; wards: those left */
    EVENT_BREAK,   /* unit and sigil, cell, source; amount: the hearts left */
    EVENT_TELEPORT, /* unit, from, cell */
    EVENT_ASSIGN,   /* unit; sigil, or none */
    EVENT_WHY, /* unit; amount: the package from 1, or 0 for utility; first, count: its notes in the
                  log */
} EventKind;

typedef enum { CAUSE_ABILITY, CAUSE_COLLISION, CAUSE_TERRAIN, CAUSE_RISING, CAUSE_DEATH } Cause;

typedef struct {
    EventKind kind;
    UnitId unit;
    UnitId source;
    UnitId sigil;
    Cell cell;
    Cell from;
    Cell blocked_by;
    int amount;
    int change; /* the part of the amount that the unit's health had room for */
    int health;
    int wards;
    int first;
    int count;
    Side side;
    Cause cause;
    const AbilityDef *ability;
} Event;

/* One line of an AI's reasoning. The first note of a pass is its reason, in plain words. */
typedef struct {
    int package;
    Source source;
    const char *text;
} Note;

typedef struct Journal Journal;

/* All zeros is an empty log. */
typedef struct {
    ARRAY(Event) events;
    ARRAY(Cell) cells;
    ARRAY(Note) notes;
    Arena strings;
    bool explains;    /* whether the AI adds EVENT_WHY */
    Journal *journal; /* if not NULL, it gets each command that is accepted */
} EventLog;

void event_log_add(EventLog *log, const Event *event);
/* Each later turn announces its own reinforcements; no command starts the first. */
void event_log_add_omens(EventLog *log, const Battle *battle);
/* The present turn and its omens, for a log that starts here. */
void event_log_add_opening(EventLog *log, const Battle *battle);
void event_log_clear(EventLog *log);
void event_log_free(EventLog *log);

static inline const Cell *event_path(const EventLog *log, const Event *event) {
    return &log->cells.items[event->first];
}

static inline const Note *event_notes(const EventLog *log, const Event *event) {
    return &log->notes.items[event->first];
}

#endif
