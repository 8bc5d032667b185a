#include "game/stage/outlook.h"

#include <string.h>

#include "game/stage/siege_outlook.h"
#include "gravesight/ai/threat.h"
#include "gravesight/base/numbers.h"
#include "gravesight/battle/targeting.h"

Outlook *outlook_new(const Battle *battle) {
    Outlook *outlook = memory_alloc(1, sizeof *outlook);
    outlook->marks = memory_alloc((size_t)battle->cell_count, sizeof *outlook->marks);
    outlook->outcome.battle = battle_clone(battle);
    outlook->forecast.battle = battle_clone(battle);
    outlook->forecast.log.explains = true;
    return outlook;
}

void outlook_free(Outlook *outlook) {
    free(outlook->marks);
    free(outlook->way_left.items);
    free(outlook->outcome.battle);
    free(outlook->forecast.battle);
    event_log_free(&outlook->outcome.log);
    event_log_free(&outlook->forecast.log);
    free(outlook);
}

static void future_clear(Future *future) {
    future->is_known = false;
    event_log_clear(&future->log);
    memset(future->fates, 0, sizeof future->fates);
}

static void future_settle(Future *future) {
    const Battle *battle = future->battle;
    future->is_known = true;
    for (int i = 0; i < future->log.events.count; i++) {
        const Event *event = &future->log.events.items[i];
        const bool ends = event->kind == EVENT_DEATH || event->kind == EVENT_BREAK;
        if (event->kind == EVENT_WARD || event->kind == EVENT_TELEPORT) {
            future->fates[(event->kind == EVENT_WARD ? event->source : event->unit) - 1].harms_foe =
                true;
        }
        if (event->kind != EVENT_DAMAGE && event->kind != EVENT_HEAL && !ends) {
            continue;
        }
        Fate *fate = &future->fates[event->unit - 1];
        fate->cell = event->cell;
        fate->dies = fate->dies || ends;
        *(event->kind == EVENT_HEAL ? &fate->gain : &fate->loss) += event->change;
        if (event->kind == EVENT_DAMAGE && event->source != NO_UNIT &&
            battle_side_of(battle, event->source) != battle_side_of(battle, event->unit)) {
            future->fates[event->source - 1].harms_foe = true;
        }
    }
}

static void mark_moves(Outlook *outlook, Mind *mind, const Battle *battle, UnitId id, int mark) {
    if (battle_coming_ap(battle, id) == 0) {
        return;
    }
    battle_move_range(battle, id, mind->pathfinder, &mind->flood);
    for (int i = 0; i < mind->flood.count; i++) {
        outlook->marks[mind->flood.cells[i]] |= (uint8_t)mark;
    }
}

static void mark_aims(Outlook *outlook, const Battle *battle, UnitId id, int slot) {
    const AbilityDef *ability = battle_ability(battle, id, slot);
    const Cell from = battle_unit(battle, id)->cell;
    if (battle_keeper(battle, id, slot).id != id) {
        for (Cell cell = 0; cell < battle->cell_count; cell++) {
            outlook->marks[cell] |=
                battle_check_aim(battle, id, slot, cell) == ACCEPTED ? MARK_AIM : 0;
        }
        return;
    }
    for (Ring ring = ring_start(battle->grid, from, ability->min_range, ability->max_range);
         ring_next(&ring);) {
        /* A bare wall is a legal target, but showing it would only blur the range. */
        const bool matters = battle_occupant(battle, ring.cell) != NO_UNIT || ability->area > 0 ||
                             battle_terrain(battle, ring.cell)->look != LOOK_WALL;
        if (matters && battle_check_reach(battle, ability, from, ring.cell) == ACCEPTED) {
            outlook->marks[ring.cell] |= MARK_AIM;
        }
    }
}

