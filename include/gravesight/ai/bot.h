/* Ways of playing a whole side. */
#ifndef GRAVESIGHT_AI_BOT_H
#define GRAVESIGHT_AI_BOT_H

#include "gravesight/ai/mind.h"

/* BOT_PERSON marks a side that takes its orders from outside. Asked to play, it idles. */
typedef enum { BOT_PERSON, BOT_IDLE, BOT_PROFILES, BOT_RANDOM, BOT_GREEDY, BOT_SEARCH } BotKind;

/* About 100 ms of thought on one core. */
enum { BOT_DEFAULT_STEPS = 400000 };

/* By kind, and then NULL. */
extern const char *const BOT_NAMES[];

typedef struct {
    BotKind kind;
    int steps; /* a search's budget for a turn; 0 for the default */
} Bot;

/* Whether it follows fixed rules, quickly, so that a player can be shown its turn on every hover.
 */
static inline bool bot_is_foreseeable(Bot bot) {
    return bot.kind == BOT_IDLE || bot.kind == BOT_PROFILES;
}

/* Plays the rest of the acting side's turn with its bot, and ends the turn. The result follows from
 * the battle and the bots alone. `log` may be NULL. */
void bot_play_turn(Mind *mind, Battle *battle, const Bot bots[SIDE_COUNT], EventLog *log);

/* Foresight: what follows if the acting side ends its turn now. It plays the other side's real bot
 * on `after`, a copy, so it is exact. The log gets that side's turn and nothing of the next. */
void foresight_run(Mind *mind, const Battle *battle, const Bot bots[SIDE_COUNT], Battle *after,
                   EventLog *log);

#endif
