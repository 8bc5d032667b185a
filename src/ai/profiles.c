#include "gravesight/ai/profiles.h"

#include "ai/cabal/cabal.h"
#include "ai/words.h"

static bool conditions_hold(Pass *pass, int index, Trace *trace) {
    const Package *package = &pass->profile->packages[index];
    for (const Step *step = package->steps; step < package->steps + package->step_count; step++) {
        if (step->is_condition) {
            const bool holds = word_at(step->word)->run(pass, step) != step->negated;
            trace_condition(trace, index, step, holds);
            if (!holds) {
                return false;
            }
        }
    }
    return true;
}

static void run_actions(Pass *pass, const Package *package, Trace *trace) {
    for (const Step *step = package->steps; step < package->steps + package->step_count; step++) {
        if (!step->is_condition && battle_check_actor(pass->battle, pass->id) == ACCEPTED) {
            trace_action(trace, step, word_at(step->word)->run(pass, step));
        }
    }
}

static void run_packages(Pass *pass, Trace *trace) {
    const ProfileDef *profile = pass->profile;
    int chosen = 0;
    while (chosen < profile->package_count && !conditions_hold(pass, chosen, trace)) {
        chosen++;
    }
    trace_choice(trace, chosen);
    if (chosen < profile->package_count) {
        run_actions(pass, &profile->packages[chosen], trace);
    }
}

void profiles_play_unit(Mind *mind, Battle *battle, UnitId id, EventLog *log) {
    const Unit *unit = battle_unit(battle, id);
    int ap_before = INT32_MAX;
    for (int number = 0; unit->profile != NO_PROFILE && unit->ap > 0 && unit->ap < ap_before &&
                         battle_check_actor(battle, id) == ACCEPTED;
         number++) {
        ap_before = unit->ap;
        Pass pass;
        pass_begin(&pass, mind, battle, log, id, number);
        Trace trace = trace_begin(&pass);
        (pass.profile->cabal != NULL ? cabal_run_pass : run_packages)(&pass, &trace);
        trace_end(&trace);
        pass_end(&pass);
    }
}

void profiles_play_side(Mind *mind, Battle *battle, EventLog *log) {
    cabal_convene(mind, battle, log);
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        profiles_play_unit(mind, battle, id, log);
    }
}
