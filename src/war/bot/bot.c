#include "war/bot/council.h"

Seats war_seats(const WarDef *def) {
    Seats seats = {0};
    for (FactionId id = 1; id <= def->faction_count; id++) {
        seats.of[id] = (Seat){def->factions[id].bot, def->factions[id].bot == NULL};
    }
    return seats;
}

FactionId war_first_player(const WarDef *def, const Seats *seats) {
    for (FactionId id = 1; id <= def->faction_count; id++) {
        if (seats->of[id].is_player) {
            return id;
        }
    }
    return 1;
}

bool war_is_decided(const War *war, const Seats *seats) {
    bool has_persons = false;
    bool any_stands = false;
    for (FactionId id = 1; id <= war->def->faction_count; id++) {
        has_persons |= seat_is_person(seats->of[id]);
        any_stands |= seat_is_person(seats->of[id]) && war->factions[id].site_count > 0;
    }
    return war->is_over || (has_persons && !any_stands);
}

void war_play_turn(Council *council, War *war, const WarBotDef *bot, WarLog *log) {
    static void (*const PARTS[])(Council * council) = {council_cast, council_upgrade,
                                                       council_attack, council_reinforce};
    council->war = war;
    council->bot = bot;
    council->log = log;
    council_list_own(council);
    if (bot == NULL) {
        council_follow_standing_orders(council);
    }
    for (int i = 0; i < COUNT_OF(PARTS) && bot != NULL && !war->is_over; i++) {
        if (council->own_count != war->factions[war->acting].site_count) {
            council_list_own(council);
        }
        PARTS[i](council);
    }
    war_apply(war, (WarCommand){.kind = WAR_END_TURN}, log);
}

void war_foresee(Council *council, War *war, const Seats *seats, WarLog *log) {
    const FactionId asker = war->acting;
    const int turn = war->turn;
    const WarBotDef *bot = NULL;
    do {
        war_play_turn(council, war, bot, log);
        bot = seats->of[war->acting].bot;
    } while (!war->is_over && !seats->of[war->acting].is_player &&
             (war->turn == turn || (war->turn == turn + 1 && war->acting < asker)));
    /* A turn that has begun has had only its yields so far. */
    while (!war->is_over && log->events.items[--log->events.count].kind != WAR_EVENT_TURN) {
    }
}
