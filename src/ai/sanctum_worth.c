#include "ai/sanctum_worth.h"

#include "gravesight/base/numbers.h"

enum {
    HEART_WORTH = 700,
    CRACK_WORTH = 120, /* for a sigil that is all but broken, so that blows are not scattered */
    SPELL_MANA_WORTH = 150,
    WARD_WORTH = 320,
    STANDING_WARD_WORTH = 60, /* so that wearing one down counts for something */
    SPENT_MANA_WORTH = 10,
    HEALING_WORTH = 98,  /* less than health itself, or wounding a patient would pay */
    GUARD_WORTH = 260,   /* an Anchor that has boarders to stop */
    SIGHT_WORTH = 170,   /* Scrying that has spells to guide */
    PASSAGE_WORTH = 110, /* a Teleport that has somewhere to send, or someone to fetch */
    READY_WORTH = 10,    /* any of them with nothing to do yet */
    FALLOFF_PERCENT = 85,
};

/* What a side's manned sigils let it do. */
typedef struct {
    bool casts;
    bool boards;
    bool has_boarder;
} Means;

static Means means_of(const Battle *battle, Side side) {
    Means means = {false, false, false};
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const UnitId sigil = battle_unit(battle, id)->mans;
        if (!siege_is_crew(battle, id, side)) {
            continue;
        }
        means.has_boarder = means.has_boarder || (sigil == NO_UNIT && siege_is_aboard(battle, id));
        for (int i = 0; sigil != NO_UNIT && i < battle_unit_def(battle, sigil)->ability_count;
             i++) {
            const AbilityDef *ability = battle_unit_def(battle, sigil)->abilities[i];
            means.casts = means.casts || !ability_teleports(ability);
            means.boards = means.boards || ability->boards;
        }
    }
    return means;
}

static int wounds_at(const Battle *battle, UnitId sigil) {
    int wounds = 0;
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const Unit *unit = battle_unit(battle, id);
        wounds = max_int(wounds, unit->mans == sigil ? unit->max_health - unit->health : 0);
    }
    return wounds;
}

/* For each of a manned sigil's points of mana. */
typedef struct {
    int worth;
    int useful;  /* how many points it can use */
    int portion; /* how many at a time */
} Appetite;

static Appetite appetite_of(const Battle *battle, UnitId sigil, Means own, Means foes) {
    const SigilDef *def = battle_sigil(battle, sigil);
    const Side other = side_other(battle_side_of(battle, sigil));
    for (int i = 0; i < def->body.ability_count; i++) {
        if (!ability_teleports(def->body.abilities[i])) {
            /* A second mage adds casts, which wear down wards. */
            return (Appetite){SPELL_MANA_WORTH + READY_WORTH * siege_crew(battle, sigil),
                              def->most_mana, 1};
        }
    }
    if (def->mana_per_ward > 0 && !siege_wards_have_failed(battle, side_other(other))) {
        return (Appetite){WARD_WORTH / def->mana_per_ward / (foes.casts ? 1 : 2), def->most_mana,
                          def->mana_per_ward};
    }
    if (def->heal > 0) {
        const int wounds = wounds_at(battle, sigil);
        return (Appetite){HEALING_WORTH * min_int(def->heal, wounds),
                          min_int(def->most_mana, (wounds + def->heal - 1) / def->heal), 1};
    }
    int worth = READY_WORTH;
    worth += def->anchors && foes.boards ? GUARD_WORTH : 0;
    worth += def->scries && own.casts ? SIGHT_WORTH : 0;
    worth += def->body.ability_count > 0 && (own.has_boarder || !siege_is_anchored(battle, other))
                 ? PASSAGE_WORTH
                 : 0;
    return (Appetite){worth, 1, 1};
}

int sanctum_worth(const Battle *battle, Side side, int mana[MAX_SIGILS]) {
    const Sanctum *sanctum = &battle->sanctums[side];
    const Means own = means_of(battle, side);
    const Means foes = means_of(battle, side_other(side));
    const int count = sanctum->end_sigil - sanctum->first_sigil;
    Appetite appetites[MAX_SIGILS];
    int worth = HEART_WORTH * sanctum->hearts + STANDING_WARD_WORTH * sanctum->wards;
    for (int i = 0; i < count; i++) {
        const UnitId id = sanctum->first_sigil + i;
        const Unit *sigil = battle_unit(battle, id);
        const int cracked = 100 * (sigil->max_health - sigil->health) / sigil->max_health;
        worth -= CRACK_WORTH * cracked * cracked / (100 * 100);
        worth -= SPENT_MANA_WORTH * sigil->spent_mana;
        appetites[i] =
            siege_crew(battle, id) > 0 ? appetite_of(battle, id, own, foes) : (Appetite){0, 0, 1};
        mana[i] = 0;
    }
    for (int left = sanctum->mana;;) {
        int best = -1;
        for (int i = 0; i < count; i++) {
            if (appetites[i].portion <= min_int(left, appetites[i].useful - mana[i]) &&
                (best < 0 || appetites[i].worth > appetites[best].worth)) {
                best = i;
            }
        }
        if (best < 0) {
            return worth;
        }
        Appetite *chosen = &appetites[best];
        worth += chosen->worth * chosen->portion;
        mana[best] += chosen->portion;
        left -= chosen->portion;
        for (int point = 0; point < chosen->portion; point++) {
            chosen->worth = chosen->worth * FALLOFF_PERCENT / 100;
        }
    }
}
