/* Bot playtests: how often search wins mirrored battles, and how fast greedy plays. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "gravesight/ai/bot.h"
#include "gravesight/ai/profiles.h"
#include "gravesight/content/load.h"
#include "timing.h"

enum { MAX_MAPS = 3, DEFAULT_FIRST_SEED = 100001, DUEL_GAMES = 200, SPEED_GAMES = 1000 };

typedef struct {
    const char *name;
    BotKind bot;
    BotKind opponent;
    bool swaps_sides;
    const char *battles[MAX_MAPS]; /* taken in turn */
} Match;

static const Match MATCHES[] = {
    {"speed", BOT_GREEDY, BOT_PROFILES, false, {"Skirmish"}},
    {"mages", BOT_SEARCH, BOT_GREEDY, true, {"DuelMages"}},
    {"ghosts", BOT_SEARCH, BOT_GREEDY, true, {"DuelChurchyard", "DuelCrypt", "DuelMarsh"}},
    {"profiles", BOT_SEARCH, BOT_PROFILES, true, {"DuelChurchyard", "DuelCrypt", "DuelMarsh"}},
    {"baseline", BOT_GREEDY, BOT_PROFILES, true, {"DuelChurchyard", "DuelCrypt", "DuelMarsh"}},
    {"chance", BOT_GREEDY, BOT_RANDOM, true, {"DuelMages"}},
};

typedef struct {
    const char *match; /* NULL for all */
    int games;         /* 0 for each match's own number */
    int first_seed;
    int steps;
} Settings;

typedef struct {
    int wins;
    int draws;
    int turns;
    double thinking; /* seconds, in the first bot's turns */
} Record;

static void play_game(Battle *battle, const Bot bots[SIDE_COUNT], Side side, Record *record) {
    Mind *mind = mind_new(battle->grid);
    while (!battle_is_over(battle)) {
        const bool is_timed = battle->side == side;
        const double start = timing_now();
        bot_play_turn(mind, battle, bots, NULL);
        record->thinking += is_timed ? timing_now() - start : 0;
        record->turns += is_timed;
    }
    record->wins += battle_was_won_by(battle, side);
    record->draws += battle->outcome == OUTCOME_DRAW;
    mind_free(mind);
}

/* The lower end of Wilson's 95% interval. */
static double lower_bound(int wins, int games) {
    const double z = 1.96;
    const double spread = z * sqrt((double)wins * (games - wins) / games + z * z / 4);
    return (wins + z * z / 2 - spread) / (games + z * z);
}

static void play_match(const Content *content, const Match *match, const Settings *settings) {
    const int own_games = match->swaps_sides ? DUEL_GAMES : SPEED_GAMES;
    const int games = settings->games > 0 ? settings->games : own_games;
    const int map_count = match->battles[1] != NULL ? MAX_MAPS : 1;
    const double start = timing_now();
    Record record = {0};
    for (int game = 0; game < games; game++) {
        const int round = match->swaps_sides ? game / SIDE_COUNT : game;
        const Side side = match->swaps_sides ? (Side)(game % SIDE_COUNT) : SIDE_PLAYER;
        Bot bots[SIDE_COUNT];
        bots[side] = (Bot){match->bot, settings->steps};
        bots[side_other(side)] = (Bot){.kind = match->opponent};
        const BattleDef *def =
            content_find(content, KIND_BATTLE, match->battles[round % map_count]);
        Battle *battle =
            battle_new(content, def, NULL, (uint64_t)settings->first_seed + (uint64_t)round);
        play_game(battle, bots, side, &record);
        free(battle);
    }
    printf("%-9s %-7s %-9s %6d %6d %6d %6.1f%% %8.1f%% %6.1f %8.2f %8.2f\n", match->name,
           BOT_NAMES[match->bot], BOT_NAMES[match->opponent], games, record.wins, record.draws,
           100.0 * record.wins / games, 100 * lower_bound(record.wins, games),
           (double)record.turns / games, 1000 * record.thinking / record.turns,
           timing_now() - start);
    fflush(stdout);
}

static int number_at(int argc, char **argv, int index, int fallback) {
    return index < argc ? (int)strtol(argv[index], NULL, 10) : fallback;
}

int main(int argc, char **argv) {
    const Settings settings = {
        argc > 1 && strcmp(argv[1], "all") != 0 ? argv[1] : NULL, number_at(argc, argv, 2, 0),
        number_at(argc, argv, 3, DEFAULT_FIRST_SEED), number_at(argc, argv, 4, 0)};
    Diagnostics diagnostics = {0};
    const Layer data = {.path = GRAVESIGHT_DATA_DIR};
    Content *content = content_load(&data, 1, profiles_vocabulary, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (content == NULL) {
        return 1;
    }
    puts("match     bot     against    games    won  drawn    rate  at least  turns  ms/turn    "
         "CPU s");
    int played = 0;
    for (const Match *match = MATCHES; match < MATCHES + COUNT_OF(MATCHES); match++) {
        if (settings.match == NULL || strcmp(settings.match, match->name) == 0) {
            play_match(content, match, &settings);
            played++;
        }
    }
    content_free(content);
    if (played == 0) {
        fputs("usage: bench_bots [MATCH|all [GAMES [FIRST_SEED [STEPS]]]]\n", stderr);
        return 2;
    }
    return 0;
}
