#include "battle/push.h"

#include "battle/board.h"
#include "gravesight/battle/siege.h"
#include "gravesight/battle/targeting.h"

enum { COLLISION_DAMAGE = 1 };

static void count_collision(Resolution *resolution, UnitId id) {
    Battle *battle = resolution->battle;
    const Side pusher = battle_side_of(battle, resolution->source);
    battle->tallies[pusher].collisions += battle_side_of(battle, id) != pusher;
}

static void slide(Resolution *resolution, UnitId id, int step, int distance) {
    Battle *battle = resolution->battle;
    const UnitDef *def = battle_unit_def(battle, id);
    const Cell from = battle_unit(battle, id)->cell;
    Cell to = from;
    for (; distance > 0 && battle_can_stand(battle, def, to + step) &&
           battle_occupant(battle, to + step) == NO_UNIT;
         distance--) {
        to += step;
    }
    const Cell blocked_by = distance > 0 ? to + step : NO_CELL;
    if (to != from) {
        board_lift(battle, id);
        board_put(battle, id, to);
    }
    EMIT(resolution, .kind = EVENT_PUSH, .unit = id, .source = resolution->source, .from = from,
         .cell = to, .blocked_by = blocked_by);

    if (blocked_by != NO_CELL) {
        effects_hurt(resolution, id, COLLISION_DAMAGE, CAUSE_COLLISION);
        if (battle_occupant(battle, blocked_by) != NO_UNIT) {
            effects_hurt(resolution, battle_occupant(battle, blocked_by), COLLISION_DAMAGE,
                         CAUSE_COLLISION);
        }
    }
    const bool harmed = to != from && effects_land(resolution, id);
    if (harmed || blocked_by != NO_CELL) {
        count_collision(resolution, id);
    }
}

static void drive(Resolution *resolution, UnitId id, Cell origin) {
    const Battle *battle = resolution->battle;
    const Shove shove =
        battle_shove(battle->grid, resolution->ability, origin, battle_unit(battle, id)->cell);
    if (shove.distance > 0 && siege_can_shift(battle, resolution->source, id)) {
        slide(resolution, id, shove.step, shove.distance);
    }
}

void push_area(Resolution *resolution, Cell origin, Cell at) {
    const Battle *battle = resolution->battle;
    const AbilityDef *ability = resolution->ability;
    /* The unit in front goes first, so that a row of them slides instead of piling up. */
    const int order = ability->push > 0 ? -1 : 1;
    struct {
        UnitId id;
        int rank;
    } queue[MAX_UNITS];
    int count = 0;
    for (Ring ring = ring_start(battle->grid, at, 0, ability->area); ring_next(&ring);) {
        if (battle_occupant(battle, ring.cell) == NO_UNIT || ring.cell == origin) {
            continue;
        }
        const int rank = order * grid_distance(battle->grid, origin, ring.cell);
        int place = count++;
        for (; place > 0 && queue[place - 1].rank > rank; place--) {
            queue[place] = queue[place - 1];
        }
        queue[place].id = battle_occupant(battle, ring.cell);
        queue[place].rank = rank;
    }
    for (int i = 0; i < count; i++) {
        if (battle_is_alive(battle, queue[i].id)) {
            drive(resolution, queue[i].id, origin);
        }
    }
}

void push_swap(Resolution *resolution, Cell at) {
    Battle *battle = resolution->battle;
    const UnitId user = resolution->source;
    const UnitId other = battle_occupant(battle, at);
    if (other == NO_UNIT || !battle_is_alive(battle, user) ||
        !siege_can_shift(battle, user, other)) {
        return;
    }
    const Cell home = battle_unit(battle, user)->cell;
    board_lift(battle, user);
    board_lift(battle, other);
    board_put(battle, user, at);
    board_put(battle, other, home);
    EMIT(resolution, .kind = EVENT_SWAP, .unit = user, .from = home, .cell = at);
    EMIT(resolution, .kind = EVENT_SWAP, .unit = other, .from = at, .cell = home);
    effects_land(resolution, user);
    if (effects_land(resolution, other)) {
        count_collision(resolution, other);
    }
}
