/* The cabal's own level: its leader, the first of its mages, sets the strategy and the mana, and
 * then each mage is assigned in turn. */
#include "ai/cabal/strategy.h"
#include "ai/cabal/sum.h"
#include "gravesight/base/numbers.h"

/* The council's passes are numbered apart from those of a mage's own turn. */
enum { LEADING_PASS = -2, ASSIGNING_PASS = -1 };

typedef struct {
    UnitId first; /* sigil */
    int count;
    int claims[MAX_SIGILS]; /* mages planned for each so far, or still to be reconsidered */
    uint8_t strategy;
} Council;

/* Where the unit is counted: its assignment, or else what it mans. */
static UnitId claim_of(const Battle *battle, UnitId id) {
    const Unit *unit = battle_unit(battle, id);
    return cabal_of(battle, id) != NULL && unit->memory.sigil != NO_UNIT ? unit->memory.sigil
                                                                         : unit->mans;
}

static void count_claim(Council *council, UnitId sigil, int change) {
    if (sigil >= council->first && sigil < council->first + council->count) {
        council->claims[sigil - council->first] += change;
    }
}

static int hurt_term(const Post *post, int missing) {
    int term = post->hurt_weight;
    for (int i = 0; i < post->hurt_power; i++) {
        term = term * missing / UNITY;
    }
    /* The slightest wound still counts, so that a mage is not sent away a point short. */
    return post->hurt_weight > 0 && missing > 0 ? max_int(term, 1) : 0;
}

/* Returns their total. */
static int add_importance(Sum *sum, const Pass *pass, const Post *post, int missing) {
    const int shift = cabal_strategy(pass) != NULL ? post->shifts[pass->memory.strategy - 1] : 0;
    if (post->sigil != NULL && post->sigil->mana_per_ward > 0 &&
        siege_wards_have_failed(pass->battle, pass->battle->side)) {
        return 0;
    }
    sum_add(sum, "importance", post->importance);
    sum_add(sum, "hurt", hurt_term(post, missing));
    sum_add(sum, "strategy", shift);
    return post->importance + hurt_term(post, missing) + shift;
}

static int worst_wound(const Battle *battle) {
    int worst = 0;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (cabal_of(battle, id) != NULL) {
            worst = max_int(worst, cabal_missing_health(battle, id));
        }
    }
    return worst;
}

/* Half a ward stops nothing, so a warding sigil's mana comes a ward at a time. */
static int portion_of(const Battle *battle, UnitId sigil) {
    return max_int(battle_sigil(battle, sigil)->mana_per_ward, 1);
}

static void choose_mana(const Pass *pass, Trace *trace, const Council *council,
                        int mana[MAX_SIGILS]) {
    const Battle *battle = pass->battle;
    const CabalDef *cabal = pass->profile->cabal;
    const int missing = worst_wound(battle);
    int scores[MAX_SIGILS];
    for (int i = 0; i < council->count; i++) {
        Sum sum = {0};
        if (add_importance(&sum, pass, cabal_post(cabal, battle_sigil(battle, council->first + i)),
                           missing) > 0) {
            sum_add(&sum, "staffed", council->claims[i] > 0 ? cabal->weights[WEIGHT_STAFFED] : 0);
        }
        scores[i] = sum_close(&sum, trace, "Mana for %s", cabal_title(pass, council->first + i));
    }
    for (int left = battle->sanctums[battle->side].mana; left > 0;) {
        int best = -1;
        for (int i = 0; i < council->count; i++) {
            const int room =
                min_int(left, battle_sigil(battle, council->first + i)->most_mana - mana[i]);
            if (portion_of(battle, council->first + i) <= room &&
                scores[i] > (best < 0 ? 0 : scores[best])) {
                best = i;
            }
        }
        if (best < 0) {
            return;
        }
        for (int point = portion_of(battle, council->first + best); point > 0; point--, left--) {
            mana[best]++;
            scores[best] = scores[best] * cabal->weights[WEIGHT_FALLOFF] / UNITY;
        }
    }
}

