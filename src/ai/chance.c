#include "ai/chance.h"

#include "ai/choice.h"

enum { DEED_PERCENT = 60, STAY_PERCENT = 25, DEED_TRIES = 4 };

/* Sets `commands` to all that the unit can sensibly do from where it is. */
static void list_commands(Planner *planner, const Battle *battle, UnitId id, Plan *commands) {
    const Options *options = &planner->options;
    if (!planner_list(planner, battle, id, BREADTH_ALL)) {
        return;
    }
    for (int i = 1; i < options->stands.count; i++) {
        *ARRAY_APPEND(*commands) = command_move(id, options->stands.items[i]);
    }
    for (int i = 0; i < options->deeds.count; i++) {
        const Command *deed = &options->deeds.items[i].command;
        if (battle_check(battle, deed) == ACCEPTED && options_has_point(battle, deed)) {
            *ARRAY_APPEND(*commands) = *deed;
        }
    }
}

void chance_play_side(Planner *planner, Battle *battle, Plan *plan) {
    Plan commands = {0};
    const int most = battle->tallies[battle->side].standing * MAX_STEPS_PER_UNIT;
    while (plan->count < most && planner->spent < MAX_SPENT_ON_A_TURN) {
        commands.count = 0;
        for (UnitId id = 1; id <= battle->unit_count; id++) {
            list_commands(planner, battle, id, &commands);
        }
        const int drawn = random_below(&planner->random, commands.count + 1);
        if (drawn >= commands.count) {
            break;
        }
        planner_order(planner, battle, commands.items[drawn], plan);
    }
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
    planner->spent += 1 + options->stands.count / 16;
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
