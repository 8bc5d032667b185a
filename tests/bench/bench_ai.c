/* Times the package AI and Foresight. docs/performance.md has the method and the figures. */
#include <math.h>

#include "gravesight/ai/bot.h"
#include "gravesight/ai/profiles.h"
#include "melee.h"
#include "peer.h"
#include "timing.h"

enum { MELEES = 40, TURNS = 4, REPEATS = 8, HORDES = 5, HORDE_TURNS = 30, FEW = 25, MANY = 250 };

/* One for each profile, and then three more of the commonest. */
enum { PROFILES = 9 };
static const char *const GHOSTS[] = {"WhiteGhost",  "Shambler",  "GraveArcher", "Watcher",
                                     "Wisp",        "MireGhost", "Bloat",       "Wraith",
                                     "Necromancer", "Shambler",  "GraveArcher", "Shambler"};
static const Bot BOTS[SIDE_COUNT] = {{.kind = BOT_GREEDY}, {.kind = BOT_PROFILES}};
static const Bot IDLERS[SIDE_COUNT] = {{.kind = BOT_IDLE}, {.kind = BOT_IDLE}};

typedef struct {
    Mind *mind;
    const Battle *battle;
    UnitId id;
    Battle *copy;
    EventLog log;
} Trial;

static void empty_cache(Mind *mind) {
    for (int i = 0; i < CACHED_FIELDS; i++) {
        mind->fields[i].key = 0;
    }
}

static void play_ghost(void *context) {
    Trial *trial = context;
    for (int i = 0; i < REPEATS; i++) {
        empty_cache(trial->mind);
        battle_copy(trial->copy, trial->battle);
        event_log_clear(&trial->log);
        profiles_play_unit(trial->mind, trial->copy, trial->id, &trial->log);
    }
}

static void foresee(void *context) {
    Trial *trial = context;
    empty_cache(trial->mind);
    event_log_clear(&trial->log);
    foresight_run(trial->mind, trial->battle, BOTS, trial->copy, &trial->log);
}

/* A new mind has to get its memory too, which on a large map costs as much as using it. */
static void foresee_afresh(void *context) {
    Trial *trial = context;
    trial->mind = mind_new(trial->battle->grid);
    foresee(trial);
    mind_free(trial->mind);
}

static double time_trial(void (*run)(void *context), Trial trial) {
    trial.copy = battle_clone(trial.battle);
    Job job = {.run = run, .context = &trial};
    timing_race(&job, 1);
    event_log_free(&trial.log);
    free(trial.copy);
    return job.seconds;
}

typedef struct {
    double seconds;
    double peer_seconds;
    int turns;
} Total;

static void add_total(Total *total, Total more) {
    total->seconds += more.seconds;
    total->peer_seconds += more.peer_seconds;
    total->turns += more.turns;
}

/* Times each ghost in the state that those before it left. */
static void time_enemy_turn(const Melee *melee, Total by_ghost[COUNT_OF(GHOSTS)]) {
    Battle *battle = melee->battle;
    bot_play_turn(melee->mind, battle, BOTS, NULL);
    for (int i = 0; i < COUNT_OF(GHOSTS); i++) {
        const UnitId id = battle->unit_count - COUNT_OF(GHOSTS) + 1 + i;
        if (battle_check_actor(battle, id) == ACCEPTED) {
            const CostMap map = battle_cost_map(battle, id);
            const Trial trial = {melee->mind, battle, .id = id};
            add_total(&by_ghost[i],
                      (Total){time_trial(play_ghost, trial) / REPEATS,
                              peer_field_seconds(&map, battle_unit(battle, id)->cell), 1});
            profiles_play_unit(melee->mind, battle, id, NULL);
        }
    }
    bot_play_turn(melee->mind, battle, IDLERS, NULL);
}

static void print_total(const char *name, Total total) {
    printf("| %s | %d | %.1f | %.1f | %.2f |\n", name, total.turns,
           total.seconds * 1e6 / total.turns, total.peer_seconds * 1e6 / total.turns,
           total.seconds / total.peer_seconds);
}

