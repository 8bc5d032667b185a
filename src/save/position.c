/* A snapshot of a battle: all that cannot be worked out from the rest. */
#include "battle/board.h"
#include "gravesight/battle/targeting.h"
#include "gravesight/content/upgrade.h"
#include "save/parts.h"

_Static_assert(sizeof(Unit) == 88 && offsetof(Battle, units) - offsetof(Battle, seed) == 208 &&
                   PLANE_COUNT == 5,
               "A new part of a battle needs a row below, so that saves keep it");

enum { MOST_COUNTED = INT32_MAX / 16 };

static const char *const OUTCOMES[] = {[OUTCOME_OPEN] = "Open",
                                       [OUTCOME_PLAYER_WON] = "PlayerWon",
                                       [OUTCOME_ENEMY_WON] = "EnemyWon",
                                       [OUTCOME_DRAW] = "Draw",
                                       NULL};

static const char *const GOALS[] = {[GOAL_BANISH] = "Banish",
                                    [GOAL_SLAY] = "Slay",
                                    [GOAL_SURVIVE] = "Survive",
                                    [GOAL_REACH] = "Reach",
                                    [GOAL_PROTECT] = "Protect",
                                    [GOAL_WITHIN] = "Within",
                                    [GOAL_NO_LOSSES] = "NoLosses",
                                    [GOAL_UNHURT] = "Unhurt",
                                    [GOAL_COLLISIONS] = "Collisions",
                                    [GOAL_COLLECT] = "Collect",
                                    NULL};

static const char *const STATUSES[] = {
    [UNIT_ALIVE] = "Alive",   [UNIT_WAITING] = "Waiting", [UNIT_BROKEN] = "Broken",
    [UNIT_FALLEN] = "Fallen", [UNIT_GONE] = "Gone",       NULL};

static const Field BATTLE_FIELDS[] = {
    {"Seed", MEMBER(Battle, seed), AS(WIDE), REQUIRED},
    {"Turn", MEMBER(Battle, turn), AS_NUMBER(1, MAX_STAT), REQUIRED},
    {"Turns", MEMBER(Battle, turn_limit), AS_NUMBER(1, MAX_STAT), REQUIRED},
    {"Acting", MEMBER(Battle, side), AS_CHOICE(SIDE_NAMES), REQUIRED},
    {"Outcome", MEMBER(Battle, outcome), AS_CHOICE(OUTCOMES)},
};

typedef struct {
    int32_t extra_health;
    Tally tally;
    Sanctum sanctum;
} SideLine;

static const Field SIDE_FIELDS[] = {
    {"ExtraHealth", MEMBER(SideLine, extra_health), AS_NUMBER(-MAX_STAT, MAX_STAT)},
    {"Collisions", MEMBER(SideLine, tally.collisions), AS_NUMBER(0, MOST_COUNTED)},
    {"Pickups", MEMBER(SideLine, tally.pickups), AS_NUMBER(0, MOST_COUNTED)},
    {"Hearts", MEMBER(SideLine, sanctum.hearts), AS_NUMBER(0, MAX_STAT)},
    {"MostHearts", MEMBER(SideLine, sanctum.most_hearts), AS_NUMBER(0, MAX_STAT)},
    {"Mana", MEMBER(SideLine, sanctum.mana), AS_NUMBER(0, MAX_STAT)},
    {"Wards", MEMBER(SideLine, sanctum.wards), AS_NUMBER(0, MAX_STAT)},
    {"WardsFail", MEMBER(SideLine, sanctum.wards_fail_on), AS_NUMBER(0, MAX_STAT)},
};

static const Field GOAL_FIELDS[] = {
    {"Is", MEMBER(Goal, kind), AS_CHOICE(GOALS), REQUIRED},
    {"Number", MEMBER(Goal, number), AS_NUMBER(0, MAX_STAT)},
    {"Unit", MEMBER(Goal, unit), AS_UNIT},
    {"At", MEMBER(Goal, cell), AS(CELL)},
};

typedef struct {
    UnitId id;
    const UnitDef *def;
    const SigilDef *sigil;
    UpgradeSet upgrades;
    Unit unit;
} UnitLine;