static void mark_foes_in_reach(Outlook *outlook, const Battle *battle, UnitId id) {
    const UnitDef *def = battle_unit_def(battle, id);
    const Side foes = side_other(battle_side_of(battle, id));
    for (int slot = 0; slot < def->ability_count; slot++) {
        if (def->abilities[slot]->damage == 0 || battle_check_ready(battle, id, slot) != ACCEPTED) {
            continue;
        }
        for (UnitId foe = 1; foe <= battle->unit_count; foe++) {
            const Cell cell = battle_unit(battle, foe)->cell;
            if (battle_fights_for(battle, foe, foes) &&
                battle_check_target(battle, id, def->abilities[slot], cell) == ACCEPTED) {
                outlook->marks[cell] |= MARK_IN_REACH;
            }
        }
    }
}

/* By one unit, or with NO_UNIT by the whole waiting side. */
static void mark_threats(Outlook *outlook, Mind *mind, const Battle *battle, UnitId only) {
    Threat threat;
    threat_start(&threat, mind, battle, side_other(battle->side), NO_UNIT);
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (!battle_fights_for(battle, id, threat.side) || battle_sigil(battle, id) != NULL ||
            (only != NO_UNIT && id != only)) {
            continue;
        }
        const UnitDef *def = battle_unit_def(battle, id);
        int reach = 0;
        for (int slot = 0; slot < def->ability_count; slot++) {
            reach = max_int(reach, def->abilities[slot]->max_range + def->abilities[slot]->area);
        }
        reach += max_int(def->ap - 1, 0) * def->move;
        for (Ring ring = ring_start(battle->grid, battle_unit(battle, id)->cell, 0, reach);
             ring_next(&ring);) {
            const bool matters = battle_terrain(battle, ring.cell)->costs[MOVE_WALK] > 0 ||
                                 battle_occupant(battle, ring.cell) != NO_UNIT;
            if (matters && (outlook->marks[ring.cell] & MARK_THREAT) == 0 &&
                threat_of(&threat, id, ring.cell) > 0) {
                outlook->marks[ring.cell] |= MARK_THREAT;
            }
        }
    }
}

/* A goal beyond one move gets the first move of the route to it. */
static Command plan_move(Outlook *outlook, Mind *mind, const Battle *battle, const Intent *intent) {
    int walked = 0;
    const Route route =
        battle_route(battle, intent->selected, mind->pathfinder, intent->cursor, &walked);
    if (walked < 2 || battle_unit(battle, intent->selected)->ap == 0) {
        return command_move(intent->selected, intent->cursor);
    }
    for (int i = walked; i < route.length; i++) {
        *ARRAY_APPEND(outlook->way_left) = route.cells[i];
    }
    return command_move(intent->selected, route.cells[walked - 1]);
}

/* Sets the order that a click on the cursor would give. Returns false if that is none. */
static bool plan_order(Outlook *outlook, Mind *mind, const Battle *battle, const Intent *intent) {
    const UnitId there = battle_occupant(battle, intent->cursor);
    if (intent->cursor == NO_CELL) {
        return false;
    }
    if (intent->slot != NO_SLOT) {
        outlook->order = command_use(intent->selected, intent->slot, intent->cursor);
    } else if (there == NO_UNIT) {
        outlook->order = plan_move(outlook, mind, battle, intent);
    } else if (battle_sigil(battle, there) != NULL &&
               battle_side_of(battle, there) == battle->side) {
        outlook_plan_errand(outlook, mind, battle, intent->selected, there);
    } else {
        return false;
    }
    return true;
}

static void try_order(Outlook *outlook, Mind *mind, const Battle *battle, const Intent *intent) {
    Future *outcome = &outlook->outcome;
    if (intent->slot != NO_SLOT) {
        mark_aims(outlook, battle, intent->selected, intent->slot);
    } else {
        mark_moves(outlook, mind, battle, intent->selected, MARK_MOVE);
    }
    if (!plan_order(outlook, mind, battle, intent)) {
        return;
    }
    if (outlook->lead.unit != NO_UNIT) {
        battle_order(outcome->battle, mind->pathfinder, outlook->lead, &outcome->log);
    }
    outlook->refusal =
        battle_order(outcome->battle, mind->pathfinder, outlook->order, &outcome->log);
    if (outlook->refusal != ACCEPTED) {
        battle_copy(outcome->battle, battle);
        event_log_clear(&outcome->log);
        return;
    }
    future_settle(&outlook->outcome);
    for (int i = 0; i < outlook->outcome.log.events.count; i++) {
        const Event *event = &outlook->outcome.log.events.items[i];
        if (event->kind != EVENT_USE) {
            continue;
        }
        for (Ring ring = ring_start(battle->grid, event->cell, 0, event->ability->area);
             ring_next(&ring);) {
            outlook->marks[ring.cell] |= MARK_AREA;
        }
    }
}

