#include "support/invariants.h"

#include "gravesight/battle/siege.h"

static void assert_unit_sound(const Battle *battle, UnitId id) {
    const Unit *unit = battle_unit(battle, id);
    const UnitDef *def = battle_unit_def(battle, id);
    const bool is_broken = unit->status == UNIT_BROKEN;
    const bool is_dead = unit->status >= UNIT_FALLEN || is_broken;
    assert_true(grid_has_cell(battle->grid, unit->cell));
    assert_int_equal(battle_occupant(battle, unit->cell) == id,
                     battle_is_alive(battle, id) || is_broken);
    if (unit->mans != NO_UNIT) {
        assert_true(battle_is_alive(battle, id) &&
                    battle_fights_for(battle, unit->mans, (Side)unit->side));
        assert_int_equal(
            grid_distance(battle->grid, unit->cell, battle_unit(battle, unit->mans)->cell), 1);
        assert_in_range(siege_crew(battle, unit->mans), 1, battle_sigil(battle, unit->mans)->slots);
    }
    assert_in_range(unit->health, !is_dead, is_dead ? 0 : unit->max_health);
    assert_in_range(unit->ap, 0, battle_fights_for(battle, id, battle->side) ? def->ap : 0);
    for (int slot = 0; slot < def->ability_count; slot++) {
        assert_in_range(unit->charges[slot], 0, def->abilities[slot]->charges);
    }
}

static void assert_board_sound(const Battle *battle) {
    int covers = 0;
    for (Cell cell = 0; cell < battle->cell_count; cell++) {
        const UnitId id = battle_occupant(battle, cell);
        const uint16_t tile = battle_plane(battle, PLANE_TILE)[cell];
        assert_int_equal(tile != TILE_BORDER, grid_has_cell(battle->grid, cell));
        int sides = id == NO_UNIT ? 0 : tile_side_bit(battle_side_of(battle, id));
        sides |= id != NO_UNIT && battle_sigil(battle, id) != NULL ? TILE_SIDE_MASK : 0;
        assert_int_equal(tile & TILE_SIDE_MASK, sides);
        assert_true(id == NO_UNIT || battle_unit(battle, id)->cell == cell);
        if (battle_plane(battle, PLANE_FADES_AT)[cell] != 0) {
            covers++;
        } else if (tile != TILE_BORDER) {
            assert_int_equal(tile_terrain(tile), battle_plane(battle, PLANE_GROUND)[cell]);
        }
    }
    assert_int_equal(covers, battle->cover_count);
}

void assert_sound(const Battle *battle) {
    int standing[SIDE_COUNT] = {0};
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        assert_unit_sound(battle, id);
        standing[battle_side_of(battle, id)] +=
            battle_unit(battle, id)->health > 0 && !battle_unit_def(battle, id)->is_decoy;
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        assert_int_equal(battle->tallies[side].standing, standing[side]);
        assert_true(standing[side] > 0 || battle_is_over(battle));
        assert_in_range(siege_spare_mana(battle, (Side)side), 0, battle->sanctums[side].mana);
    }
    assert_in_range(battle->turn, 1, battle->turn_limit);
    assert_board_sound(battle);
}

static void assert_same_event(const EventLog *a_log, const EventLog *b_log, int index) {
    const Event *a = &a_log->events.items[index];
    const Event *b = &b_log->events.items[index];
    assert_memory_equal(a, b, offsetof(Event, cause) + sizeof a->cause);
    assert_ptr_equal(a->ability, b->ability);
    for (int i = 0; i < a->count; i++) {
        if (a->kind == EVENT_MOVE) {
            assert_int_equal(event_path(a_log, a)[i], event_path(b_log, b)[i]);
        } else {
            assert_string_equal(event_notes(a_log, a)[i].text, event_notes(b_log, b)[i].text);
        }
    }
}

void assert_foresight_comes_true(Scene *scene) {
    Battle *battle = scene->battle;
    const uint64_t before = battle_hash(battle);
    Battle *after = battle_clone(battle);
    EventLog foreseen = {.explains = scene->log.explains};
    foresight_run(scene->mind, battle, scene->bots, after, &foreseen);
    assert_int_equal(battle_hash(battle), before);

    Mind *fresh = mind_new(battle->grid);
    scene_end_turn(scene);
    bot_play_turn(fresh, battle, scene->bots, &scene->log);
    assert_int_equal(fresh->refusals + scene->mind->refusals, 0);
    assert_int_equal(battle_hash(battle), battle_hash(after));

    const int count = foreseen.events.count;
    assert_in_range(count, 0, scene->log.events.count);
    for (int i = 0; i < count; i++) {
        assert_same_event(&foreseen, &scene->log, i);
    }
    assert_true(count == scene->log.events.count ||
                scene->log.events.items[count].kind == EVENT_TURN);
    mind_free(fresh);
    event_log_free(&foreseen);
    free(after);
}
