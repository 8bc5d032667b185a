#include "gravesight/battle/goals.h"

static bool is_dead(const Battle *battle, UnitId id) {
    return battle_unit(battle, id)->status >= UNIT_FALLEN;
}

static bool has_arrived(const Battle *battle, const Goal *goal) {
    const UnitId there = battle_occupant(battle, goal->cell);
    if (goal->unit != NO_UNIT || there == NO_UNIT) {
        return there != NO_UNIT && there == goal->unit;
    }
    return battle_side_of(battle, there) == SIDE_PLAYER &&
           !battle_unit_def(battle, there)->is_decoy;
}

static bool is_won(const Battle *battle, bool turn_is_over) {
    const Goal *goal = &battle->goal;
    switch (goal->kind) {
    case GOAL_SLAY:
        return is_dead(battle, goal->unit);
    case GOAL_REACH:
        return has_arrived(battle, goal);
    case GOAL_SURVIVE:
    case GOAL_PROTECT:
        return turn_is_over && battle->turn == goal->number;
    default:
        return false;
    }
}

static bool stands(const Battle *battle, Side side) {
    const Sanctum *sanctum = &battle->sanctums[side];
    return battle->tallies[side].standing > 0 && (sanctum->hearts > 0 || sanctum->most_hearts == 0);
}

Outcome battle_judge(const Battle *battle, bool turn_is_over) {
    const Goal *goal = &battle->goal;
    const bool player_stands = stands(battle, SIDE_PLAYER);
    const bool enemy_stands = stands(battle, SIDE_ENEMY);
    if (!player_stands) {
        return enemy_stands ? OUTCOME_ENEMY_WON : OUTCOME_DRAW;
    }
    if (goal->unit != NO_UNIT && goal->kind != GOAL_SLAY && is_dead(battle, goal->unit)) {
        return OUTCOME_ENEMY_WON;
    }
    if (!enemy_stands || is_won(battle, turn_is_over)) {
        return OUTCOME_PLAYER_WON;
    }
    return turn_is_over && battle->turn == battle->turn_limit ? OUTCOME_DRAW : OUTCOME_OPEN;
}

/* How far along, or how far gone, a bonus that counts something is. */
static int count_for(const Battle *battle, const Goal *bonus) {
    if (bonus->kind == GOAL_COLLISIONS) {
        return battle->tallies[SIDE_PLAYER].collisions;
    }
    if (bonus->kind == GOAL_COLLECT) {
        return battle->tallies[SIDE_PLAYER].pickups;
    }
    int count = 0;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (battle_side_of(battle, id) == SIDE_PLAYER && battle_unit_def(battle, id)->is_mage) {
            count += bonus->kind == GOAL_UNHURT ? battle_unit(battle, id)->damage_taken
                                                : is_dead(battle, id);
        }
    }
    return count;
}

BonusState battle_bonus_state(const Battle *battle, const Goal *bonus) {
    switch (bonus->kind) {
    case GOAL_SLAY:
        return is_dead(battle, bonus->unit) ? BONUS_MET : BONUS_PENDING;
    case GOAL_PROTECT:
        return is_dead(battle, bonus->unit) ? BONUS_FAILED : BONUS_MET;
    case GOAL_WITHIN:
        return battle->turn > bonus->number ? BONUS_FAILED : BONUS_MET;
    case GOAL_NO_LOSSES:
    case GOAL_UNHURT:
        return count_for(battle, bonus) > bonus->number ? BONUS_FAILED : BONUS_MET;
    case GOAL_COLLISIONS:
    case GOAL_COLLECT:
        return count_for(battle, bonus) >= bonus->number ? BONUS_MET : BONUS_PENDING;
    default:
        return battle->tallies[SIDE_ENEMY].standing == 0 ? BONUS_MET : BONUS_PENDING;
    }
}

void goal_describe(const Battle *battle, const Goal *goal, Text *text) {
    const char *who =
        goal->unit != NO_UNIT ? battle_unit_def(battle, goal->unit)->entry.title : "mage";
    const int number = goal->number;
    const char *s = text_plural(number);
    switch (goal->kind) {
    case GOAL_BANISH:
        text_append(text, battle->sanctums[SIDE_ENEMY].most_hearts > 0 && goal == &battle->goal
                              ? "Take their hearts, or their mages"
                              : "Banish every foe");
        break;
    case GOAL_SLAY:
        text_append(text, "Banish the %s", who);
        break;
    case GOAL_SURVIVE:
        text_append(text, "Survive %d turn%s", number, s);
        break;
    case GOAL_REACH:
        text_append(text, "Bring %s %s to the banner", goal->unit != NO_UNIT ? "the" : "a", who);
        break;
    case GOAL_PROTECT:
        text_append(text, "Keep the %s alive", who);
        if (number > 0) {
            text_append(text, " for %d turn%s", number, s);
        }
        break;
    case GOAL_WITHIN:
        text_append(text, "Win by turn %d", number);
        break;
    case GOAL_NO_LOSSES:
        text_append(text, "Lose no mage");
        break;
    case GOAL_UNHURT:
        text_append(text, "Take at most %d damage", number);
        break;
    case GOAL_COLLISIONS:
        text_append(text, "Push %d foe%s into harm", number, s);
        break;
    case GOAL_COLLECT:
        text_append(text, "Take %d pickup%s", number, s);
        break;
    }
    const bool counts =
        goal->kind == GOAL_UNHURT || goal->kind == GOAL_COLLISIONS || goal->kind == GOAL_COLLECT;
    if (counts && count_for(battle, goal) > 0) {
        text_append(text, " (%d)", count_for(battle, goal));
    }
}
