#include "content/barrow_schema.h"
#include "content/battle_check.h"
#include "content/goal_schema.h"
#include "content/map.h"
#include "content/sanctum_schema.h"
#include "content/tiled/legend.h"
#include "content/tiled/tiled.h"

enum { DEFAULT_TURN_LIMIT = 100 };
enum { MAP_DRAWN = 1, MAP_GENERATED = 2, MAP_TILED = 4 };

static void begin(Reader *reader) {
    BattleDef *battle = reader->record;
    battle->turn_limit = DEFAULT_TURN_LIMIT;
    sanctum_begin(reader);
    reader->map_sources = 0;
    reader->tiled = (TiledLine){0};
    reader->tile_lines.count = 0;
    reader->placements.count = 0;
    reader->pickups.count = 0;
}

static void read_map(Reader *reader, const Key *key, void *field) {
    reader->map_sources |= MAP_DRAWN;
    map_read(reader, key, field);
}

static void read_tiled(Reader *reader, const Key *key, void *field) {
    reader->map_sources |= MAP_TILED;
    tiled_read_line(reader, key, field);
}

static void read_generate(Reader *reader, const Key *key, void *field) {
    (void)key;
    Scanner *scanner = &reader->scanner;
    BattleDef *battle = field;
    Recipe *recipe = &battle->recipe;
    reader->map_sources |= MAP_GENERATED;
    const StyleDef *style = reader_definition(reader, KIND_STYLE);
    if (style != NULL &&
        scanner_number(scanner, "the width", RECIPE_MIN_WIDTH, GRID_MAX_SIDE, &recipe->width) &&
        scanner_number(scanner, "the height", RECIPE_MIN_HEIGHT, GRID_MAX_SIDE, &recipe->height) &&
        scanner_number(scanner, "the strength", 1, MAX_STAT, &recipe->strength)) {
        recipe->style = style;
        battle->width = recipe->width;
        battle->height = recipe->height;
    }
}

static void read_mirror(Reader *reader, const Key *key, void *field) {
    static const char *const ARMIES[] = {"Ghosts", "Mages", NULL};
    int army = 0;
    if (scanner_has_value(&reader->scanner)) {
        scanner_choice(&reader->scanner, key->name, ARMIES, &army);
    }
    *(Mirror *)field = army == 0 ? MIRROR_GHOSTS : MIRROR_MAGES;
}

static void read_placement(Reader *reader, int turn) {
    Placement placement = {.turn = turn, .source = reader->key_at};
    if (!reader_side(reader, &placement.side)) {
        return;
    }
    placement.unit = reader_definition(reader, KIND_UNIT);
    if (placement.unit == NULL || !reader_point(reader, &placement.at)) {
        return;
    }
    if (scanner_has_value(&reader->scanner)) {
        placement.profile = reader_definition(reader, KIND_AI);
    }
    if (reader->placements.count == MAX_UNITS) {
        diagnostics_error(reader->scanner.diagnostics, reader->key_at,
                          "more than the limit of %d units", MAX_UNITS);
    }
    if (reader->placements.count <= MAX_UNITS) {
        *ARRAY_APPEND(reader->placements) = placement;
    }
}

static void read_place(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    read_placement(reader, 0);
}

static void read_reinforce(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    int turn = 0;
    if (scanner_number(&reader->scanner, "the turn", 2, MAX_STAT, &turn)) {
        read_placement(reader, turn);
    }
}

static void read_place_pickup(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    PickupPlacement pickup = {reader_definition(reader, KIND_PICKUP), .source = reader->key_at};
    if (pickup.pickup != NULL && reader_point(reader, &pickup.at)) {
        *ARRAY_APPEND(reader->pickups) = pickup;
    }
}

static void finish(Reader *reader) {
    BattleDef *battle = reader->record;
    Arena *arena = &reader->content->arena;
    if (reader->map_sources == MAP_TILED) {
        tiled_finish(reader);
    }
    battle->placement_count = reader->placements.count;
    battle->placements = arena_copy(arena, reader->placements.items,
                                    (size_t)battle->placement_count, sizeof(Placement));
    battle->pickup_count = reader->pickups.count;
    battle->pickups = arena_copy(arena, reader->pickups.items, (size_t)battle->pickup_count,
                                 sizeof(PickupPlacement));
    sanctum_finish(reader);
    Diagnostics *diagnostics = reader->scanner.diagnostics;
    const Source source = battle->entry.source;
    const int sources = reader->map_sources;
    if (sources == 0) {
        diagnostics_error(diagnostics, source, "this Battle has no Map");
    } else if ((sources & (sources - 1)) != 0) {
        diagnostics_error(diagnostics, source, "this Battle has both %s and %s; keep one",
                          (sources & MAP_DRAWN) != 0 ? "Map" : "Tiled",
                          (sources & MAP_GENERATED) != 0 ? "Generate" : "Tiled");
    } else if (sources != MAP_GENERATED && battle->recipe.mirror != MIRROR_NONE) {
        diagnostics_error(diagnostics, source, "Mirror goes with Generate, not with %s",
                          sources == MAP_DRAWN ? "Map" : "Tiled");
    } else if (sources != MAP_TILED && reader->tile_lines.count > 0) {
        diagnostics_error(diagnostics, reader->tile_lines.items[0].source,
                          "Tile goes with Tiled, and this Battle has none");
    } else if (battle->terrain != NULL || battle->recipe.style != NULL) {
        battle_def_check(reader->content, battle, diagnostics);
    }
}

