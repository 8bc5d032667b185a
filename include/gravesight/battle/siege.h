/* Sigils and sanctums. A sigil is a unit that never acts, so blows, areas and previews treat it as
 * they do any other. */
#ifndef GRAVESIGHT_BATTLE_SIEGE_H
#define GRAVESIGHT_BATTLE_SIEGE_H

#include "gravesight/battle/command.h"

static inline bool battle_is_siege(const Battle *battle) {
    return battle->sanctums[SIDE_PLAYER].end_sigil > battle->sanctums[SIDE_PLAYER].first_sigil ||
           battle->sanctums[SIDE_ENEMY].end_sigil > battle->sanctums[SIDE_ENEMY].first_sigil;
}

/* NULL unless the unit is a sigil. */
static inline const SigilDef *battle_sigil(const Battle *battle, UnitId id) {
    return battle_unit_def(battle, id)->sigil;
}

#define FOR_EACH_SIGIL(id, battle, side)                                                           \
    for (UnitId id =                                                                               \
             (battle)->sanctums[side].first_sigil; /* NOLINT(bugprone-macro-parentheses) */        \
         (id) < (battle)->sanctums[side].end_sigil; (id)++)

/* Whether it is alive, on that side, and neither a sigil nor a decoy. */
static inline bool siege_is_crew(const Battle *battle, UnitId id, Side side) {
    return battle_fights_for(battle, id, side) && !battle_unit_def(battle, id)->is_decoy;
}

/* How many mages man it. */
int siege_crew(const Battle *battle, UnitId sigil);
/* Whether the unit is beside the sigil that it names as manned, and within its slots. */
bool siege_can_keep_manning(const Battle *battle, UnitId id);
bool siege_works(const Battle *battle, UnitId sigil);
bool siege_is_anchored(const Battle *battle, Side side);
/* Whether `mover` can push, pull or swap the unit. */
static inline bool siege_can_shift(const Battle *battle, UnitId mover, UnitId id) {
    const Side side = battle_side_of(battle, id);
    return battle_sigil(battle, id) == NULL &&
           (side == battle_side_of(battle, mover) || !siege_is_anchored(battle, side));
}

bool siege_scries(const Battle *battle, Side side);
static inline bool siege_wards_have_failed(const Battle *battle, Side side) {
    const int turn = battle->sanctums[side].wards_fail_on;
    return turn > 0 && battle->turn >= turn;
}

/* What the side's sigils would give it if its turn ended now. */
int siege_wards_due(const Battle *battle, Side side);
/* The part of the side's pool that is in no sigil, for its next turn. */
int siege_spare_mana(const Battle *battle, Side side);

/* A tile belongs to the sanctum that has the nearest sigil. Only for a siege. */
Side siege_owner(const Battle *battle, Cell cell);

/* Whether the unit is in the other side's sanctum. */
static inline bool siege_is_aboard(const Battle *battle, UnitId id) {
    return battle_is_siege(battle) &&
           siege_owner(battle, battle_unit(battle, id)->cell) != battle_side_of(battle, id);
}

static inline bool ability_teleports(const AbilityDef *ability) {
    return ability->boards || ability->recalls;
}

/* What is asked of the target of an ability that the unit has from the sigil that it mans. */
Refusal siege_check_target(const Battle *battle, UnitId id, const AbilityDef *ability, Cell to);

/* The next order that brings the acting side's mana toward `mana`, which is by sigil. Mana is taken
 * out before any is put in. Returns false once it is there. */
bool siege_next_mana_order(const Battle *battle, const int mana[MAX_SIGILS], Command *order);

static inline Command command_man(UnitId unit, UnitId sigil) {
    return (Command){.kind = COMMAND_MAN, .unit = unit, .sigil = sigil};
}

static inline Command command_repair(UnitId unit, UnitId sigil) {
    return (Command){.kind = COMMAND_REPAIR, .unit = unit, .sigil = sigil};
}

/* Sets the sigil's mana from its side's next turn. */
static inline Command command_mana(UnitId sigil, int mana) {
    return (Command){.kind = COMMAND_MANA, .sigil = sigil, .mana = mana};
}

#endif
