#include "game/war/prospect.h"

#include <string.h>

#include "gravesight/base/numbers.h"

int purpose_enough(const War *war, SiteId from, SiteId to) {
    return min_int(war_is_own(war, to) ? 1 : war->sites[to].army + 1, war_ready_troops(war, from));
}

/* All of them, unless they are wanted against another neighbour too. */
static int purpose_usual_troops(const War *war, SiteId from, SiteId to) {
    const SiteDef *place = war_place(war, from);
    for (int i = 0; i < place->neighbour_count && !war_is_own(war, to); i++) {
        if (place->neighbours[i] != to && !war_is_own(war, place->neighbours[i])) {
            return purpose_enough(war, from, to);
        }
    }
    return war_ready_troops(war, from);
}

bool purpose_order(const Purpose *purpose, const War *war, WarCommand *order) {
    const SiteId from = purpose->selected;
    const SiteId at = purpose->cursor;
    if (purpose->target != NO_SITE) {
        *order = war_march(from, purpose->target, purpose->troops);
        return true;
    }
    if (at == NO_SITE) {
        return false;
    }
    if (purpose->tool == tool_rally(war->content)) {
        *order = war_rally(from, at == from ? NO_SITE : at);
        return from != NO_SITE;
    }
    if (purpose->tool != NO_TOOL) {
        *order = purpose->tool == tool_upgrade(war->content)
                     ? war_upgrade(at)
                     : war_cast(content_war_spell(war->content, purpose->tool), at);
        return true;
    }
    if (from == NO_SITE || !war_has_road(war, from, at) || war_ready_troops(war, from) == 0 ||
        war->sites[at].seal == SEAL_BARROW) {
        return false;
    }
    *order = war_march(from, at, purpose_usual_troops(war, from, at));
    return true;
}

Prospect prospect_new(const War *war) {
    return (Prospect){.is_stale = true,
                      .after = war_clone(war),
                      .future = war_clone(war),
                      .answer.explains = true};
}

void prospect_free(Prospect *prospect) {
    war_log_free(&prospect->deeds);
    war_log_free(&prospect->answer);
    free(prospect->after);
    free(prospect->future);
}

void prospect_update(Prospect *prospect, Council *council, const War *war, const Seats *seats,
                     Purpose purpose) {
    if (!prospect->is_stale && memcmp(&purpose, &prospect->purpose, sizeof purpose) == 0) {
        return;
    }
    prospect->is_stale = false;
    prospect->purpose = purpose;
    prospect->has_order = purpose_order(&purpose, war, &prospect->order);
    war_log_clear(&prospect->deeds);
    war_log_clear(&prospect->answer);
    war_copy(prospect->after, war);
    if (prospect->has_order) {
        prospect->refusal = war_apply(prospect->after, prospect->order, &prospect->deeds);
    }
    war_copy(prospect->future, prospect->after);
    war_foresee(council, prospect->future, seats, &prospect->answer);
}

bool tool_is_ready(const War *war, int tool) {
    if (tool < tool_upgrade(war->content)) {
        return war->factions[war->acting].mana >= content_war_spell(war->content, tool)->mana;
    }
    for (SiteId id = 0; id < war->site_count && tool == tool_upgrade(war->content); id++) {
        if (war_check(war, war_upgrade(id)) == WAR_ACCEPTED) {
            return true;
        }
    }
    return tool == tool_rally(war->content);
}
