#include "cli/sim/report.h"

#include <inttypes.h>

enum { LABEL_WIDTH = 24, INDENT = 2 };

static void print_rate(const char *label, int64_t hits, int64_t games) {
    const Interval interval = rate_interval(hits, games);
    printf("%-*s %7" PRId64 " %6.1f%%   %.1f%% to %.1f%%\n", LABEL_WIDTH, label, hits,
           100 * (double)hits / (double)games, 100 * interval.low, 100 * interval.high);
}

static void print_length(const char *label, const Sample *turns) {
    if (turns->count > 0) {
        printf("%-*s %7.1f   from %d to %d\n", LABEL_WIDTH, label, sample_mean(turns), turns->least,
               turns->most);
    }
}

static void print_rate_heading(void) {
    printf("%-*s %7s %7s   %s\n", LABEL_WIDTH, "", "games", "rate", "95% interval");
}

static void print_outcomes(const Study *study) {
    const int64_t games = study->turns.count;
    print_rate_heading();
    print_rate("Player wins", study->outcomes[OUTCOME_PLAYER_WON], games);
    print_rate("Enemy wins", study->outcomes[OUTCOME_ENEMY_WON], games);
    print_rate("Draws", study->outcomes[OUTCOME_DRAW], games);
    Text label = {0};
    for (int i = 0; i < study->setup.battle->bonus_count; i++) {
        print_rate(text_set(&label, "Wins with bonus %d", i + 1), study->earned[i], games);
    }
    text_free(&label);
    putchar('\n');
    print_length("Mean turns", &study->turns);
    print_length("Mean turns of a win", &study->turns_to_win);
}

static void print_mean(int64_t total, int64_t games) {
    if (total == 0) {
        printf(" %7s", "-");
    } else {
        printf(" %7.2f", (double)total / (double)games);
    }
}

static void print_deeds(int indent, const Entry *entry, const int64_t *deeds, int64_t games) {
    printf("%*s%-*s", indent, "", LABEL_WIDTH - indent, entry->name);
    for (int deed = 0; deed < DEED_COUNT; deed++) {
        print_mean(deeds[deed], games);
    }
}

static void print_account(const Account *account, int64_t games) {
    int64_t totals[DEED_COUNT] = {0};
    for (int slot = 0; slot < LEDGER_SLOTS; slot++) {
        for (int deed = 0; deed < DEED_COUNT; deed++) {
            totals[deed] += account->deeds[slot][deed];
        }
    }
    print_deeds(INDENT, &account->def->entry, totals, games);
    print_mean(account->fielded, games);
    print_mean(account->damage_taken, games);
    print_mean(account->deaths, games);
    if (account->def->sigil != NULL) {
        printf("   manned %.2f", (double)account->manned / (double)games);
    }
    putchar('\n');
    for (int slot = 0; slot < LEDGER_SLOTS; slot++) {
        const AbilityDef *ability = account_ability(account, slot);
        if (ability != NULL) {
            print_deeds(2 * INDENT, &ability->entry, account->deeds[slot], games);
            puts(account->deeds[slot][DEED_USES] == 0 ? "   never used" : "");
        }
    }
}

static void print_ledger(const Ledger *ledger, int64_t games) {
    Text label = {0};
    for (int i = 0; i < ledger->count; i++) {
        const Account *account = &ledger->items[i];
        if (i == 0 || account->side != account[-1].side) {
            printf("\n%-*s    uses  damage   kills healing fielded   taken  deaths\n", LABEL_WIDTH,
                   text_set(&label, "%s, in a mean game", SIDE_NAMES[account->side]));
        }
        print_account(account, games);
    }
    text_free(&label);
}

static void report_war(const Study *study, Seeds seeds) {
    const WarDef *war = study->setup.war;
    printf("%s, seeds %" PRIu64 "..%" PRIu64 "%s\n\n", war->entry.title, seeds.first, seeds.last,
           war->sites_each == 0 ? " (on a designed map, every seed gives the same war)" : "");
    print_rate_heading();
    Text label = {0};
    for (FactionId id = 1; id <= war->faction_count; id++) {
        const WarBotDef *bot = study->seats.of[id].bot;
        text_set(&label, "%s (%s) wins", war->factions[id].name,
                 bot != NULL ? bot->entry.name : BOT_NAMES[BOT_IDLE]);
        print_rate(text_string(&label), study->faction_wins[id], study->turns.count);
    }
    print_rate(text_set(&label, "Draws after %d turns", war->turn_limit),
               study->outcomes[OUTCOME_DRAW], study->turns.count);
    text_free(&label);
    putchar('\n');
    print_length("Mean turns", &study->turns);
}

void report_study(const Study *study, Seeds seeds) {
    if (study->setup.war != NULL) {
        report_war(study, seeds);
        return;
    }
    printf("%s: %s against %s, seeds %" PRIu64 "..%" PRIu64, study->setup.battle->entry.title,
           BOT_NAMES[study->bots[SIDE_PLAYER].kind], BOT_NAMES[study->bots[SIDE_ENEMY].kind],
           seeds.first, seeds.last);
    if (study->setup.difficulty != NULL) {
        printf(", on %s", study->setup.difficulty->entry.title);
    }
    puts("\n");
    print_outcomes(study);
    print_ledger(&study->ledger, study->turns.count);
}

void report_difference(const Difference *difference) {
    const int64_t games = difference->extra_turns.count;
    const Interval wins =
        rate_change_interval(difference->wins_gained, difference->wins_lost, games);
    const Interval turns = sample_mean_interval(&difference->extra_turns);
    printf("%-*s %7s   %s\n", LABEL_WIDTH, "Difference", "change", "95% interval, paired by seed");
    printf("%-*s %+7.1f   %+.1f to %+.1f\n", LABEL_WIDTH, "Player wins, in points",
           100 * (double)(difference->wins_gained - difference->wins_lost) / (double)games,
           100 * wins.low, 100 * wins.high);
    printf("%-*s %+7.2f   %+.2f to %+.2f\n", LABEL_WIDTH, "Mean turns",
           sample_mean(&difference->extra_turns), turns.low, turns.high);
    printf("\nWins gained: %" PRId64 ". Wins lost: %" PRId64
           ". Games with another outcome or length: %" PRId64 " of %" PRId64 ".\n",
           difference->wins_gained, difference->wins_lost, difference->games_changed, games);
}
