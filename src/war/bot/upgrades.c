#include "war/bot/council.h"

#include "gravesight/base/numbers.h"

static bool wants(const War *war, const KindRule *rule, SiteId id) {
    return war_kind(war, id) == rule->kind &&
           war->sites[id].level < min_int(rule->number, rule->kind->top_level);
}

/* The safest is the farthest from a front, and then the one least outnumbered by a neighbour. */
static int rank_by_safety(Council *council, const KindRule *rule) {
    int count = 0;
    for (int i = 0; i < council->own_count; i++) {
        const SiteId id = council->own[i];
        if (wants(council->war, rule, id)) {
            const int64_t distance = council->bearings[id].distance;
            const int danger =
                distance > 0 ? 0
                             : council_menace(council, id).largest - council->war->sites[id].army;
            council->ranked[count++] = (Ranked){danger - distance * 2 * MAX_HOARD, id};
        }
    }
    council_sort(council, count);
    return count;
}

/* Returns false if the honey ran out first. */
static bool upgrade_fully(Council *council, const KindRule *rule, SiteId id) {
    War *war = council->war;
    while (wants(war, rule, id)) {
        const int honey = war->factions[war->acting].honey;
        if (honey < war_upgrade_cost(war, id)) {
            council_explain(council, NO_SITE,
                            "it wants to upgrade %s next, it saves, and has %d of %d honey",
                            council_title(council, id), honey, war_upgrade_cost(war, id));
            return false;
        }
        council_explain(council, id, "%s is its safest %s below level %d",
                        council_title(council, id), rule->kind->entry.title, rule->number);
        war_apply(war, war_upgrade(id), council->log);
    }
    return true;
}

void council_upgrade(Council *council) {
    const KindRules *rules = &council->bot->upgrades;
    council_take_bearings(council);
    for (const KindRule *rule = rules->items; rule < rules->items + rules->count; rule++) {
        const int count = rank_by_safety(council, rule);
        for (int i = 0; i < count; i++) {
            if (!upgrade_fully(council, rule, council->ranked[i].site)) {
                return;
            }
        }
    }
}
