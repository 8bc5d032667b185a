#include "game/stage/siege_outlook.h"

#include "gravesight/base/numbers.h"

void outlook_plan_errand(Outlook *outlook, Mind *mind, const Battle *battle, UnitId id,
                         UnitId sigil) {
    outlook->order =
        battle_is_alive(battle, sigil) ? command_man(id, sigil) : command_repair(id, sigil);
    if (battle_check(battle, &outlook->order) != REFUSED_NOT_BESIDE) {
        return;
    }
    int best_rank = INT32_MAX;
    Command walk = {0};
    bool arrives = false;
    for (Ring ring = ring_start(battle->grid, battle_unit(battle, sigil)->cell, 1, 1);
         ring_next(&ring);) {
        int walked = 0;
        const Route route = battle_route(battle, id, mind->pathfinder, ring.cell, &walked);
        const int rank = route.cost + (battle_hazard(battle, id, ring.cell) > 0 ? FLOOD_FAR : 0);
        if (walked > 1 && battle_occupant(battle, ring.cell) == NO_UNIT && rank < best_rank) {
            best_rank = rank;
            walk = command_move(id, route.cells[walked - 1]);
            arrives = walked == route.length;
        }
    }
    if (arrives && battle_unit(battle, id)->ap > 1) {
        outlook->lead = walk;
    } else if (walk.unit != NO_UNIT) {
        outlook->order = walk;
    }
}

void outlook_veil(Outlook *outlook) {
    const Battle *battle = outlook->outcome.battle;
    EventLog *log = &outlook->forecast.log;
    outlook->is_veiled =
        battle->sanctums[battle->side].most_hearts > 0 && !siege_scries(battle, battle->side);
    for (UnitId id = 1; id <= battle->unit_count && outlook->is_veiled; id++) {
        outlook->is_veiled =
            !siege_is_crew(battle, id, battle->side) || !siege_is_aboard(battle, id);
    }
    int kept = 0;
    for (int i = 0; i < log->events.count; i++) {
        const Event *event = &log->events.items[i];
        if (!outlook->is_veiled || event->cell == NO_CELL ||
            siege_owner(battle, event->cell) == battle->side) {
            log->events.items[kept++] = *event;
        }
    }
    log->events.count = kept;
}

Command outlook_mana_order(const Battle *battle, UnitId sigil, int mana) {
    Command order = command_mana(sigil, mana);
    int best_rank = 0;
    int offered = 0;
    FOR_EACH_SIGIL (id, battle, battle->side) {
        const int held = battle_unit(battle, id)->next_mana;
        const int rank = held + (siege_crew(battle, id) == 0 ? MAX_SIGIL_MANA : 0);
        if (id != sigil && held > 0 && rank > best_rank) {
            best_rank = rank;
            offered = held;
            order.donor = id;
        }
    }
    order.mana = min_int(mana, battle_unit(battle, sigil)->next_mana +
                                   siege_spare_mana(battle, battle->side) + offered);
    return order;
}
