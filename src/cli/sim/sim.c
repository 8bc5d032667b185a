/* `gravesight sim`: one study, or with --vs two that play the same seeds. */
#include "cli/json.h"
#include "cli/progress.h"
#include "cli/sim/report.h"
#include "gravesight/cli/subcommands.h"

enum { PLAIN, MODDED, MAX_STUDIES };

typedef struct {
    const Options *options;
    Study studies[MAX_STUDIES];
    int study_count;
    Difference difference;
    Progress progress;
} Sim;

static void play_seed(const void *context, uint64_t seed, void *result) {
    const Sim *sim = context;
    Game *games = result;
    for (int i = 0; i < sim->study_count; i++) {
        games[i] = study_play(&sim->studies[i], seed);
    }
}

static void print_games(uint64_t seed, const Game *games, int count) {
    cJSON *line = cJSON_CreateObject();
    json_add_seed(line, seed);
    for (int i = 0; i < count; i++) {
        json_add_result(i == PLAIN ? line : cJSON_AddObjectToObject(line, "vs"), games[i].winner,
                        games[i].turns, games[i].hash);
    }
    json_print(line);
}

static bool take_seed(void *context, uint64_t seed, void *result) {
    Sim *sim = context;
    Game *games = result;
    if (sim->options->json) {
        print_games(seed, games, sim->study_count);
    }
    if (sim->study_count > MODDED) {
        difference_add(&sim->difference, &games[PLAIN], &games[MODDED]);
    }
    for (int i = 0; i < sim->study_count; i++) {
        study_add(&sim->studies[i], &games[i]);
    }
    progress_step(&sim->progress);
    return ferror(stdout) == 0;
}

static void report(const Sim *sim) {
    report_study(&sim->studies[PLAIN], sim->options->seeds);
    if (sim->study_count > MODDED) {
        printf("\nWith %s\n\n", sim->options->versus);
        report_study(&sim->studies[MODDED], sim->options->seeds);
        putchar('\n');
        report_difference(&sim->difference);
    }
}

static void simulate(Sim *sim) {
    const Options *options = sim->options;
    const Seeds seeds = options->seeds;
    sim->progress = progress_start((double)(seeds.last - seeds.first) + 1, options->json);
    batch_run(&(Batch){.seeds = seeds,
                       .jobs = options->jobs,
                       .result_size = sizeof(Game[MAX_STUDIES]),
                       .play = play_seed,
                       .deliver = take_seed,
                       .context = sim});
    progress_end(&sim->progress);
    if (!options->json) {
        report(sim);
    }
}

/* Returns the setup's status. */
static int add_study(Sim *sim, Setup setup) {
    if (setup.content != NULL) {
        sim->studies[sim->study_count++] = study_new(setup, sim->options);
    }
    return setup.status;
}

int cli_sim(const Options *options) {
    Sim sim = {.options = options};
    int status = add_study(&sim, setup_load(options, NULL));
    if (status == EXIT_SUCCESS && options->versus != NULL) {
        status = add_study(&sim, setup_load_versus(options, &sim.studies[PLAIN].setup));
    }
    if (status == EXIT_SUCCESS) {
        simulate(&sim);
    }
    for (int i = 0; i < sim.study_count; i++) {
        study_free(&sim.studies[i]);
    }
    return status;
}
