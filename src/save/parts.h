/* The parts of a save's text. Whatever a function that takes one leaves behind, even after a
 * problem, is for the caller to free. */
#ifndef GRAVESIGHT_SAVE_PARTS_H
#define GRAVESIGHT_SAVE_PARTS_H

#include "gravesight/content/cabal.h"
#include "gravesight/save/save.h"
#include "save/sheet.h"

void definitions_put(Sheet *sheet);
/* Sets the sheet's content, and returns it too unless `known` serves. */
Content *definitions_take(Sheet *sheet, const Content *known);

/* A battle with its match, its undo and its replay. */
void bout_put(Sheet *sheet, const Save *save);
void bout_take(Sheet *sheet, Save *save);

/* A snapshot of a battle. */
void position_put(Sheet *sheet, const char *heading, const Battle *battle);
Battle *position_take(Sheet *sheet, const char *heading);
/* Validates what was read, and works out all that follows from it. */
void position_settle(Sheet *sheet, Battle *battle);

void deeds_put(Sheet *sheet, const Journal *journal);
void deeds_take(Sheet *sheet, Journal *journal);

/* A war's map. Both set the sheet's war. */
void atlas_put(Sheet *sheet, const WarDef *def);
bool atlas_take(Sheet *sheet);
const WarDef *atlas_clone(const Content *content, const WarDef *def, Arena *arena);
extern const Codec CODEC_SITE, CODEC_FACTION;

/* A snapshot of a war. */
void front_put(Sheet *sheet, const char *heading, const War *war);
War *front_take(Sheet *sheet, const char *heading);

/* A war with its map and its undo. */
void conquest_put(Sheet *sheet, const Save *save);
void conquest_take(Sheet *sheet, Save *save);

/* A campaign, which follows its war. A save need not have one. */
void saga_put(Sheet *sheet, const Save *save);
void saga_take(Sheet *sheet, Save *save);

/* NOLINTBEGIN(bugprone-macro-parentheses): a member cannot be bracketed */
/* clang-format off */
#define AS_UNIT AS_NUMBER(1, MAX_UNITS)
#define MEMORY_FIELDS(type, memory)                                                                \
    {"Target", MEMBER(type, memory.target), AS_UNIT},                                              \
    {"SeenAt", MEMBER(type, memory.seen_at), AS(CELL)},                                            \
    {"BoundFor", MEMBER(type, memory.goal), AS(CELL)},                                             \
    {"Assigned", MEMBER(type, memory.sigil), AS_UNIT},                                             \
    {"Strategy", MEMBER(type, memory.strategy), AS_NUMBER(1, MAX_STRATEGIES)},                     \
    {"Action", MEMBER(type, memory.action), AS_CHOICE(CABAL_ACTION_NAMES)}
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
