#include "ai/options.h"

#include "gravesight/base/numbers.h"
#include "gravesight/battle/siege.h"
#include "gravesight/battle/targeting.h"

/* For each ability. Only a range or an area of dozens of tiles has more. */
enum { MAX_AIMS = 512 };

/* One ability's aims, as they are being listed. */
typedef struct {
    Options *options;
    const Battle *battle;
    UnitId id;
    int slot;
    Cell origin;
    int reach; /* the farthest aim, after a move */
    int room;
} Aims;

Options options_new(Grid grid) {
    return (Options){.range = flood_new(grid),
                     .listed = memory_alloc((size_t)grid_cell_count(grid), sizeof(uint32_t))};
}

void options_free(Options *options) {
    free(options->stands.items);
    free(options->deeds.items);
    flood_free(&options->range);
    free(options->listed);
}

static bool can_move_first(const Battle *battle, UnitId id, const AbilityDef *ability) {
    return battle_unit(battle, id)->ap > max_int(ability->cost, 1);
}

/* Whether the user could want the ability to reach that unit. */
static bool is_worth_touching(const Battle *battle, UnitId user, const AbilityDef *ability,
                              UnitId id, Breadth breadth) {
    const Unit *unit = battle_unit(battle, id);
    const bool is_ally = unit->side == battle_side_of(battle, user);
    if (unit->status != UNIT_ALIVE) {
        return ability->raise > 0 && is_ally && unit->status == UNIT_FALLEN;
    }
    const bool shifts = ability->push > 0 || ability->pull > 0;
    if (is_ally ? ability->heal > 0 && unit->health < unit->max_health
                : ability->damage > 0 || shifts) {
        return true;
    }
    const bool sets_off = ability->damage > 0 && battle_unit_def(battle, id)->on_death != NULL;
    return breadth > BREADTH_PLAIN && (sets_off || (id != user && (shifts || ability->swaps)));
}

/* Whether all that comes of aiming there is one more unit, unhurt. */
static bool only_summons(const Aims *aims, Cell cell) {
    const Battle *battle = aims->battle;
    const AbilityDef *ability = battle_unit_def(battle, aims->id)->abilities[aims->slot];
    return ability->summon != NULL && ability->area == 0 && ability->leaves == NULL &&
           cell != battle->goal.cell && !battle_harms_summons(battle, ability, cell);
}

static void add_aims(Aims *aims, Cell centre, int radius) {
    Options *options = aims->options;
    const Grid grid = aims->battle->grid;
    if (grid_distance(grid, aims->origin, centre) > aims->reach + radius) {
        return;
    }
    /* The aims lie in both of two rings, and either can be as large as the map. */
    Ring ring = radius <= aims->reach ? ring_start(grid, centre, 0, radius)
                                      : ring_start(grid, aims->origin, 0, aims->reach);
    while (aims->room > 0 && ring_next(&ring)) {
        if (options->listed[ring.cell] != options->stamp &&
            grid_distance(grid, centre, ring.cell) <= radius &&
            grid_distance(grid, aims->origin, ring.cell) <= aims->reach) {
            options->listed[ring.cell] = options->stamp;
            aims->room--;
            *ARRAY_APPEND(options->deeds) =
                (Deed){command_use(aims->id, aims->slot, ring.cell), only_summons(aims, ring.cell)};
        }
    }
}

static void list_uses(Options *options, const Battle *battle, UnitId id, int slot,
                      Breadth breadth) {
    const UnitDef *def = battle_unit_def(battle, id);
    const AbilityDef *ability = def->abilities[slot];
    const bool moves = can_move_first(battle, id, ability);
    Aims aims = {.options = options,
                 .battle = battle,
                 .id = id,
                 .slot = slot,
                 .origin = battle_unit(battle, id)->cell,
                 .reach = ability->max_range + (moves ? def->move : 0),
                 .room = MAX_AIMS};
    options->stamp++;
    for (UnitId other = 1; other <= battle->unit_count; other++) {
        if (is_worth_touching(battle, id, ability, other, breadth)) {
            add_aims(&aims, battle_unit(battle, other)->cell, ability->area);
        }
    }
    if (breadth == BREADTH_PLAIN) {
        return;
    }
    /* What it does to itself it can do wherever it walks, and the walk may wound it. */
    const bool touches_itself = is_worth_touching(battle, id, ability, id, breadth);
    for (int i = 1; moves && i < options->stands.count; i++) {
        const Cell stand = options->stands.items[i];
        if (touches_itself || (ability->heal > 0 && battle_hazard(battle, id, stand) > 0)) {
            add_aims(&aims, stand, ability->area);
        }
    }
    if (ability->summon != NULL || (ability->leaves != NULL && breadth == BREADTH_ALL)) {
        add_aims(&aims, aims.origin, aims.reach);
    }
}