static const Key KEYS[] = {
    {"Map", .values = "", .read = read_map, .skip = map_skip,
     .help = "Rows of terrain symbols follow, up to a line that says End. (0, 0) is the top left."},
    {"Tiled", .values = "PATH", .read = read_tiled, .group = "Map",
     .help = "In place of Map: the terrain and units of a TMX map, relative to this file."},
    {"Tile", .values = "ID[..ID] TERRAIN", .read = legend_read_line, .repeats = true,
     .has_subject = true,
     .help =
         "With Tiled: what those tile ids stand for, whatever their class. 0 is an empty cell."},
    {"Generate", .values = "STYLE WIDTH HEIGHT STRENGTH", .read = read_generate, .group = "Map",
     .help = "In place of Map and Place: each seed gives a new map, from 10 by 7 to 256 by 256, "
             "with the style's mages and ghosts worth that many points."},
    {"Mirror", .values = "[Ghosts or Mages]", FIELD(BattleDef, recipe.mirror, read_mirror),
     .help = "Makes a generated battle fair: the east half mirrors the west, and both sides get "
             "the same ghosts (the default) or the style's mages."},
    {"Place", .values = "SIDE UNIT X Y [PROFILE]", .read = read_place, .repeats = true,
     .help = "Puts a unit on the Player or Enemy side. Units get ids from 1, in the order placed."},
    {"Reinforce", .values = "TURN SIDE UNIT X Y [PROFILE]", .read = read_reinforce, .repeats = true,
     .help =
         "A unit that rises just before that turn, and is marked a turn earlier. Whoever stands "
         "there takes 1 damage and holds it back a turn. Its id follows those of Place."},
    {"PlacePickup", .values = "PICKUP X Y", .read = read_place_pickup, .repeats = true,
     .help = "Puts a pickup on a tile."},
    {"PlaceSigil", .values = "SIDE SIGIL X Y [MANA]", .read = sanctum_read_sigil, .repeats = true,
     .help = "Makes the battle a siege. A side has one sigil of each kind at most, and up to 12. "
             "Mana that no line names is dealt out in turn. Sigils' ids follow all units'."},
    {"Mana", .values = "SIDE N", .read = sanctum_read_mana, .high = MAX_STAT, .repeats = true,
     .has_subject = true, .help = "The pool that the side spreads over its sigils. Default: 6."},
    {"Hearts", .values = "SIDE N", .read = sanctum_read_hearts, .low = 1, .high = MAX_STAT,
     .repeats = true, .has_subject = true,
     .help = "The side loses once this many of its sigils have broken. Default: 4."},
    {"WardsFail", NUMBER(BattleDef, wards_fail_on, 1),
     .help =
         "From this turn on no sigil gives wards, so that a siege cannot stall. Default: never."},
    {"Goal", .values = "GOAL", .read = goal_read_main,
     .help = "How the Player side wins. Default: Banish."},
    {"Bonus", .values = "GOAL", .read = goal_read_bonus, .repeats = true,
     .help = "Earns a star if it is met when the battle is won. At most two."},
    {"Turns", NUMBER(BattleDef, turn_limit, 1),
     .help = "After this many turns the battle is a draw. Default: 100."},
    {"Tip", .values = "TURN TEXT", FIELD(BattleDef, barrow, barrow_read_tip), .repeats = true,
     .help = "Advice that is shown during that turn, up to 6."},
    {"Before", .values = "TEXT", FIELD(BattleDef, barrow.before, read_passage), .repeats = true,
     .help = "In a campaign, a line of story before the battle, up to 6. One that starts with a "
             "unit's name and a colon is spoken by it."},
    {"After", .values = "TEXT", FIELD(BattleDef, barrow.after, read_passage), .repeats = true,
     .help = "The same, after it is won."},
    {"Reward", .values = "UPGRADE", FIELD(BattleDef, barrow, barrow_read_reward), .repeats = true,
     .help = "One of up to 3 upgrades to choose between after the win. Played on its own, a "
             "campaign's battle assumes the first new one of each battle before it."},
    {"Growth", .values = "UNIT X Y", FIELD(BattleDef, barrow, barrow_read_growth), .repeats = true,
     .help = "A ghost that its barrow gains while left standing, in this order, up to 4."},
    {"Muster", .values = "X Y", FIELD(BattleDef, barrow, barrow_read_muster), .repeats = true,
     .help = "Where a militia unit can join, up to 4."},
};

const Schema BATTLE_SCHEMA = {.name = "Battle",
                              .help = "A map, its units and its goals.",
                              .size = sizeof(BattleDef),
                              .keys = KEYS,
                              .key_count = COUNT_OF(KEYS),
                              .begin = begin,
                              .finish = finish,
                              .describe = goal_describe_kinds};
