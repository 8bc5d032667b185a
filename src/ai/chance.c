#include "ai/chance.h"

#include "ai/choice.h"

/* To draw from. It takes hundreds of units that can cross a huge map in one move to have more. */
enum { MAX_COMMANDS = 1 << 18 };

enum { DEED_PERCENT = 60, STAY_PERCENT = 25, DEED_TRIES = 4 };

/* Adds the unit's moves, and its deeds whether or not it can do them from where it is. */
static void list_commands(Planner *planner, const Battle *battle, UnitId id, Plan *commands) {
    const Options *options = &planner->options;
    if (!planner_list(planner, battle, id, BREADTH_ALL)) {
        return;
    }
    for (int i = 1; i < options->stands.count; i++) {
        *ARRAY_APPEND(*commands) = command_move(id, options->stands.items[i]);
    }
    for (int i = 0; i < options->deeds.count; i++) {
        *ARRAY_APPEND(*commands) = options->deeds.items[i].command;
    }
}

/* Drawing again after a miss keeps the odds even. Returns false on drawing the end of the turn. */
static bool play_one_of(Planner *planner, Battle *battle, const Plan *commands, Plan *plan) {
    while (commands->count > 0) {
        const int drawn = random_below(&planner->random, commands->count + 1);
        if (drawn >= commands->count) {
            return false;
        }
        if (planner_order_if_sensible(planner, battle, commands->items[drawn], plan)) {
            return true;
        }
    }
    return false;
}

void chance_play_side(Planner *planner, Battle *battle, Plan *plan) {
    const int most = battle->tallies[battle->side].standing * MAX_CHOICES_PER_UNIT;
    Plan commands = {0};
    do {
        commands.count = 0;
        for (UnitId id = 1; id <= battle->unit_count && commands.count < MAX_COMMANDS; id++) {
            list_commands(planner, battle, id, &commands);
        }
    } while (play_one_of(planner, battle, &commands, plan) && plan->count < most &&
             planner->spent < MAX_SPENT_ON_A_TURN);
    free(commands.items);
}

/* Any stand that allows the deed, or NO_CELL. */
static Cell draw_stand(Planner *planner, const Battle *battle, const Command *deed) {
    const Options *options = &planner->options;
    const Cell own = options->stands.items[0];
    if (random_chance(&planner->random, STAY_PERCENT) && options_allow(battle, deed, own)) {
        return own;
    }
    Cell drawn = NO_CELL;
    int seen = 0;
    for (int i = 0; i < options->stands.count; i++) {
        if (options_allow(battle, deed, options->stands.items[i]) &&
            random_below(&planner->random, ++seen) == 0) {
            drawn = options->stands.items[i];
        }
    }
    planner_spend_on_tiles(planner, options->stands.count);
    return drawn;
}

void chance_play_step(Planner *planner, Battle *battle, UnitId id, Plan *plan) {
    static const Breadth BREADTHS[] = {BREADTH_PLAIN, BREADTH_PLAIN, BREADTH_TELLING, BREADTH_ALL};
    Random *random = &planner->random;
    const Options *options = &planner->options;
    if (!planner_list(planner, battle, id, BREADTHS[random_below(random, COUNT_OF(BREADTHS))])) {
        return;
    }
    Choice choice = {.unit = id};
    if (options->deeds.count > 0 && random_chance(random, DEED_PERCENT)) {
        for (int tries = 0; tries < DEED_TRIES && !choice.has_deed; tries++) {
            choice.deed = options->deeds.items[random_below(random, options->deeds.count)].command;
            choice.stand = draw_stand(planner, battle, &choice.deed);
            choice.has_deed = choice.stand != NO_CELL;
        }
    }
    if (!choice.has_deed) {
        choice.stand = options->stands.items[random_below(random, options->stands.count)];
    }
    choice_take(planner, battle, &choice, plan);
}
