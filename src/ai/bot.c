#include "gravesight/ai/bot.h"

#include "gravesight/ai/profiles.h"

const char *const BOT_NAMES[] = {
    [BOT_PERSON] = "person", [BOT_IDLE] = "idle", [BOT_PROFILES] = "profiles", NULL};

static void end_turn(Battle *battle, EventLog *log) {
    const Command end = command_end_turn();
    battle_apply(battle, &end, log);
}

void bot_play_turn(Mind *mind, Battle *battle, const Bot bots[SIDE_COUNT], EventLog *log) {
    if (bots[battle->side].kind == BOT_PROFILES) {
        profiles_play_side(mind, battle, log);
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
