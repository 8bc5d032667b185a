#include "content/bodies.h"

#include "gravesight/base/numbers.h"
#include "gravesight/content/tile.h"
#include "gravesight/content/upgrade.h"

typedef struct {
    Content *content;
    ARRAY(const UnitDef *) bodies;
    /* Those that move alike share a table, and so can share distance fields. */
    const uint8_t *costs[MAX_MOVE_TYPES][GRID_MAX_COST + 1][SIDE_COUNT];
} Maker;

static const uint8_t *make_costs(Content *content, int move_type, int dearest, Side side) {
    const int terrains = content_count(content, KIND_TERRAIN);
    uint8_t *costs = arena_alloc(&content->arena, tile_of_terrain(terrains), sizeof *costs);
    for (int id = 0; id < terrains; id++) {
        const int cost = content_terrain(content, id)->costs[move_type];
        if (cost <= dearest) {
            costs[tile_of_terrain(id)] = (uint8_t)cost;
            costs[tile_of_terrain(id) | tile_side_bit(side)] = (uint8_t)cost;
        }
    }
    return costs;
}

static void add_body(Maker *maker, UnitDef *body) {
    const int dearest = min_int(body->move, GRID_MAX_COST);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const uint8_t **costs = &maker->costs[body->move_type][dearest][side];
        if (*costs == NULL) {
            *costs = make_costs(maker->content, body->move_type, dearest, (Side)side);
        }
        body->costs[side] = *costs;
    }
    body->kind = maker->bodies.count;
    *ARRAY_APPEND(maker->bodies) = body;
}

static void apply(UnitDef *unit, const UpgradeDef *upgrade) {
    unit->health = clamp_int(unit->health + upgrade->health, 1, MAX_STAT);
    unit->move = clamp_int(unit->move + upgrade->move, 0, MAX_STAT);
    unit->ap = clamp_int(unit->ap + upgrade->ap, 0, MAX_STAT);
    unit->move_type = upgrade->move_type >= 0 ? upgrade->move_type : unit->move_type;
    for (int slot = 0; slot < unit->ability_count; slot++) {
        if (unit->abilities[slot] == upgrade->replaced) {
            unit->abilities[slot] = upgrade->ability;
        }
    }
    if (upgrade->ability != NULL && upgrade->replaced == NULL &&
        unit->ability_count < MAX_ABILITIES) {
        unit->abilities[unit->ability_count++] = upgrade->ability;
    }
}

/* Variant N has the upgrades whose bits are set in N, and is body first_variant + N - 1. */
static void add_variants(Maker *maker, UnitDef *unit) {
    const unsigned count = 1U << unit->upgrade_count;
    UnitDef *variants = arena_alloc(&maker->content->arena, count - 1, sizeof *variants);
    unit->first_variant = maker->bodies.count;
    for (unsigned bits = 1; bits < count; bits++) {
        UnitDef *variant = &variants[bits - 1];
        *variant = *unit;
        variant->upgrade_bits = bits;
        for (int i = 0; i < unit->upgrade_count; i++) {
            if ((bits >> i & 1U) != 0) {
                apply(variant, unit->upgrades[i]);
            }
        }
        add_body(maker, variant);
    }
}

static void hand_out_upgrades(Content *content, Diagnostics *diagnostics) {
    UnitDef *units = content->tables[KIND_UNIT].items;
    for (int id = 0; id < content_count(content, KIND_UPGRADE); id++) {
        const UpgradeDef *upgrade = content_upgrade(content, id);
        UnitDef *unit = upgrade->unit != NULL ? &units[upgrade->unit->entry.id] : NULL;
        if (id == MAX_UPGRADES) {
            diagnostics_error(diagnostics, upgrade->entry.source,
                              "more than the limit of %d upgrades", MAX_UPGRADES);
            return;
        }
        if (unit != NULL && unit->upgrade_count == MAX_UNIT_UPGRADES) {
            diagnostics_error(diagnostics, upgrade->entry.source,
                              "more than the limit of %d upgrades for %s", MAX_UNIT_UPGRADES,
                              unit->entry.name);
        } else if (unit != NULL) {
            if (unit->upgrades == NULL) {
                unit->upgrades =
                    arena_alloc(&content->arena, MAX_UNIT_UPGRADES, sizeof(const UpgradeDef *));
            }
            unit->upgrades[unit->upgrade_count++] = upgrade;
        }
    }
}

static const bool *make_opaque(Content *content) {
    const size_t count = tile_of_terrain(content_count(content, KIND_TERRAIN));
    bool *opaque = arena_alloc(&content->arena, count, sizeof *opaque);
    for (size_t tile = tile_of_terrain(0); tile < count; tile++) {
        opaque[tile] = content_terrain(content, tile_terrain((uint16_t)tile))->blocks_sight;
    }
    return opaque;
}

void bodies_make(Content *content, Diagnostics *diagnostics) {
    UnitDef *units = content->tables[KIND_UNIT].items;
    SigilDef *sigils = content->tables[KIND_SIGIL].items;
    Maker maker = {.content = content};
    hand_out_upgrades(content, diagnostics);
    for (int id = 0; id < content_count(content, KIND_UNIT); id++) {
        add_body(&maker, &units[id]);
    }
    for (int id = 0; id < content_count(content, KIND_SIGIL); id++) {
        add_body(&maker, &sigils[id].body);
    }
    for (int id = 0; id < content_count(content, KIND_UNIT); id++) {
        add_variants(&maker, &units[id]);
    }
    content->bodies = arena_copy(&content->arena, (const void *)maker.bodies.items,
                                 (size_t)maker.bodies.count, sizeof(const UnitDef *));
    content->opaque = make_opaque(content);
    free((void *)maker.bodies.items);
}

const UnitDef *unit_upgraded(const Content *content, const UnitDef *unit, const UpgradeSet *set) {
    int bits = 0;
    for (int i = 0; i < unit->upgrade_count; i++) {
        bits |= upgrades_have(set, unit->upgrades[i]) << i;
    }
    return content->bodies[bits > 0 ? unit->first_variant + bits - 1 : unit->entry.id];
}

UpgradeSet unit_upgrades(const UnitDef *unit) {
    UpgradeSet set = {{0}};
    for (int i = 0; i < unit->upgrade_count; i++) {
        if ((unit->upgrade_bits >> i & 1U) != 0) {
            upgrades_add(&set, unit->upgrades[i]);
        }
    }
    return set;
}
