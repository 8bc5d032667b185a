#include <string.h>

#include "gravesight/ai/profiles.h"
#include "gravesight/review/review.h"

/* What the units that follow one profile have between them. */
typedef struct {
    const UnitDef *first; /* NULL if none follows it */
    bool can_hurt;
    uint64_t abilities[MAX_RECORDS / 64]; /* a bit for each id */
} Arsenal;

static void add_ability(Arsenal *arsenal, const AbilityDef *ability) {
    if (ability != NULL) {
        arsenal->abilities[ability->entry.id / 64] |= (uint64_t)1 << ability->entry.id % 64;
        arsenal->can_hurt |= ability->damage > 0;
    }
}

static bool has_ability(const Arsenal *arsenal, const AbilityDef *ability) {
    return (arsenal->abilities[ability->entry.id / 64] >> ability->entry.id % 64 & 1U) != 0;
}

static void add_follower(Arsenal *arsenals, const ProfileDef *profile, const UnitDef *unit) {
    if (profile == NULL) {
        return;
    }
    Arsenal *arsenal = &arsenals[profile->entry.id];
    arsenal->first = arsenal->first != NULL ? arsenal->first : unit;
    for (int slot = 0; slot < unit->ability_count; slot++) {
        add_ability(arsenal, unit->abilities[slot]);
    }
    for (int i = 0; i < unit->upgrade_count; i++) {
        add_ability(arsenal, unit->upgrades[i]->ability);
    }
}

static void review_step(const ProfileDef *profile, const Arsenal *arsenal, const Step *step,
                        Diagnostics *diagnostics) {
    if (step->ability != NULL && !has_ability(arsenal, step->ability)) {
        diagnostics_warning(diagnostics, step->source,
                            "no unit with the profile %s has %s; give %s the line 'Uses %s', or "
                            "name an ability that it has",
                            profile->entry.name, step->ability->entry.name,
                            arsenal->first->entry.name, step->ability->entry.name);
    } else if (step->ability == NULL && !arsenal->can_hurt &&
               strcmp(profiles_vocabulary(step->word)->name, "Attack") == 0) {
        diagnostics_warning(diagnostics, step->source,
                            "no unit with the profile %s has an ability with Damage; give %s one "
                            "with Uses, or name another ability here",
                            profile->entry.name, arsenal->first->entry.name);
    }
}

void review_abilities(const Content *content, Diagnostics *diagnostics) {
    Arsenal *arsenals = memory_alloc((size_t)content_count(content, KIND_AI), sizeof *arsenals);
    for (int id = 0; id < content_count(content, KIND_UNIT); id++) {
        add_follower(arsenals, content_unit(content, id)->profile, content_unit(content, id));
    }
    for (int id = 0; id < content_count(content, KIND_BATTLE); id++) {
        const BattleDef *battle = content_battle(content, id);
        for (int i = 0; i < battle->placement_count; i++) {
            add_follower(arsenals, battle->placements[i].profile, battle->placements[i].unit);
        }
    }
    for (int id = 0; id < content_count(content, KIND_AI); id++) {
        const ProfileDef *profile = content_profile(content, id);
        for (int i = 0; i < profile->package_count && arsenals[id].first != NULL; i++) {
            for (int j = 0; j < profile->packages[i].step_count; j++) {
                review_step(profile, &arsenals[id], &profile->packages[i].steps[j], diagnostics);
            }
        }
    }
    free(arsenals);
}
