#include "war/rally.h"

/* For free(): by site, the next one on a shortest way to `goal` over open sites, or NO_SITE. */
static SiteId *steps_toward(const War *war, SiteId goal,
                            bool (*is_open)(const War *war, SiteId id)) {
    SiteId *steps = memory_alloc(2 * (size_t)war->site_count, sizeof *steps);
    SiteId *queue = steps + war->site_count;
    for (SiteId id = 0; id < war->site_count; id++) {
        steps[id] = NO_SITE;
    }
    queue[0] = goal;
    for (int next = 0, count = 1; next < count; next++) {
        const SiteDef *place = war_place(war, queue[next]);
        for (int i = 0; i < place->neighbour_count; i++) {
            const SiteId id = place->neighbours[i];
            if (is_open(war, id) && id != goal && steps[id] == NO_SITE) {
                steps[id] = queue[next];
                queue[count++] = id;
            }
        }
    }
    return steps;
}

bool war_rally_has_route(const War *war, SiteId from, SiteId to) {
    SiteId *steps = steps_toward(war, to, war_is_own);
    const bool has_route = war_is_own(war, to) && steps[from] != NO_SITE;
    free(steps);
    return has_route;
}

static bool is_no_barrow(const War *war, SiteId id) {
    return war->sites[id].seal != SEAL_BARROW;
}

SiteId war_cabal_step(const War *war, SiteId goal) {
    SiteId *steps = steps_toward(war, goal, is_no_barrow);
    const SiteId step = steps[war->cabal];
    free(steps);
    return step;
}

static void set_rally(War *war, SiteId from, SiteId to, WarLog *log) {
    if (war->sites[from].rally != to) {
        war->sites[from].rally = to;
        war_log_add(log, war, (WarEvent){WAR_EVENT_RALLY, .from = from, .site = to});
    }
}

void war_effect_rally(War *war, WarCommand command, WarLog *log) {
    if (command.site == NO_SITE) {
        set_rally(war, command.from, NO_SITE, log);
        return;
    }
    SiteId *steps = steps_toward(war, command.site, war_is_own);
    for (SiteId id = command.from; id != NO_SITE; id = steps[id]) {
        /* The goal's own order goes, so that orders can never lead round in a ring. */
        set_rally(war, id, steps[id], log);
    }
    free(steps);
}

void war_effect_supply(War *war, WarCommand command, WarLog *log) {
    war->factions[war->acting].supplies = command.amount != 0;
    war_log_add(log, war, (WarEvent){WAR_EVENT_SUPPLY, .amount = command.amount != 0});
}
