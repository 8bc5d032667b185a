/* The cost of a round of war, as the map grows. docs/performance.md has the method. */
#include <math.h>
#include <stdlib.h>

#include "gravesight/ai/profiles.h"
#include "gravesight/content/load.h"
#include "gravesight/war/bot.h"
#include "timing.h"

enum { ROUNDS = 60 };

typedef struct {
    const War *start;
    War *war;
    Council *council;
    WarLog log;
} Round;

/* With its events logged, as on screen. */
static void play_round(void *context) {
    Round *round = context;
    War *war = round->war;
    war_copy(war, round->start);
    war_log_clear(&round->log);
    while (!war->is_over && war->turn == round->start->turn) {
        war_play_turn(round->council, war, war->def->factions[war->acting].bot, &round->log);
    }
}

static void measure(const Content *content, int faction_count, int site_count) {
    FactionDef factions[MAX_FACTIONS + 1];
    for (FactionId id = WILD; id <= faction_count; id++) {
        factions[id] = (FactionDef){
            "", "", .bot = content_war_bot(content, id % content_count(content, KIND_WAR_BOT))};
    }
    WarDef recipe = *(const WarDef *)content_find(content, KIND_WAR, "Wilds");
    recipe.factions = factions;
    recipe.faction_count = faction_count;
    recipe.sites_each = site_count / faction_count;
    Arena arena = {0};
    War *start = war_new(content, war_def_draw(&recipe, 1, &arena), 1);
    Round round = {start, war_clone(start), .council = council_new(start)};
    double total = 0;
    double slowest = 0;
    int played = 0;
    for (; played < ROUNDS && !start->is_over; played++) {
        Job job = {play_round, &round, 0};
        timing_race(&job, 1);
        total += job.seconds;
        slowest = fmax(slowest, job.seconds);
        war_copy(start, round.war);
    }
    const WarDef *def = start->def;
    printf("| %d | %d | %d | %.3f | %.3f | %.0f |\n", faction_count, def->site_count,
           def->road_count, 1e3 * total / played, 1e3 * slowest,
           1e9 * total / played / (def->site_count + def->road_count));
    war_log_free(&round.log);
    council_free(round.council);
    free(round.war);
    free(start);
    arena_free(&arena);
}

int main(void) {
    Diagnostics diagnostics = {0};
    Content *content =
        content_load(&(Layer){.path = GRAVESIGHT_DATA_DIR}, 1, profiles_vocabulary, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (content == NULL) {
        return EXIT_FAILURE;
    }
    puts("| Factions | Sites | Roads | Mean round, ms | Slowest round, ms | Mean for each site and "
         "road, ns |\n|--:|--:|--:|--:|--:|--:|");
    for (int sites = 256; sites <= MAX_SITES; sites *= 2) {
        measure(content, 64, sites);
    }
    measure(content, 8, MAX_SITES);
    measure(content, MAX_FACTIONS, MAX_SITES);
    content_free(content);
    return EXIT_SUCCESS;
}