static bool report_ghosts(Random *random) {
    const MeleePlan plan = {{24, 16}, GHOSTS, COUNT_OF(GHOSTS), COUNT_OF(GHOSTS), false, 0};
    Total by_ghost[COUNT_OF(GHOSTS)] = {{0}};
    for (int i = 0; i < MELEES; i++) {
        Melee melee = melee_new(&plan, random);
        for (int turn = 0; turn < TURNS; turn++) {
            time_enemy_turn(&melee, by_ghost);
        }
        melee_free(&melee);
    }
    puts("| Ghost | Turns timed | Its turn, µs | libtcod Dijkstra, µs | Dijkstras |\n"
         "|---|--:|--:|--:|--:|");
    Total all = {0};
    for (int i = 0; i < COUNT_OF(GHOSTS); i++) {
        add_total(&all, by_ghost[i]);
        if (i < PROFILES) {
            print_total(GHOSTS[i], by_ghost[i]);
        }
    }
    print_total("**Mean of all 12**", all);
    return all.seconds < all.peer_seconds;
}

static void report_foresight(void) {
    Content *content = melee_load("");
    puts("\n| Battle | Units | Slowest Foresight update, µs |\n|---|--:|--:|");
    for (int id = 0; id < content_count(content, KIND_BATTLE); id++) {
        const BattleDef *def = content_battle(content, id);
        Battle *battle = battle_new(content, def, NULL, 1);
        Mind *mind = mind_new(battle->grid);
        double slowest = 0;
        while (!battle_is_over(battle)) {
            slowest =
                fmax(slowest, time_trial(foresee, (Trial){mind, battle, .log.explains = true}));
            bot_play_turn(mind, battle, BOTS, NULL);
            bot_play_turn(mind, battle, BOTS, NULL);
        }
        printf("| %s | %d | %.0f |\n", def->entry.name, battle->unit_count, slowest * 1e6);
        mind_free(mind);
        free(battle);
    }
    content_free(content);
}

typedef struct {
    double mean;
    double slowest;
} Pace;

/* The mages stand still and cannot die, so the turns cover both the chase and the crush. */
static Pace time_horde(int count, bool walled_off, Random *random) {
    static const char *const CHASERS[] = {"Shambler"};
    const MeleePlan plan = {
        {GRID_MAX_SIDE, GRID_MAX_SIDE}, CHASERS, 1, count, walled_off, MAX_STAT};
    Pace pace = {0};
    for (int i = 0; i < HORDES; i++) {
        Melee melee = melee_new(&plan, random);
        for (int turn = 0; turn < HORDE_TURNS; turn++) {
            const double seconds = time_trial(foresee_afresh, (Trial){.battle = melee.battle});
            pace.mean += seconds / (HORDES * HORDE_TURNS);
            pace.slowest = fmax(pace.slowest, seconds);
            bot_play_turn(melee.mind, melee.battle, IDLERS, NULL);
            bot_play_turn(melee.mind, melee.battle, BOTS, NULL);
        }
        melee_free(&melee);
    }
    return pace;
}

static void report_hordes(Random *random) {
    printf("\n| Mages | %d ghosts, ms | Slowest | %d ghosts, ms | Slowest | Ratio of means |\n"
           "|---|--:|--:|--:|--:|--:|\n",
           FEW, MANY);
    for (int walled_off = 0; walled_off <= 1; walled_off++) {
        const Pace few = time_horde(FEW, walled_off, random);
        const Pace many = time_horde(MANY, walled_off, random);
        printf("| %s | %.1f | %.1f | %.1f | %.1f | %.1f× |\n",
               walled_off ? "Walled off" : "In the open", few.mean * 1e3, few.slowest * 1e3,
               many.mean * 1e3, many.slowest * 1e3, many.mean / few.mean);
    }
}

int main(void) {
    const char *seed = getenv("BENCH_SEED");
    Random random = random_from(seed != NULL ? strtoull(seed, NULL, 10) : 1);
    const bool beats_peer = report_ghosts(&random);
    report_foresight();
    report_hordes(&random);
    return beats_peer ? EXIT_SUCCESS : EXIT_FAILURE;
}