static const Field UNIT_FIELDS[] = {
    {"Id", MEMBER(UnitLine, id), AS_UNIT, REQUIRED},
    {"Is", MEMBER(UnitLine, def), AS_DEFINITION(KIND_UNIT)},
    {"IsSigil", MEMBER(UnitLine, sigil), AS_DEFINITION(KIND_SIGIL)},
    {"Upgrades", MEMBER(UnitLine, upgrades), AS(UPGRADES)},
    {"Side", MEMBER(UnitLine, unit.side), AS_CHOICE(SIDE_NAMES), REQUIRED},
    {"At", MEMBER(UnitLine, unit.cell), AS(CELL), REQUIRED},
    {"Status", MEMBER(UnitLine, unit.status), AS_CHOICE(STATUSES)},
    {"Health", MEMBER(UnitLine, unit.health), AS_NUMBER(0, INT16_MAX)},
    {"MostHealth", MEMBER(UnitLine, unit.max_health), AS_NUMBER(1, INT16_MAX), REQUIRED},
    {"AP", MEMBER(UnitLine, unit.ap), AS_NUMBER(0, INT16_MAX)},
    {"Profile", MEMBER(UnitLine, unit.profile), AS_ID(KIND_AI), .is_minus = true},
    {"Rises", MEMBER(UnitLine, unit.rises_on), AS_NUMBER(0, MAX_STAT)},
    {"Raised", MEMBER(UnitLine, unit.raised), AS_FLAG},
    {"Summoned", MEMBER(UnitLine, unit.summoned), AS_FLAG},
    {"Dealt", MEMBER(UnitLine, unit.damage_dealt), AS_NUMBER(0, MOST_COUNTED)},
    {"Taken", MEMBER(UnitLine, unit.damage_taken), AS_NUMBER(0, MOST_COUNTED)},
    {"Kills", MEMBER(UnitLine, unit.kills), AS_NUMBER(0, UINT16_MAX)},
    {"Mans", MEMBER(UnitLine, unit.mans), AS_UNIT},
    {"Mana", MEMBER(UnitLine, unit.mana), AS_NUMBER(0, MAX_SIGIL_MANA)},
    {"NextMana", MEMBER(UnitLine, unit.next_mana), AS_NUMBER(0, MAX_SIGIL_MANA)},
    {"SpentMana", MEMBER(UnitLine, unit.spent_mana), AS_NUMBER(0, MAX_SIGIL_MANA)},
    {"Warm", MEMBER(UnitLine, unit.is_warm), AS_FLAG},
    MEMORY_FIELDS(UnitLine, unit.memory),
};

typedef struct {
    const AbilityDef *ability;
    int16_t charges;
    int16_t ready_on;
} StockLine;

static const Field STOCK_FIELDS[] = {
    {"Ability", MEMBER(StockLine, ability), AS_DEFINITION(KIND_ABILITY), REQUIRED},
    {"Charges", MEMBER(StockLine, charges), AS_NUMBER(0, MAX_STAT)},
    {"Ready", MEMBER(StockLine, ready_on), AS_NUMBER(0, 2 * MAX_STAT)},
};

/* What lies on a tile besides its ground. */
typedef struct {
    Cell cell;
    const TerrainDef *cover;
    uint16_t fades_at;
    const PickupDef *pickup;
} TileLine;

static const Field TILE_FIELDS[] = {
    {"At", MEMBER(TileLine, cell), AS(CELL), REQUIRED},
    {"Cover", MEMBER(TileLine, cover), AS_DEFINITION(KIND_TERRAIN)},
    {"Fades", MEMBER(TileLine, fades_at), AS_NUMBER(0, UINT16_MAX)},
    {"Pickup", MEMBER(TileLine, pickup), AS_DEFINITION(KIND_PICKUP)},
};

/* Runs of a terrain, each with its length. */
static void put_row(Sheet *sheet, const Battle *battle, int y) {
    const uint16_t *row =
        &battle_plane(battle, PLANE_GROUND)[grid_cell(battle->grid, (Point){0, y})];
    text_append(sheet->text, "  Row");
    for (int x = 1, start = 0; x <= battle->grid.width; x++) {
        if (x == battle->grid.width || row[x] != row[start]) {
            text_append(sheet->text, " %s %d",
                        content_terrain(battle->content, row[start])->entry.name, x - start);
            start = x;
        }
    }
    text_append(sheet->text, "\n");
}

static void take_row(Sheet *sheet, Battle *battle, int y) {
    const int width = battle->grid.width;
    for (int x = 0, length = 0; x < width; x += length) {
        const TerrainDef *terrain = sheet_take_definition(sheet, KIND_TERRAIN);
        if (terrain == NULL || !scanner_number(&sheet->scanner, "a run", 1, width - x, &length)) {
            return;
        }
        for (int i = 0; i < length; i++) {
            board_lay(battle, grid_cell(battle->grid, (Point){x + i, y}), terrain->entry.id);
        }
    }
    sheet_next_line(sheet);
}

static void put_tile(Sheet *sheet, const Battle *battle, Cell cell) {
    const uint16_t fades_at = battle_plane(battle, PLANE_FADES_AT)[cell];
    const TileLine line = {cell, fades_at != 0 ? battle_terrain(battle, cell) : NULL, fades_at,
                           battle_pickup(battle, cell)};
    if (line.cover != NULL || line.pickup != NULL) {
        sheet_put_line(sheet, "Tile", SHAPE(TILE_FIELDS), &line);
    }
}

