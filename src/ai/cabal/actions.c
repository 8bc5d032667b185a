/* A mage's own level: a table of actions, each with a way to score it and a way to do it. */
#include "ai/approach.h"
#include "ai/cabal/cabal.h"
#include "ai/cabal/sum.h"

typedef struct {
    CabalAction name;
    Weight weight;
    /* Adds any terms of its own, or a veto, and returns the unit or sigil that it is about. */
    UnitId (*weigh)(Pass *pass, Sum *sum);
    void (*act)(Pass *pass, Trace *trace, UnitId subject);
    const char *reason; /* for players; the subject's title follows it */
} MageAction;

static void step_toward(Pass *pass, const AbilityDef *ability, UnitId subject) {
    Command move;
    pass->destination =
        (Destination){HEADING_TO_STRIKE, pass_cell_of(pass, subject), ability, false};
    if (approach_next_move(pass, &move)) {
        pass_command(pass, move);
    }
}

/* Gives the command if it can, and otherwise gets nearer to being able to. */
static void do_or_approach(Pass *pass, Command command, const AbilityDef *ability, UnitId subject) {
    if (battle_check(pass->battle, &command) == ACCEPTED) {
        pass_command(pass, command);
    } else {
        step_toward(pass, ability, subject);
    }
}

/* Whether no other mage of the cabal has a shorter walk to the cell. Ties go to the lower id. */
static bool is_nearest(const Pass *pass, Cell cell, int walk) {
    for (UnitId id = 1; id <= pass->battle->unit_count; id++) {
        if (id != pass->id && cabal_of(pass->battle, id) != NULL &&
            cabal_walk(pass, id, cell) < walk + (id < pass->id)) {
            return false;
        }
    }
    return true;
}

static UnitId weigh_work(Pass *pass, Sum *sum) {
    const UnitId sigil = pass->memory.sigil;
    if (sigil == NO_UNIT || siege_is_aboard(pass->battle, pass->id)) {
        sum->veto = "it has no sigil here";
    } else if (!battle_is_alive(pass->battle, sigil)) {
        sum->veto = "its sigil is broken";
    }
    return sigil;
}

static void work(Pass *pass, Trace *trace, UnitId sigil) {
    if (pass->unit->mans == sigil) {
        cabal_use_sigil(pass, trace);
    } else {
        do_or_approach(pass, command_man(pass->id, sigil), NULL, sigil);
    }
}

static UnitId weigh_repair(Pass *pass, Sum *sum) {
    UnitId chosen = NO_UNIT;
    int shortest = FLOOD_FAR;
    sum->veto = "nothing is broken";
    FOR_EACH_SIGIL (sigil, pass->battle, pass->unit->side) {
        if (battle_is_alive(pass->battle, sigil)) {
            continue;
        }
        const int walk = cabal_walk(pass, pass->id, pass_cell_of(pass, sigil));
        if (walk < shortest && is_nearest(pass, pass_cell_of(pass, sigil), walk)) {
            shortest = walk;
            chosen = sigil;
        }
        sum->veto = chosen == NO_UNIT ? "another mage is nearer" : NULL;
    }
    return chosen;
}

static void repair(Pass *pass, Trace *trace, UnitId sigil) {
    (void)trace;
    do_or_approach(pass, command_repair(pass->id, sigil), NULL, sigil);
}

static const Step ANY_ATTACK = {0};

/* The foe that is the shortest walk from being hit, and then the weakest. */
static UnitId nearest_victim(Pass *pass, bool only_intruders, int *walk) {
    const Battle *battle = pass->battle;
    const AbilityDef *weapon = pass_ability(pass, &ANY_ATTACK);
    UnitId chosen = NO_UNIT;
    *walk = FLOOD_FAR;
    for (int i = 0; i < pass->candidate_count && weapon != NULL; i++) {
        const UnitId foe = pass->candidates[i];
        if (battle_is_siege(battle) && siege_is_aboard(battle, foe) != only_intruders) {
            continue;
        }
        const Way way = approach_find_way(
            pass, &(Destination){HEADING_TO_STRIKE, pass_cell_of(pass, foe), weapon, false});
        if (way.kind != WAY_NONE &&
            (chosen == NO_UNIT || way.cost < *walk ||
             (way.cost == *walk &&
              battle_unit(battle, foe)->health < battle_unit(battle, chosen)->health))) {
            *walk = way.cost;
            chosen = foe;
        }
    }
    return chosen;
}

static UnitId weigh_fight(Pass *pass, Sum *sum) {
    int walk = 0;
    const UnitId foe = nearest_victim(pass, true, &walk);
    if (foe == NO_UNIT) {
        sum->veto = "it can get at no boarder";
    } else if (!is_nearest(pass, pass_cell_of(pass, foe),
                           cabal_walk(pass, pass->id, pass_cell_of(pass, foe)))) {
        sum_add(sum, "distance", -walk * pass->profile->cabal->weights[WEIGHT_FAR_FIGHT]);
    }
    return foe;
}

static UnitId weigh_raid(Pass *pass, Sum *sum) {
    int walk = 0;
    const UnitId foe =
        siege_is_aboard(pass->battle, pass->id) ? nearest_victim(pass, false, &walk) : NO_UNIT;
    sum->veto = foe == NO_UNIT ? "it is not among the foe" : NULL;
    return foe;
}

static void attack(Pass *pass, Trace *trace, UnitId foe) {
    (void)trace;
    const AbilityDef *weapon = pass_ability(pass, &ANY_ATTACK);
    const Cell aim = pass_aim(pass, weapon, pass->unit->cell, pass_cell_of(pass, foe));
    do_or_approach(pass, command_use(pass->id, pass_slot(pass, &ANY_ATTACK), aim), weapon, foe);
}

static const MageAction ACTIONS[] = {
    {CABAL_WORK, WEIGHT_WORK, weigh_work, work, "the cabal wants it at "},
    {CABAL_REPAIR, WEIGHT_REPAIR, weigh_repair, repair, "it is the nearest mage to the broken "},
    {CABAL_FIGHT, WEIGHT_FIGHT, weigh_fight, attack, "it means to drive out "},
    {CABAL_RAID, WEIGHT_RAID, weigh_raid, attack, "it has boarded, and the easiest prey is "},
};

void cabal_run_pass(Pass *pass, Trace *trace) {
    const int *weights = pass->profile->cabal->weights;
    const MageAction *chosen = NULL;
    UnitId subject = NO_UNIT;
    int best = 0;
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        Sum sum = {0};
        sum_add(&sum, "weight", weights[ACTIONS[i].weight]);
        const UnitId about = ACTIONS[i].weigh(pass, &sum);
        sum.veto = weights[ACTIONS[i].weight] == 0 ? "its weight is 0" : sum.veto;
        sum_add(&sum, "persistence",
                pass->memory.action == ACTIONS[i].name ? weights[WEIGHT_PERSISTENCE] : 0);
        const int score = sum_close(&sum, trace, "%s", CABAL_ACTION_NAMES[ACTIONS[i].name]);
        if (score > best) {
            best = score;
            chosen = &ACTIONS[i];
            subject = about;
        }
    }
    sum_close(&(Sum){0}, trace, "Idle");
    pass->memory.action = (uint8_t)(chosen != NULL ? chosen->name : CABAL_IDLE);
    if (chosen == NULL) {
        trace_reason(trace, "it has nothing to do");
        return;
    }
    trace_reason(trace, "%s%s", chosen->reason, cabal_title(pass, subject));
    chosen->act(pass, trace, subject);
}
