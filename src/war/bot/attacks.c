#include "war/bot/council.h"

#include "gravesight/base/numbers.h"

static int percent_of(int troops, int percent) {
    return (troops * percent + 99) / 100;
}

static int needed_against(const Council *council, SiteId target) {
    const int defenders = council->war->sites[target].army;
    return max_int(percent_of(defenders, council->bot->odds), defenders + 1);
}

static int prize_of(const Council *council, SiteId id) {
    const KindRules *prizes = &council->bot->prizes;
    int prize = 0;
    for (int i = 0; i < prizes->count; i++) {
        prize += prizes->items[i].kind == war_kind(council->war, id) ? prizes->items[i].number : 0;
    }
    return prize * council->war->sites[id].level;
}

/* Ranks the hostile neighbours of these sites, weakest first, and returns how many there are. */
static int rank_targets(Council *council, const SiteId *sites, int site_count) {
    const War *war = council->war;
    int count = 0;
    for (int i = 0; i < site_count; i++) {
        const SiteDef *place = war_place(war, sites[i]);
        for (int j = 0; j < place->neighbour_count; j++) {
            const SiteId id = place->neighbours[j];
            if (war_is_target(war, id) && !council->marks[id]) {
                council->marks[id] = true;
                council->ranked[count++] =
                    (Ranked){war->sites[id].army - prize_of(council, id), id};
            }
        }
    }
    for (int i = 0; i < count; i++) {
        council->marks[council->ranked[i].site] = false;
    }
    council_sort(council, count);
    return count;
}

static void attack_alone(Council *council, SiteId from) {
    War *war = council->war;
    const int count = rank_targets(council, &from, 1);
    for (int i = 0; i < count && !war->is_over; i++) {
        const SiteId target = council->ranked[i].site;
        const int needed = needed_against(council, target);
        const int ready = war_ready_troops(war, from);
        council_explain(council, target,
                        "%s is held by %d, an attack needs %d, and %s can send %s%d",
                        council_title(council, target), war->sites[target].army, needed,
                        council_title(council, from), ready < needed ? "only " : "", ready);
        if (ready < needed) {
            return;
        }
        war_apply(war, war_march(from, target, needed), council->log);
    }
}

/* What a site can give to an attack on `target`, and still guard against its other neighbours. */
static int spare_troops(const Council *council, SiteId from, SiteId target) {
    const War *war = council->war;
    if (!war_is_own(war, from)) {
        return 0;
    }
    const Menace *menace = &council->menaces[from];
    const bool is_met = menace->largest_at == target ||
                        (menace->largest_at != NO_SITE && war_is_own(war, menace->largest_at));
    const int reserve =
        percent_of(is_met ? menace->second : menace->largest, council->bot->reserve);
    return clamp_int(war->sites[from].army - reserve, 0, war_ready_troops(war, from));
}

static void attack_together(Council *council, SiteId target) {
    War *war = council->war;
    const SiteDef *place = war_place(war, target);
    const int to_hold = percent_of(council_menace(council, target).largest, council->bot->holds);
    int needed = needed_against(council, target) + to_hold;
    int64_t spare = 0;
    for (int i = 0; i < place->neighbour_count; i++) {
        spare += spare_troops(council, place->neighbours[i], target);
    }
    council_explain(council, target,
                    "%s is held by %d, %s it needs %d, and the sites around it can spare %s%lld",
                    place->title, war->sites[target].army,
                    to_hold > 0 ? "taking and holding" : "taking", needed,
                    spare < needed ? "only " : "", (long long)spare);
    if (spare < needed) {
        return;
    }
    for (int i = 0; i < place->neighbour_count && needed > 0 && !war->is_over; i++) {
        const int troops = min_int(spare_troops(council, place->neighbours[i], target), needed);
        if (troops > 0) {
            war_apply(war, war_march(place->neighbours[i], target, troops), council->log);
            needed -= troops;
        }
    }
}

void council_attack(Council *council) {
    if (!council->bot->pools) {
        for (int i = 0; i < council->own_count; i++) {
            attack_alone(council, council->own[i]);
        }
        return;
    }
    const int count = rank_targets(council, council->own, council->own_count);
    for (int i = 0; i < council->own_count; i++) {
        council->menaces[council->own[i]] = council_menace(council, council->own[i]);
    }
    /* A site taken this turn has nobody to spare, but is asked like any other. */
    for (int i = 0; i < count; i++) {
        council->menaces[council->ranked[i].site] = (Menace){0, 0, NO_SITE};
    }
    for (int i = 0; i < count && !council->war->is_over; i++) {
        attack_together(council, council->ranked[i].site);
    }
}
