#include "gravesight/content/describe.h"

/* More than any shipped unit has, so players are told the outcome rather than the number. */
enum { DEADLY = 50 };

static void describe_range(const AbilityDef *ability, Text *text) {
    if (ability->min_range == ability->max_range) {
        text_append(text, "%d", ability->max_range);
    } else {
        text_append(text, "%d–%d", ability->min_range, ability->max_range);
    }
}

void describe_ability_briefly(const AbilityDef *ability, Text *text) {
    if (ability->boards || ability->recalls) {
        text_append(text, "%s", ability->boards ? "Go over to them" : "Bring one home");
        return;
    }
    if (ability->damage > 0) {
        text_append(text, "%d %s", ability->damage, ability->area > 0 ? "burst" : "damage");
    } else if (ability->heal > 0) {
        text_append(text, "Heal %d", ability->heal);
    } else if (ability->push > 0 || ability->pull > 0) {
        text_append(text, "%s %d", ability->push > 0 ? "Push" : "Pull",
                    ability->push + ability->pull);
    } else if (ability->swaps) {
        text_append(text, "Swap");
    } else if (ability->summon != NULL || ability->raise > 0) {
        text_append(text, "%s", ability->raise > 0 ? "Raise" : "Summon");
    } else {
        text_append(text, "%s", ability->leaves != NULL ? ability->leaves->entry.title : "Nothing");
    }
    if (ability->mana > 0) {
        return;
    }
    if (ability->damage > 0 && ability->push > 0) {
        text_append(text, ", push %d", ability->push);
    } else if (ability->max_range > 0) {
        text_append(text, ", range ");
        describe_range(ability, text);
    }
}

static void describe_effects(const AbilityDef *ability, Text *text) {
    if (ability->damage > 0) {
        text_append(text, "Deals %d damage. ", ability->damage);
    }
    if (ability->heal > 0) {
        text_append(text, "Heals %d. ", ability->heal);
    }
    if (ability->push > 0 || ability->pull > 0) {
        const int tiles = ability->push + ability->pull;
        text_append(text, "%s %d tile%s; a collision deals 1 to both. ",
                    ability->push > 0 ? "Pushes" : "Pulls", tiles, text_plural(tiles));
    }
    if (ability->area > 0) {
        text_append(text, "Hits all within %d, friends too. ", ability->area);
    }
    if (ability->swaps) {
        text_append(text, "Swaps places with the target. ");
    }
    if (ability->summon != NULL) {
        text_append(text, "Summons: %s. ", ability->summon->entry.title);
    }
    if (ability->raise > 0) {
        text_append(text, "Raises a fallen ally with %d health. ", ability->raise);
    }
    if (ability->leaves != NULL && ability->leaves_turns > 0) {
        text_append(text, "Leaves %s for %d turn%s. ", ability->leaves->entry.title,
                    ability->leaves_turns, text_plural(ability->leaves_turns));
    } else if (ability->leaves != NULL) {
        text_append(text, "Leaves %s. ", ability->leaves->entry.title);
    }
    if (ability->boards || ability->recalls) {
        text_append(text, "%s",
                    ability->boards ? "Takes its user to a tile in the other sanctum. "
                                    : "Brings an ally back from the other sanctum. ");
    }
    if (ability->sacrifices) {
        text_append(text, "Kills its user. ");
    }
}

void describe_ability(const AbilityDef *ability, Text *text) {
    describe_effects(ability, text);
    if (ability->mana > 0) {
        text_append(text, "Takes %d of the sigil's mana this turn. ", ability->mana);
    } else if (ability->max_range > 0) {
        text_append(text, "Range ");
        describe_range(ability, text);
        text_append(text, "%s. ", ability->arcs ? ", over walls" : "");
    }
    if (ability->charges > 0) {
        text_append(text, "%d charge%s. ", ability->charges, text_plural(ability->charges));
    }
    if (ability->cooldown == 1) {
        text_append(text, "Once a turn. ");
    } else if (ability->cooldown > 1) {
        text_append(text, "Once every %d turns. ", ability->cooldown);
    }
    text_append(text, "%d AP%s.", ability->cost, ability->ends_turn ? ", and ends the turn" : "");
}

void describe_movement(const Content *content, const UnitDef *unit, Text *text) {
    if (unit->move == 0 || unit->ap == 0) {
        text_append(text, "Does not move");
    } else {
        text_append(text, "%s%s %d", content->move_types[unit->move_type],
                    unit->move_type <= MOVE_PHASE ? "s" : "", unit->move);
    }
}

void describe_terrain(const Content *content, const TerrainDef *terrain, int move_type,
                      Text *text) {
    static const char *const MOVERS[] = {
        [MOVE_WALK] = "walkers", [MOVE_FLOAT] = "floaters", [MOVE_PHASE] = "phasers"};
    const char *movers =
        move_type < COUNT_OF(MOVERS) ? MOVERS[move_type] : content->move_types[move_type];
    const int damage = terrain->damage[move_type];
    if (terrain->costs[move_type] == 0) {
        text_append(text, "Blocks %s%s.", movers, terrain->blocks_sight ? " and sight" : "");
        return;
    }
    if (damage >= DEADLY) {
        text_append(text, "Kills %s who are pushed in.", movers);
        return;
    }
    text_append(text, "Costs %s %d.", movers, terrain->costs[move_type]);
    if (damage > 0) {
        text_append(text, " Stopping here deals %d.", damage);
    } else if (move_type == MOVE_WALK && terrain->damage[MOVE_FLOAT] > 0) {
        text_append(text, " Deals %d to floaters that stop here.", terrain->damage[MOVE_FLOAT]);
    }
    if (terrain->blocks_sight) {
        text_append(text, " Blocks sight.");
    }
}

void describe_pickup(const PickupDef *pickup, Text *text) {
    text_append(text, "A mage who stops here gains %d %s",
                pickup->heal > 0 ? pickup->heal : pickup->recharge,
                pickup->heal > 0 ? "health" : "charge a spell");
    if (pickup->heal > 0 && pickup->recharge > 0) {
        text_append(text, " and %d charge a spell", pickup->recharge);
    }
    text_append(text, ".");
}
