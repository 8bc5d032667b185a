/* What a mage does with the sigil that it mans. */
#include "ai/cabal/cabal.h"
#include "ai/cabal/sum.h"
#include "gravesight/base/numbers.h"

enum { SAFE_DISTANCE = 3, THRIFT_DIVISOR = 50 };

typedef struct {
    Pass *pass;
    Trace *trace;
    const int *weights;
    Command best;
    int best_score;
    uint64_t best_tie;
} Choice;

static void offer(Choice *choice, int slot, Cell cell, int score) {
    const uint64_t tie = hash_mix(choice->pass->seed, (uint64_t)cell);
    if (score > choice->best_score || (score == choice->best_score && tie > choice->best_tie)) {
        choice->best = command_use(choice->pass->id, slot, cell);
        choice->best_score = score;
        choice->best_tie = tie;
    }
}

static void weigh_blow(const Choice *choice, const AbilityDef *spell, UnitId target, Sum *sum) {
    const Battle *battle = choice->pass->battle;
    const Unit *unit = battle_unit(battle, target);
    int harm = 0;
    for (Ring ring = ring_start(battle->grid, unit->cell, 0, spell->area); ring_next(&ring);) {
        const UnitId id = battle_occupant(battle, ring.cell);
        if (id != NO_UNIT) {
            const int damage = min_int(spell->damage, battle_unit(battle, id)->health);
            harm += battle_side_of(battle, id) == unit->side ? damage : -damage;
        }
    }
    const int share = min_int(spell->damage, unit->health) * UNITY / unit->health;
    sum_add(sum, "harm", choice->weights[WEIGHT_HARM] * clamp_int(harm, -UNITY, UNITY));
    sum_add(sum, "finish", choice->weights[WEIGHT_FINISH] * share / UNITY * share / UNITY);
    sum_add(sum, "thrift", -choice->weights[WEIGHT_THRIFT] * spell->mana / THRIFT_DIVISOR);
    if (battle_sigil(battle, target) == NULL) {
        sum_add(sum, "malice", choice->weights[WEIGHT_MALICE]);
    } else if (siege_works(battle, target)) {
        const Post *post = cabal_post(choice->pass->profile->cabal, battle_sigil(battle, target));
        sum_add(sum, "value", choice->weights[WEIGHT_VALUE] * post->importance / UNITY);
    }
}

static void offer_spell(Choice *choice, int slot) {
    const Pass *pass = choice->pass;
    const Battle *battle = pass->battle;
    const AbilityDef *spell = battle_ability(battle, pass->id, slot);
    const bool is_warded = battle->sanctums[pass_foes(pass)].wards > 0;
    for (UnitId target = 1; target <= battle->unit_count; target++) {
        const Cell cell = pass_cell_of(pass, target);
        if (!battle_is_alive(battle, target) ||
            battle_check_aim(battle, pass->id, slot, cell) != ACCEPTED) {
            continue;
        }
        Sum sum = {0};
        if (is_warded) {
            sum_add(&sum, "thrift", choice->weights[WEIGHT_THRIFT] / max_int(spell->mana, 1));
        } else {
            weigh_blow(choice, spell, target, &sum);
        }
        offer(choice, slot, cell,
              sum_close(&sum, choice->trace, "%s at %s", spell->entry.title,
                        cabal_title(pass, target)));
    }
}

/* Beside a weak sigil, and then away from its keepers. NO_CELL if it cannot board. */
static Cell choose_landing(const Pass *pass, int slot) {
    const Battle *battle = pass->battle;
    Cell best = NO_CELL;
    int best_rank = INT32_MAX;
    FOR_EACH_SIGIL (sigil, battle, pass_foes(pass)) {
        for (Ring ring = ring_start(battle->grid, pass_cell_of(pass, sigil), 1, 1);
             battle_is_alive(battle, sigil) && ring_next(&ring);) {
            int room = SAFE_DISTANCE;
            for (UnitId foe = 1; foe <= battle->unit_count; foe++) {
                if (siege_is_crew(battle, foe, pass_foes(pass))) {
                    room = min_int(room,
                                   grid_distance(battle->grid, ring.cell, pass_cell_of(pass, foe)));
                }
            }
            const int rank = battle_unit(battle, sigil)->health * (SAFE_DISTANCE + 1) - room;
            if (rank < best_rank &&
                battle_check_aim(battle, pass->id, slot, ring.cell) == ACCEPTED) {
                best = ring.cell;
                best_rank = rank;
            }
        }
    }
    return best;
}

static void offer_boarding(Choice *choice, int slot) {
    const Pass *pass = choice->pass;
    const Strategy *strategy = cabal_strategy(pass);
    int aboard = 0;
    int at_home = 0;
    for (UnitId id = 1; id <= pass->battle->unit_count; id++) {
        if (siege_is_crew(pass->battle, id, (Side)pass->unit->side)) {
            *(siege_is_aboard(pass->battle, id) ? &aboard : &at_home) += 1;
        }
    }
    const Cell landing = choose_landing(pass, slot);
    Sum sum = {0};
    sum_add(&sum, "raid", choice->weights[WEIGHT_RAID]);
    if (strategy == NULL || aboard >= strategy->boarders) {
        sum.veto = "the strategy wants no more boarders";
    } else if (at_home == 1) {
        sum.veto = "it is the last mage at home";
    } else if (landing == NO_CELL) {
        sum.veto = "there is no way in";
    }
    offer(choice, slot, landing, sum_close(&sum, choice->trace, "Board"));
}

static void offer_recall(Choice *choice, int slot) {
    const Pass *pass = choice->pass;
    for (UnitId id = 1; id <= pass->battle->unit_count; id++) {
        const Cell cell = pass_cell_of(pass, id);
        if (!battle_is_alive(pass->battle, id) ||
            battle_check_aim(pass->battle, pass->id, slot, cell) != ACCEPTED) {
            continue;
        }
        const int missing = cabal_missing_health(pass->battle, id);
        Sum sum = {.veto = missing < choice->weights[WEIGHT_RESCUE] ? "it is hale enough" : NULL};
        sum_add(&sum, "raid", choice->weights[WEIGHT_RAID]);
        sum_add(&sum, "hurt", missing);
        offer(choice, slot, cell,
              sum_close(&sum, choice->trace, "Recall %s", cabal_title(pass, id)));
    }
}

void cabal_use_sigil(Pass *pass, Trace *trace) {
    const Battle *battle = pass->battle;
    Choice choice = {.pass = pass, .trace = trace, .weights = pass->profile->cabal->weights};
    for (int slot = pass->def->ability_count; slot < battle_slot_count(battle, pass->id); slot++) {
        const AbilityDef *ability = battle_ability(battle, pass->id, slot);
        if (battle_check_ready(battle, pass->id, slot) != ACCEPTED) {
            continue;
        }
        if (ability->boards) {
            offer_boarding(&choice, slot);
        } else if (ability->recalls) {
            offer_recall(&choice, slot);
        } else {
            offer_spell(&choice, slot);
        }
    }
    if (choice.best_score > 0) {
        pass_command(pass, choice.best);
    }
}
