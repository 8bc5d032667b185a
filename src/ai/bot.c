#include "gravesight/ai/bot.h"

#include "ai/chance.h"
#include "ai/greedy.h"
#include "ai/sanctum_worth.h"
#include "ai/search.h"
#include "gravesight/ai/profiles.h"

const char *const BOT_NAMES[] = {[BOT_PERSON] = "person",
                                 [BOT_IDLE] = "idle",
                                 [BOT_PROFILES] = "profiles",
                                 [BOT_RANDOM] = "random",
                                 [BOT_GREEDY] = "greedy",
                                 [BOT_SEARCH] = "search",
                                 NULL};

static void end_turn(Battle *battle, EventLog *log) {
    const Command end = command_end_turn();
    battle_apply(battle, &end, log);
}

static Plan plan_turn(Mind *mind, const Battle *battle, const Bot bots[SIDE_COUNT]) {
    const Bot bot = bots[battle->side];
    Planner planner = planner_new(mind, battle, bot.kind == BOT_SEARCH);
    Battle *draft = battle_clone(battle);
    Plan plan = {0};
    if (bot.kind == BOT_RANDOM) {
        chance_play_side(&planner, draft, &plan);
    } else if (bot.kind == BOT_GREEDY) {
        greedy_play_side(&planner, draft, &plan);
    } else {
        search_plan_turn(&planner, battle, bot.steps > 0 ? bot.steps : BOT_DEFAULT_STEPS,
                         bots[side_other(battle->side)].kind == BOT_PROFILES, &plan);
    }
    free(draft);
    planner_free(&planner);
    return plan;
}

static void spread_mana(Battle *battle, EventLog *log) {
    int mana[MAX_SIGILS];
    sanctum_worth(battle, battle->side, mana);
    for (Command order; siege_next_mana_order(battle, mana, &order);) {
        battle_apply(battle, &order, log);
    }
}

void bot_play_turn(Mind *mind, Battle *battle, const Bot bots[SIDE_COUNT], EventLog *log) {
    const BotKind kind = bots[battle->side].kind;
    if (kind == BOT_PROFILES) {
        profiles_play_side(mind, battle, log);
    } else if (kind != BOT_PERSON && kind != BOT_IDLE) {
        const Plan plan = plan_turn(mind, battle, bots);
        for (int i = 0; i < plan.count; i++) {
            mind->refusals +=
                battle_order(battle, mind->pathfinder, plan.items[i], log) != ACCEPTED;
        }
        free(plan.items);
        spread_mana(battle, log);
    }
    end_turn(battle, log);
}

void foresight_run(Mind *mind, const Battle *battle, const Bot bots[SIDE_COUNT], Battle *after,
                   EventLog *log) {
    battle_copy(after, battle);
    end_turn(after, log);
    const int first = log->events.count;
    bot_play_turn(mind, after, bots, log);
    for (int i = first; i < log->events.count; i++) {
        if (log->events.items[i].kind == EVENT_TURN) {
            log->events.count = i;
        }
    }
}
