/* Moving troops up from the rear. Each step brings them nearer to a front, so they cannot shuttle.
 */
#include "war/bot/council.h"

#include "gravesight/base/numbers.h"

static int troops_for(const War *war, SiteId from, SiteId to) {
    return min_int(war_ready_troops(war, from), MAX_HOARD - war->sites[to].army);
}

static void send_to_front(Council *council, SiteId from) {
    const Bearing *bearing = &council->bearings[from];
    const int troops = bearing->step != NO_SITE ? troops_for(council->war, from, bearing->step) : 0;
    if (troops > 0) {
        council_explain(council, bearing->step,
                        "%s has no hostile neighbour, and its nearest front is %s, %d road%s away",
                        council_title(council, from), council_title(council, bearing->front),
                        bearing->distance, text_plural(bearing->distance));
        war_apply(council->war, war_march(from, bearing->step, troops), council->log);
    }
}

void council_reinforce(Council *council) {
    council_take_bearings(council);
    for (int i = 0; i < council->own_count; i++) {
        send_to_front(council, council->own[i]);
    }
}

void council_follow_standing_orders(Council *council) {
    War *war = council->war;
    council_take_bearings(council);
    /* Troops that were sent to a site on purpose stay there. */
    for (int i = 0; i < council->own_count; i++) {
        const SiteId rally = war->sites[council->own[i]].rally;
        if (rally != NO_SITE) {
            council->bearings[rally].step = NO_SITE;
        }
    }
    for (int i = 0; i < council->own_count; i++) {
        const SiteId id = council->own[i];
        const SiteId rally = war->sites[id].rally;
        if (rally == NO_SITE && war->factions[war->acting].supplies) {
            send_to_front(council, id);
        } else if (rally != NO_SITE && troops_for(war, id, rally) > 0) {
            war_apply(war, war_march(id, rally, troops_for(war, id, rally)), council->log);
        }
    }
}
