#include "cli/printer.h"

#include <utf8proc.h>

static int32_t initial_of(const Battle *battle, UnitId id) {
    int32_t initial = 0;
    utf8proc_iterate((const utf8proc_uint8_t *)battle_unit_def(battle, id)->entry.name, -1,
                     &initial);
    return battle_side_of(battle, id) == SIDE_PLAYER ? utf8proc_toupper(initial)
                                                     : utf8proc_tolower(initial);
}

static int32_t symbol_at(const Battle *battle, const BattleDef *def, Point point) {
    const TerrainDef *terrain = battle_terrain(battle, grid_cell(battle->grid, point));
    const int index = point.y * def->width + point.x;
    if (def->symbols != NULL && def->terrain[index] == terrain->entry.id) {
        return def->symbols[index];
    }
    return terrain->symbol != 0 ? terrain->symbol : '?';
}

void printer_map_row(const Battle *battle, const BattleDef *def, int y, bool with_units,
                     Text *row) {
    text_clear(row);
    for (Point point = {0, y}; point.x < battle->grid.width; point.x++) {
        const UnitId id = battle_occupant(battle, grid_cell(battle->grid, point));
        utf8proc_uint8_t bytes[4];
        const utf8proc_ssize_t length = utf8proc_encode_char(
            with_units && id != NO_UNIT ? initial_of(battle, id) : symbol_at(battle, def, point),
            bytes);
        text_append(row, "%.*s", (int)length, (const char *)bytes);
    }
}