/* Whoever is about to hurt the selected unit most, or else to hurt any of its side. */
static UnitId worst_attacker(const Outlook *outlook, UnitId selected) {
    const EventLog *log = &outlook->forecast.log;
    UnitId worst = NO_UNIT;
    int worst_weight = 0;
    for (int i = 0; i < log->events.count; i++) {
        const Event *event = &log->events.items[i];
        const int weight = event->amount + (event->unit == selected ? MAX_STAT : 0);
        if (event->kind == EVENT_DAMAGE && event->source != NO_UNIT && weight > worst_weight &&
            battle_side_of(outlook->forecast.battle, event->unit) ==
                outlook->outcome.battle->side &&
            battle_has_unit(outlook->outcome.battle, event->source)) {
            worst = event->source;
            worst_weight = weight;
        }
    }
    return worst;
}

static UnitId unit_shown_at(const Battle *battle, Cell cell) {
    for (UnitId id = 1; id <= battle->unit_count && battle_occupant(battle, cell) == NO_UNIT;
         id++) {
        if (battle_is_rising(battle, id) && battle_unit(battle, id)->cell == cell) {
            return id;
        }
    }
    return battle_occupant(battle, cell);
}

static void choose_subject(Outlook *outlook, Mind *mind, const Battle *battle,
                           const Intent *intent) {
    const Battle *next = outlook->outcome.battle;
    const UnitId hovered = unit_shown_at(battle, intent->cursor);
    outlook->subject = hovered != NO_UNIT ? hovered : intent->pinned;
    if (outlook->subject == NO_UNIT && outlook->outcome.is_known) {
        outlook->subject = worst_attacker(outlook, intent->selected);
    }
    if (hovered != NO_UNIT && intent->slot == NO_SLOT &&
        battle_fights_for(next, hovered, side_other(battle->side))) {
        mark_moves(outlook, mind, next, hovered, MARK_FOE_MOVE);
        mark_threats(outlook, mind, next, hovered);
    }
}

void outlook_update(Outlook *outlook, Mind *mind, const Battle *battle, const Bot bots[SIDE_COUNT],
                    const Intent *intent) {
    const Battle *next = outlook->outcome.battle;
    memset(outlook->marks, 0, (size_t)battle->cell_count);
    outlook->way_left.count = 0;
    outlook->refusal = ACCEPTED;
    outlook->lead.unit = NO_UNIT;
    future_clear(&outlook->outcome);
    future_clear(&outlook->forecast);
    battle_copy(outlook->outcome.battle, battle);

    if (intent->selected != NO_UNIT) {
        try_order(outlook, mind, battle, intent);
        if (intent->slot == NO_SLOT && battle_is_alive(next, intent->selected)) {
            mark_foes_in_reach(outlook, next, intent->selected);
        }
    }
    const bool is_foreseeable = bot_is_foreseeable(bots[side_other(battle->side)]);
    if (is_foreseeable && !battle_is_over(next)) {
        foresight_run(mind, next, bots, outlook->forecast.battle, &outlook->forecast.log);
        outlook_veil(outlook);
        future_settle(&outlook->forecast);
    }
    if (intent->wants_threats || (intent->wants_foresight && !is_foreseeable)) {
        mark_threats(outlook, mind, next, NO_UNIT);
    }
    choose_subject(outlook, mind, battle, intent);
}
