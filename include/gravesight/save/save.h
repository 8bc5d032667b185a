/* A game as text that every later release can open. docs/saves.md gives the format. A replay is the
 * same file: a battle's save holds its record so far. */
#ifndef GRAVESIGHT_SAVE_SAVE_H
#define GRAVESIGHT_SAVE_SAVE_H

#include "gravesight/ai/bot.h"
#include "gravesight/battle/history.h"
#include "gravesight/campaign/campaign.h"
#include "gravesight/save/replay.h"
#include "gravesight/war/bot.h"
#include "gravesight/war/history.h"

/* A save holds all the data files, so it has room for 64 of the largest. */
enum { SAVE_FORMAT = 1, MAX_SAVE_MIB = 256 };

typedef enum { SAVE_BATTLE, SAVE_SIEGE, SAVE_WAR, SAVE_CAMPAIGN } SaveKind;
/* By kind, and then NULL. */
extern const char *const SAVE_KIND_NAMES[];

/* Tells one game from another, and a later save of it from an earlier. All zeros is a new game. */
typedef struct {
    uint64_t game;
    uint64_t time; /* milliseconds since 1970, or 0 */
    int step;      /* how often it has been saved */
} SaveStamp;

/* All that it takes to start a battle, or to start it again. */
typedef struct {
    BattleDef def;
    const DifficultyDef *difficulty;
    uint64_t seed;
    Bot bots[SIDE_COUNT];
    const Content *content;
} Match;

/* How many sites each faction held as each turn began, the wild's first. */
typedef ARRAY(int) Chronicle;

/* One that is only to be written may borrow all of its parts. */
typedef struct {
    SaveStamp stamp;

    Battle *battle; /* NULL if none is being fought, and then so is the rest of this group */
    Match match;
    History history;
    Replay replay;

    War *war; /* the same */
    Seats seats;
    WarHistory war_history;
    Chronicle chronicle;

    Campaign campaign; /* its def is NULL if there is none; its war is the one above */
    const DifficultyDef *difficulty;

    /* What the parts of a save that was read point into. */
    Content *own_content; /* NULL if the definitions that were known already served */
    Arena arena;
} Save;

/* What a list of saves shows. */
typedef struct {
    SaveKind kind;
    const char *title;
    const char *summary;
    bool is_over;
    SaveStamp stamp;
} SaveLabel;

/* A new battle. It owns its parts. */
Save save_of_match(const Match *match);
/* It borrows the campaign's war. Add the war's history, and the battle if one is being fought. */
Save save_of_campaign(const Campaign *campaign, const DifficultyDef *difficulty);
/* It borrows just the battle of a save that has one. */
Save save_of_battle(const Save *save);

const Content *save_content(const Save *save);
SaveKind save_kind(const Save *save);
bool save_is_over(const Save *save);
/* Its strings live in `arena`. */
SaveLabel save_label(const Save *save, Arena *arena);

/* A copy that needs nothing of the original but its content. */
Save save_clone(const Save *save);
void save_free(Save *save);

/* Each function that can fail sets `reason` to a clause in lower case. */

bool save_write(const Save *save, Text *text, Text *reason);

/* Validates everything. `known` may be NULL; it is used if the save has the same definitions. */
bool save_read(const Text *text, const Content *known, Save *save, Text *reason);
/* Checks only the format and the checksum. */
bool save_read_label(const Text *text, Arena *arena, SaveLabel *label, Text *reason);

/* The same game on edited data. A battle's undo and replay start again from the present. */
bool save_refit(const Save *save, const Content *content, Save *refitted, Text *reason);

/* Before playing on: if rules have changed so that the record no longer leads to the present, it
 * starts again from the present turn. */
void save_mend_replay(Save *save);

/* Whether it starts as a save does, sound or not. */
bool save_has_head(const Text *text);
bool save_is_newer(const Text *text);
/* Brings the checksum of an edited text up to date. */
void save_seal(Text *text);

#endif
