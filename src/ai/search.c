/* Online evolution with one lineage: vary the best turn so far, and keep what does no worse. */
#include "ai/search.h"

#include "ai/greedy.h"
#include "ai/mutation.h"
#include "gravesight/ai/profiles.h"

enum {
    REPLY_WEIGHT = 7, /* against 1 for the state before it, since the reply may be a guess */
    PROFILE_STEPS_PER_AP = 4,
};

typedef struct {
    Plan plan;
    Score score;
} Candidate;

typedef struct {
    Planner *planner;
    const Battle *start;
    Battle *future;
    bool against_profiles;
    Candidate child; /* the turn being tried */
} Search;

static void play_reply(Search *search) {
    Battle *future = search->future;
    if (!search->against_profiles) {
        greedy_sketch_side(search->planner, future);
        return;
    }
    for (UnitId id = 1; id <= future->unit_count; id++) {
        planner_spend(search->planner, PROFILE_STEPS_PER_AP * battle_unit(future, id)->ap);
    }
    profiles_play_side(search->planner->mind, future, NULL);
}

static Score end_turn_and_score(Search *search) {
    Planner *planner = search->planner;
    planner_order(planner, search->future, command_end_turn(), NULL);
    return evaluation_score(&planner->evaluation, search->future, search->start->side);
}

/* Scores the child, which has just been played on search->future. */
static void judge_child(Search *search) {
    const Score at_once = end_turn_and_score(search);
    play_reply(search);
    const Score after_reply = end_turn_and_score(search);
    search->child.score = at_once + REPLY_WEIGHT * after_reply - search->child.plan.count;
}

static void adopt_child(Search *search, Candidate *candidate) {
    const Candidate old = *candidate;
    *candidate = search->child;
    search->child = old;
}

static void improve(Search *search, Candidate *candidate, int64_t until) {
    while (search->planner->spent < until) {
        battle_copy(search->future, search->start);
        mutation_play(search->planner, search->future, &candidate->plan, &search->child.plan);
        judge_child(search);
        if (search->child.score >= candidate->score) {
            adopt_child(search, candidate);
        }
    }
}

/* Drops every order that the turn is as good without, for a player may be shown it. */
static void strip(Search *search, Candidate *candidate, int64_t until) {
    for (int i = candidate->plan.count - 1; i >= 0 && search->planner->spent < until; i--) {
        battle_copy(search->future, search->start);
        mutation_replay(search->planner, search->future, &candidate->plan, i, &search->child.plan);
        judge_child(search);
        if (search->child.score >= candidate->score) {
            adopt_child(search, candidate);
            i = candidate->plan.count;
        }
    }
}

static bool can_act(const Battle *battle) {
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (battle_unit(battle, id)->ap > 0) {
            return !battle_is_over(battle);
        }
    }
    return false;
}

void search_plan_turn(Planner *planner, const Battle *battle, int steps, bool against_profiles,
                      Plan *plan) {
    if (!can_act(battle)) {
        return;
    }
    Search search = {.planner = planner,
                     .start = battle,
                     .future = battle_clone(battle),
                     .against_profiles = against_profiles};
    Candidate best = {0};
    greedy_play_side(planner, search.future, &search.child.plan);
    judge_child(&search);
    adopt_child(&search, &best);
    improve(&search, &best, steps);
    strip(&search, &best, 2 * (int64_t)steps);
    *plan = best.plan;
    free(search.child.plan.items);
    free(search.future);
}
