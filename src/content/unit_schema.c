#include "content/move_types.h"

static void begin(Reader *reader) {
    UnitDef *unit = reader->record;
    unit->ap = 2;
    unit->move = 3;
    unit->counter = "";
}

const AbilityDef *reader_unit_ability(Reader *reader) {
    const AbilityDef *ability = reader_definition(reader, KIND_ABILITY);
    if (ability != NULL && (ability->boards || ability->recalls || ability->mana > 0)) {
        scanner_fail(&reader->scanner, "%s has Mana, Board or Recall, so only a Sigil can use it",
                     ability->entry.name);
        return NULL;
    }
    return ability;
}

void read_uses(Reader *reader, const Key *key, void *field) {
    (void)key;
    UnitDef *unit = field;
    const AbilityDef *ability =
        unit->sigil != NULL ? reader_definition(reader, KIND_ABILITY) : reader_unit_ability(reader);
    if (ability == NULL) {
        return;
    }
    for (int slot = 0; slot < unit->ability_count; slot++) {
        if (unit->abilities[slot] == ability) {
            scanner_fail(&reader->scanner, "repeated key 'Uses %s'", ability->entry.name);
            return;
        }
    }
    if (unit->ability_count == MAX_ABILITIES) {
        scanner_fail(&reader->scanner, "more than the limit of %d abilities", MAX_ABILITIES);
        return;
    }
    unit->abilities[unit->ability_count++] = ability;
}

static const Key KEYS[] = {
    {"Health", NUMBER(UnitDef, health, 1), .required = true, .help = "It dies at 0."},
    {"AP", NUMBER(UnitDef, ap, 0), .help = "Action points each turn. Default: 2."},
    {"Move", NUMBER(UnitDef, move, 0), .help = "The most that one move may cost. Default: 3."},
    {"MoveType", .values = "TYPE", FIELD(UnitDef, move_type, move_types_read),
     .help = "Which of a terrain's costs it pays. Default: Walk."},
    {"Uses", .values = "ABILITY", .read = read_uses, .repeats = true,
     .help = "One line for each ability, up to 9."},
    {"Profile", REFERENCE(UnitDef, profile, KIND_AI),
     .help = "The AI record that it follows when its side plays by profiles."},
    {"OnDeath", REFERENCE(UnitDef, on_death, KIND_ABILITY),
     .help = "An ability that goes off on its tile when it is slain."},
    {"Mage", FLAG(UnitDef, is_mage), .help = "It takes pickups, and its loss is asked about."},
    {"Decoy", FLAG(UnitDef, is_decoy), .help = "It does not keep its side in the battle."},
    {"Counter", TEXT(UnitDef, counter), .help = "Advice on beating it, for the bestiary."},
};

const Schema UNIT_SCHEMA = {.name = "Unit",
                            .help = "A mage, a ghost, or anything else that stands on a tile.",
                            .size = sizeof(UnitDef),
                            .keys = KEYS,
                            .key_count = COUNT_OF(KEYS),
                            .begin = begin};
