#include "content/map.h"
#include "content/move_types.h"

/* Zero is a value that Damage can be given. */
enum { UNSET = -1 };

static void begin(Reader *reader) {
    TerrainDef *terrain = reader->record;
    terrain->cost_for_all = UNSET;
    terrain->damage_for_all = UNSET;
    for (int type = 0; type < MAX_MOVE_TYPES; type++) {
        terrain->costs[type] = UNSET;
        terrain->damage[type] = UNSET;
    }
}

static void read_by_move_type(Reader *reader, const Key *key, int *by_type, int *for_all) {
    Scanner *scanner = &reader->scanner;
    if (!scanner_word(scanner, "move type")) {
        return;
    }
    if (!scanner_has_value(scanner)) {
        scanner_fail(scanner, "%s takes a move type and a number, as in '%s Walk 2'", key->name,
                     key->name);
        return;
    }
    int *value = for_all;
    if (!scanner_word_is(scanner, EVERY_MOVE_TYPE)) {
        int type = 0;
        if (!move_types_find(reader, true, &type)) {
            return;
        }
        value = &by_type[type];
    }
    if (*value != UNSET) {
        scanner_fail(scanner, "repeated key '%s %s'", key->name, text_string(&scanner->word));
        return;
    }
    scanner_number(scanner, key->name, key->low, key->high, value);
}

static void read_cost(Reader *reader, const Key *key, void *field) {
    TerrainDef *terrain = field;
    read_by_move_type(reader, key, terrain->costs, &terrain->cost_for_all);
}

static void read_damage(Reader *reader, const Key *key, void *field) {
    TerrainDef *terrain = field;
    read_by_move_type(reader, key, terrain->damage, &terrain->damage_for_all);
}

static void read_look(Reader *reader, const Key *key, void *field) {
    static const char *const LOOKS[] = {[LOOK_GROUND] = "Ground",
                                        [LOOK_WALL] = "Wall",
                                        [LOOK_POOL] = "Pool",
                                        [LOOK_PROP] = "Prop",
                                        NULL};
    int look = LOOK_GROUND;
    scanner_choice(&reader->scanner, key->name, LOOKS, &look);
    *(TerrainLook *)field = (TerrainLook)look;
}

static void fill_unset(int *by_type, int for_all) {
    for (int type = 0; type < MAX_MOVE_TYPES; type++) {
        if (by_type[type] == UNSET) {
            by_type[type] = for_all == UNSET ? 0 : for_all;
        }
    }
}

static void finish(Reader *reader) {
    TerrainDef *terrain = reader->record;
    fill_unset(terrain->costs, terrain->cost_for_all);
    fill_unset(terrain->damage, terrain->damage_for_all);
}

static const Key TERRAIN_KEYS[] = {
    {"Symbol", .values = "CHARACTER", FIELD(TerrainDef, symbol, map_read_symbol), .is_own = true,
     .help = "Stands for it in a Map. Letter case matters here. Where two terrains have one "
             "symbol, the one from a mod wins."},
    {"Cost", .values = "TYPE N", .read = read_cost, .low = 1, .high = GRID_MAX_COST,
     .repeats = true, .has_subject = true,
     .help = "What entering costs a move type: Walk, Float, Phase, a new name, or All for each "
             "that has no line of its own. A type with no cost cannot enter."},
    {"Damage", .values = "TYPE N", .read = read_damage, .high = MAX_STAT, .repeats = true,
     .has_subject = true,
     .help = "Hurts a unit of that move type, or All, that stops, is pushed or appears here."},
    {"BlocksSight", FLAG(TerrainDef, blocks_sight), .help = "Nothing is seen through it."},
    {"Look", .values = "Ground, Wall, Pool or Prop", FIELD(TerrainDef, look, read_look),
     .help = "How its art is laid: flat (the default), raised, with rounded banks, or standing on "
             "the ground around it."},
};

const Schema TERRAIN_SCHEMA = {.name = "Terrain",
                               .help = "A kind of tile.",
                               .size = sizeof(TerrainDef),
                               .keys = TERRAIN_KEYS,
                               .key_count = COUNT_OF(TERRAIN_KEYS),
                               .begin = begin,
                               .finish = finish};

static const Key PICKUP_KEYS[] = {
    {"Heal", NUMBER(PickupDef, heal, 0), .help = "Health restored."},
    {"Recharge", NUMBER(PickupDef, recharge, 0), .help = "Charges restored to each ability."},
};

const Schema PICKUP_SCHEMA = {.name = "Pickup",
                              .help = "Lies on a tile until a mage ends a move there.",
                              .size = sizeof(PickupDef),
                              .keys = PICKUP_KEYS,
                              .key_count = COUNT_OF(PICKUP_KEYS)};