static void spread_mana(Pass *pass, Trace *trace, const Council *council) {
    int mana[MAX_SIGILS] = {0};
    choose_mana(pass, trace, council, mana);
    for (Command order; siege_next_mana_order(pass->battle, mana, &order);) {
        pass_command(pass, order);
    }
}

static Sum weigh_post(const Pass *pass, const Council *council, int index, int walk, int longest) {
    const Battle *battle = pass->battle;
    const CabalDef *cabal = pass->profile->cabal;
    const UnitId sigil = council->first + index;
    const Post *post = cabal_post(cabal, battle_sigil(battle, sigil));
    Sum sum = {0};
    if (add_importance(&sum, pass, post, cabal_missing_health(battle, pass->id)) <= 0) {
        sum.veto = post->hurt_power > 0 ? "the mage is not hurt" : "it has no importance";
    } else if (council->claims[index] >= battle_sigil(battle, sigil)->slots) {
        sum.veto = "it is full";
    } else if (walk == FLOOD_FAR) {
        sum.veto = "no route leads there";
    } else {
        sum_add(&sum, "inertia", sigil == claim_of(battle, pass->id) ? post->inertia : 0);
        sum_add(&sum, "vacancy", council->claims[index] == 0 ? post->vacancy : 0);
        sum_add(&sum, "mana",
                battle_unit(battle, sigil)->next_mana > 0 ? cabal->weights[WEIGHT_MANA] : 0);
        sum_add(&sum, "distance", -cabal->weights[WEIGHT_DISTANCE] * walk / longest);
    }
    return sum;
}

static UnitId choose_post(const Pass *pass, Trace *trace, const Council *council) {
    int walks[MAX_SIGILS];
    int longest = 1;
    for (int i = 0; i < council->count; i++) {
        walks[i] = cabal_walk(pass, pass->id, pass_cell_of(pass, council->first + i));
        longest = max_int(longest, walks[i] < FLOOD_FAR ? walks[i] : 0);
    }
    UnitId chosen = NO_UNIT;
    int best = 0;
    for (int i = 0; i < council->count; i++) {
        const Sum sum = weigh_post(pass, council, i, walks[i], longest);
        const int score = sum_close(&sum, trace, "%s", cabal_title(pass, council->first + i));
        if (score > best) {
            best = score;
            chosen = council->first + i;
        }
    }
    return chosen;
}

static void assign(Pass *pass, Trace *trace, Council *council) {
    pass->memory.strategy = council->strategy;
    count_claim(council, claim_of(pass->battle, pass->id), -1);
    const UnitId chosen =
        siege_is_aboard(pass->battle, pass->id) ? NO_UNIT : choose_post(pass, trace, council);
    count_claim(council, chosen, +1);
    pass->memory.sigil = (uint16_t)chosen;
    if (chosen != NO_UNIT) {
        trace_reason(trace, "%s is where the cabal needs it most", cabal_title(pass, chosen));
    } else {
        trace_reason(trace, "the cabal has no sigil for it");
    }
}

static void lead(Pass *pass, Trace *trace, Council *council) {
    strategy_choose(pass, trace);
    council->strategy = pass->memory.strategy;
    spread_mana(pass, trace, council);
}

static void consult(Mind *mind, Battle *battle, EventLog *log, UnitId id, int number,
                    Council *council) {
    Pass pass;
    pass_begin(&pass, mind, battle, log, id, number);
    Trace trace = trace_begin(&pass);
    (number == LEADING_PASS ? lead : assign)(&pass, &trace, council);
    trace_end(&trace);
    pass_end(&pass);
}

void cabal_convene(Mind *mind, Battle *battle, EventLog *log) {
    const Sanctum *sanctum = &battle->sanctums[battle->side];
    Council council = {sanctum->first_sigil, sanctum->end_sigil - sanctum->first_sigil, {0}, 0};
    if (council.count == 0 || battle_is_over(battle)) {
        return;
    }
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        count_claim(&council, claim_of(battle, id), +1);
    }
    bool has_leader = false;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (cabal_of(battle, id) == NULL) {
            continue;
        }
        if (!has_leader) {
            consult(mind, battle, log, id, LEADING_PASS, &council);
            has_leader = true;
        }
        consult(mind, battle, log, id, ASSIGNING_PASS, &council);
    }
}
