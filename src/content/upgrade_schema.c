#include "content/move_types.h"

static void begin(Reader *reader) {
    UpgradeDef *upgrade = reader->record;
    upgrade->move_type = -1;
}

static bool has_no_ability_yet(Reader *reader, const UpgradeDef *upgrade) {
    return upgrade->ability == NULL ||
           scanner_fail(&reader->scanner, "an upgrade has only one of Learn and Replace");
}

static void read_learn(Reader *reader, const Key *key, void *field) {
    (void)key;
    UpgradeDef *upgrade = field;
    if (has_no_ability_yet(reader, upgrade)) {
        upgrade->ability = reader_unit_ability(reader);
    }
}

static void read_replace(Reader *reader, const Key *key, void *field) {
    (void)key;
    UpgradeDef *upgrade = field;
    if (has_no_ability_yet(reader, upgrade)) {
        const AbilityDef *old = reader_definition(reader, KIND_ABILITY);
        upgrade->ability = reader_unit_ability(reader);
        upgrade->replaced = upgrade->ability != NULL ? old : NULL;
    }
}

static void finish(Reader *reader) {
    const UpgradeDef *upgrade = reader->record;
    const UnitDef *unit = upgrade->unit;
    if (unit == NULL || upgrade->replaced == NULL ||
        entry_is_older(&upgrade->entry, &unit->entry, &unit->entry)) {
        return;
    }
    for (int slot = 0; slot < unit->ability_count; slot++) {
        if (unit->abilities[slot] == upgrade->replaced) {
            return;
        }
    }
    diagnostics_error(reader->scanner.diagnostics, upgrade->entry.source, "%s has no %s to replace",
                      unit->entry.name, upgrade->replaced->entry.name);
}

static const Key KEYS[] = {
    {"For", REFERENCE(UpgradeDef, unit, KIND_UNIT), .required = true,
     .help =
         "The unit that it changes. A unit has at most 10 upgrades, and there are at most 256."},
    {"Health", NUMBER(UpgradeDef, health, -MAX_STAT), .help = "Added to its health."},
    {"Move", NUMBER(UpgradeDef, move, -MAX_STAT), .help = "Added to its Move."},
    {"AP", NUMBER(UpgradeDef, ap, -MAX_STAT), .help = "Added to its AP."},
    {"MoveType", .values = "TYPE", FIELD(UpgradeDef, move_type, move_types_read),
     .help = "Its new move type."},
    {"Learn", .values = "ABILITY", .read = read_learn, .help = "One more ability."},
    {"Replace", .values = "ABILITY ABILITY", .read = read_replace,
     .help = "The first gives way to the second."},
};

const Schema UPGRADE_SCHEMA = {.name = "Upgrade",
                               .help = "A lasting change to a mage, won in a campaign.",
                               .size = sizeof(UpgradeDef),
                               .keys = KEYS,
                               .key_count = COUNT_OF(KEYS),
                               .begin = begin,
                               .finish = finish};