static void take_tiles(Sheet *sheet, Battle *battle) {
    for (TileLine line; sheet_take_line(sheet, "Tile", SHAPE(TILE_FIELDS), &line);) {
        sheet_check(sheet, (line.cover != NULL) == (line.fades_at != 0), "every cover fades");
        if (line.cover != NULL) {
            uint16_t *fades_at = &board_plane(battle, PLANE_FADES_AT)[line.cell];
            battle->cover_count += *fades_at == 0;
            *fades_at = line.fades_at;
            board_set_terrain(battle, line.cell, line.cover->entry.id);
        }
        if (line.pickup != NULL) {
            board_plane(battle, PLANE_PICKUP)[line.cell] = (uint16_t)(line.pickup->entry.id + 1);
        }
    }
}

static void put_unit(Sheet *sheet, const Battle *battle, UnitId id) {
    const UnitDef *def = battle_unit_def(battle, id);
    const UnitLine line = {id, def->sigil == NULL ? def : NULL, def->sigil, unit_upgrades(def),
                           *battle_unit(battle, id)};
    sheet_put_line(sheet, "Unit", SHAPE(UNIT_FIELDS), &line);
    for (int slot = 0; slot < def->ability_count; slot++) {
        const StockLine stock = {def->abilities[slot], line.unit.charges[slot],
                                 line.unit.ready_on[slot]};
        if (stock.charges != 0 || stock.ready_on != 0) {
            sheet_put_line(sheet, "  Stock", SHAPE(STOCK_FIELDS), &stock);
        }
    }
}

static void take_stocks(Sheet *sheet, const UnitDef *def, Unit *unit) {
    for (StockLine stock; sheet_take_line(sheet, "Stock", SHAPE(STOCK_FIELDS), &stock);) {
        const int slot = unit_slot_of(def, stock.ability);
        if (sheet_check(sheet, slot != NO_SLOT && stock.charges <= stock.ability->charges,
                        "the unit above can have those charges")) {
            unit->charges[slot] = stock.charges;
            unit->ready_on[slot] = stock.ready_on;
        }
    }
}

static void take_units(Sheet *sheet, Battle *battle) {
    for (UnitLine line = {0}; sheet_take_line(sheet, "Unit", SHAPE(UNIT_FIELDS), &line);) {
        if (line.id != battle->unit_count + 1 || (line.def == NULL) == (line.sigil == NULL)) {
            sheet_check(sheet, false, "the unit above has the next id and one kind");
            return;
        }
        const UnitDef *def = line.sigil != NULL
                                 ? &line.sigil->body
                                 : unit_upgraded(sheet->content, line.def, &line.upgrades);
        Unit *unit = board_unit(battle, ++battle->unit_count);
        *unit = line.unit;
        unit->kind = (uint16_t)def->kind;
        take_stocks(sheet, def, unit);
    }
}

void position_put(Sheet *sheet, const char *heading, const Battle *battle) {
    sheet_put_record(sheet, heading, SHAPE(BATTLE_FIELDS), battle);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const SideLine line = {battle->extra_health[side], battle->tallies[side],
                               battle->sanctums[side]};
        sheet_put_line(sheet, SIDE_NAMES[side], SHAPE(SIDE_FIELDS), &line);
    }
    sheet_put_line(sheet, "Goal", SHAPE(GOAL_FIELDS), &battle->goal);
    for (int i = 0; i < battle->bonus_count; i++) {
        sheet_put_line(sheet, "Bonus", SHAPE(GOAL_FIELDS), &battle->bonuses[i]);
    }
    for (int y = 0; y < battle->grid.height; y++) {
        put_row(sheet, battle, y);
    }
    for (Cell cell = 0; cell < battle->cell_count; cell++) {
        put_tile(sheet, battle, cell);
    }
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        put_unit(sheet, battle, id);
    }
}

Battle *position_take(Sheet *sheet, const char *heading) {
    Battle *battle = board_new(sheet->content, sheet->grid);
    sheet_need_record(sheet, heading, SHAPE(BATTLE_FIELDS), battle);
    for (int side = 0; side < SIDE_COUNT; side++) {
        SideLine line = {0};
        sheet_need_line(sheet, SIDE_NAMES[side], SHAPE(SIDE_FIELDS), &line);
        battle->extra_health[side] = line.extra_health;
        battle->tallies[side] = line.tally;
        battle->sanctums[side] = line.sanctum;
    }
    sheet_need_line(sheet, "Goal", SHAPE(GOAL_FIELDS), &battle->goal);
    while (battle->bonus_count < MAX_BONUSES &&
           sheet_take_line(sheet, "Bonus", SHAPE(GOAL_FIELDS),
                           &battle->bonuses[battle->bonus_count])) {
        battle->bonus_count++;
    }
    for (int y = 0; y < battle->grid.height && sheet_expect(sheet, "Row"); y++) {
        take_row(sheet, battle, y);
    }
    take_tiles(sheet, battle);
    take_units(sheet, battle);
    if (sheet_is_good(sheet)) {
        position_settle(sheet, battle);
    }
    return battle;
}
