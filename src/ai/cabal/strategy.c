#include "ai/cabal/strategy.h"

#include "ai/cabal/sum.h"
#include "gravesight/base/numbers.h"

enum { LONG_SIEGE = 10 };

static int hearts_lost(const Sanctum *sanctum) {
    return (sanctum->most_hearts - sanctum->hearts) * UNITY / max_int(sanctum->most_hearts, 1);
}

static void feel(const Battle *battle, int feelings[FEELING_COUNT]) {
    const Side foes = side_other(battle->side);
    int64_t health = 0;
    int64_t most_health = 0;
    bool is_boarded = false;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        is_boarded = is_boarded || (siege_is_crew(battle, id, foes) && siege_is_aboard(battle, id));
        if (siege_is_crew(battle, id, battle->side)) {
            health += battle_unit(battle, id)->health;
            most_health += battle_unit(battle, id)->max_health;
        }
    }
    feelings[FEEL_ALWAYS] = UNITY;
    feelings[FEEL_TIME] = min_int(battle->turn, LONG_SIEGE) * UNITY / LONG_SIEGE;
    feelings[FEEL_HEARTS_LOST] = hearts_lost(&battle->sanctums[battle->side]);
    feelings[FEEL_FOE_HEARTS_LOST] = hearts_lost(&battle->sanctums[foes]);
    feelings[FEEL_FOE_WARDED] = UNITY * (battle->sanctums[foes].wards > 0);
    feelings[FEEL_FOE_ANCHORED] = UNITY * siege_is_anchored(battle, foes);
    feelings[FEEL_BOARDED] = UNITY * is_boarded;
    feelings[FEEL_WOUNDED] =
        most_health > 0 ? (int)((most_health - health) * UNITY / most_health) : 0;
}

void strategy_choose(Pass *pass, Trace *trace) {
    const CabalDef *cabal = pass->profile->cabal;
    const Strategy *present = cabal_strategy(pass);
    int feelings[FEELING_COUNT];
    feel(pass->battle, feelings);
    int best = 0;
    pass->memory.strategy = 0;
    for (int i = 0; i < cabal->strategy_count; i++) {
        const Strategy *strategy = &cabal->strategies[i];
        Sum sum = {.veto = pass->battle->turn < strategy->from ? "it is too early" : NULL};
        for (int feeling = 0; feeling < FEELING_COUNT; feeling++) {
            sum_add(&sum, FEELING_NAMES[feeling],
                    strategy->weights[feeling] * feelings[feeling] / UNITY);
        }
        sum_add(&sum, "resolve", strategy == present ? cabal->weights[WEIGHT_RESOLVE] : 0);
        const int score = sum_close(&sum, trace, "Strategy %s", strategy->name);
        if (score > best) {
            best = score;
            pass->memory.strategy = (uint8_t)(i + 1);
        }
    }
    const Strategy *chosen = cabal_strategy(pass);
    if (chosen != NULL) {
        trace_reason(trace, "the cabal's strategy is %s", chosen->name);
    } else {
        trace_reason(trace, "the cabal keeps to its opening");
    }
}
