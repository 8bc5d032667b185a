/* Many games of one battle or war between the same bots, and their totals. */
#ifndef GRAVESIGHT_CLI_SIM_STUDY_H
#define GRAVESIGHT_CLI_SIM_STUDY_H

#include "cli/sim/ledger.h"
#include "gravesight/base/statistics.h"
#include "gravesight/cli/setup.h"

typedef struct {
    Outcome outcome;    /* in a war, the Enemy is every faction but the first player's */
    const char *winner; /* NULL for a draw */
    FactionId faction;  /* the winner of a war */
    int turns;
    uint64_t hash;
    bool earned[MAX_BONUSES];
    Ledger ledger;
} Game;

typedef struct {
    Setup setup;
    Bot bots[SIDE_COUNT];
    Seats seats;
    bool keeps_ledger;
    int64_t outcomes[OUTCOME_DRAW + 1];
    int64_t faction_wins[MAX_FACTIONS + 1];
    int64_t earned[MAX_BONUSES];
    Sample turns;
    Sample turns_to_win;
    Ledger ledger;
} Study;

/* How the games with a mod differ from those without, seed by seed. */
typedef struct {
    int64_t wins_gained;
    int64_t wins_lost;
    int64_t games_changed; /* in their outcome or their length */
    Sample extra_turns;
} Difference;

/* Takes over the setup's content. */
Study study_new(Setup setup, const Options *options);
void study_free(Study *study);

/* Reads nothing that study_add writes, so any number of threads may play while one adds. */
Game study_play(const Study *study, uint64_t seed);
/* Frees the game's ledger. */
void study_add(Study *study, Game *game);

void difference_add(Difference *difference, const Game *plain, const Game *modded);

#endif