static void add_deed(Options *options, Command command) {
    *ARRAY_APPEND(options->deeds) = (Deed){command, false};
}

/* A sigil's ability is aimed at a unit or, to board, at a tile. */
static void list_sigil_uses(Options *options, const Battle *battle, UnitId id, int slot) {
    const bool boards = battle_ability(battle, id, slot)->boards;
    const int end = options->deeds.count + MAX_AIMS;
    for (int i = 1;
         i <= (boards ? battle->cell_count : battle->unit_count) && options->deeds.count < end;
         i++) {
        const Cell cell = boards ? i : battle_unit(battle, i)->cell;
        if ((boards || battle_is_alive(battle, i)) &&
            battle_check_aim(battle, id, slot, cell) == ACCEPTED) {
            add_deed(options, command_use(id, slot, cell));
        }
    }
}

static void list_siege_deeds(Options *options, const Battle *battle, UnitId id) {
    FOR_EACH_SIGIL (sigil, battle, battle->side) {
        if (!battle_is_alive(battle, sigil)) {
            add_deed(options, command_repair(id, sigil));
        } else if (battle_unit(battle, id)->mans == sigil || /* from another of its sides */
                   siege_crew(battle, sigil) < battle_sigil(battle, sigil)->slots) {
            add_deed(options, command_man(id, sigil));
        }
    }
    for (int slot = battle_unit_def(battle, id)->ability_count;
         slot < battle_slot_count(battle, id); slot++) {
        if (battle_check_ready(battle, id, slot) == ACCEPTED) {
            list_sigil_uses(options, battle, id, slot);
        }
    }
}

void options_list(Options *options, Pathfinder *pathfinder, const Battle *battle, UnitId id,
                  Breadth breadth) {
    const Flood *range = &options->range;
    battle_move_range(battle, id, pathfinder, &options->range);
    ARRAY_RESERVE(options->stands, range->count);
    int count = 0;
    for (int i = 0; i < range->count; i++) {
        options->stands.items[count] = range->cells[i];
        count += battle_is_free_for(battle, id, range->cells[i]);
    }
    options->stands.count = count;
    options->deeds.count = 0;
    for (int slot = 0; slot < battle_unit_def(battle, id)->ability_count; slot++) {
        if (battle_check_ready(battle, id, slot) == ACCEPTED) {
            list_uses(options, battle, id, slot, breadth);
        }
    }
    list_siege_deeds(options, battle, id);
}

bool options_allow(const Battle *battle, const Command *deed, Cell stand) {
    const Unit *unit = battle_unit(battle, deed->unit);
    if (deed->kind != COMMAND_USE) {
        return (stand == unit->cell || unit->ap > 1) &&
               grid_distance(battle->grid, stand, battle_unit(battle, deed->sigil)->cell) == 1;
    }
    if (options_is_at_sigil(battle, deed)) {
        return stand == unit->cell;
    }
    const AbilityDef *ability = options_ability(battle, deed);
    return (stand == unit->cell || can_move_first(battle, deed->unit, ability)) &&
           battle_check_reach(battle, ability, stand, deed->cell) == ACCEPTED;
}

bool options_has_point(const Battle *battle, const Command *deed) {
    if (options_is_at_sigil(battle, deed)) {
        return true;
    }
    const AbilityDef *ability = options_ability(battle, deed);
    if (ability->summon != NULL ||
        (ability->leaves != NULL && battle_can_cover(battle, deed->cell) &&
         battle_terrain(battle, deed->cell) != ability->leaves)) {
        return true;
    }
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const Cell cell = battle_unit(battle, id)->cell;
        if (grid_distance(battle->grid, cell, deed->cell) <= ability->area &&
            is_worth_touching(battle, deed->unit, ability, id, BREADTH_ALL)) {
            return true;
        }
    }
    return false;
}
