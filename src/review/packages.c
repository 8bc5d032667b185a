/* A package runs when its conditions hold and those of each before it do not. This gathers what
 * that makes known, and looks for an earlier package that must then have been chosen. */
#include "gravesight/review/review.h"
#include "review/claims.h"

/* Bounds on the work. Past them a finding may be missed, and none is ever made up. */
enum { MAX_RIVALS = 64, MAX_FACTS = 64 };

typedef struct {
    const ProfileDef *profile;
    Step facts[MAX_FACTS];
    int count;
} Knowledge;

static bool is_known(const Knowledge *knowledge, const Step *claim) {
    bool holds = claim_always_holds(claim);
    for (int i = 0; i < knowledge->count && !holds; i++) {
        holds = claim_implies(knowledge->profile, &knowledge->facts[i], claim);
    }
    return holds;
}

static void learn(Knowledge *knowledge, const Step *claim) {
    if (knowledge->count < MAX_FACTS && !is_known(knowledge, claim)) {
        knowledge->facts[knowledge->count++] = *claim;
    }
}

/* Returns a condition that cannot hold with those above it, or NULL. */
static const Step *assume_conditions(Knowledge *knowledge, const Package *package) {
    for (const Step *step = package->steps; step < package->steps + package->step_count; step++) {
        const Step opposite = claim_opposite(step);
        if (step->is_condition && is_known(knowledge, &opposite)) {
            return step;
        }
        if (step->is_condition) {
            learn(knowledge, step);
        }
    }
    return NULL;
}

/* If only one of the rival's conditions is in doubt, that one must have failed. */
static bool must_hold(Knowledge *knowledge, const Package *rival) {
    const Step *doubted = NULL;
    for (int i = 0; i < rival->step_count; i++) {
        const Step *step = &rival->steps[i];
        if (i == MAX_FACTS) {
            return false;
        }
        if (step->is_condition && !is_known(knowledge, step)) {
            if (doubted != NULL) {
                return false;
            }
            doubted = step;
        }
    }
    if (doubted != NULL) {
        const Step opposite = claim_opposite(doubted);
        learn(knowledge, &opposite);
    }
    return doubted == NULL;
}

static const Package *find_rival(Knowledge *knowledge, int place) {
    for (int facts_before = -1; facts_before < knowledge->count;) {
        facts_before = knowledge->count;
        for (int i = 0; i < place && i < MAX_RIVALS; i++) {
            if (must_hold(knowledge, &knowledge->profile->packages[i])) {
                return &knowledge->profile->packages[i];
            }
        }
    }
    return NULL;
}

static void review_package(const ProfileDef *profile, int place, Diagnostics *diagnostics) {
    const Package *package = &profile->packages[place];
    Knowledge knowledge = {.profile = profile};
    const Step *impossible = assume_conditions(&knowledge, package);
    if (impossible != NULL) {
        diagnostics_warning(diagnostics, impossible->source,
                            "this package can never run, as this condition %s; change or remove it",
                            knowledge.count > 0 ? "cannot hold with those above it"
                                                : "never holds");
        return;
    }
    const Package *rival = find_rival(&knowledge, place);
    if (rival != NULL) {
        diagnostics_warning(diagnostics, package->source,
                            "this package of %s can never run, as an earlier one is always chosen "
                            "first; move it above the one at %s:%d, or give that another condition",
                            profile->entry.name, path_name(rival->source.file), rival->source.line);
    }
}

void review_packages(const Content *content, Diagnostics *diagnostics) {
    for (int id = 0; id < content_count(content, KIND_AI); id++) {
        const ProfileDef *profile = content_profile(content, id);
        for (int place = 0; place < profile->package_count; place++) {
            review_package(profile, place, diagnostics);
        }
    }
}
