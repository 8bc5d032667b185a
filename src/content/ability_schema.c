#include "content/schema.h"

static void begin(Reader *reader) {
    AbilityDef *ability = reader->record;
    ability->min_range = 1;
    ability->max_range = 1;
    ability->cost = 1;
    ability->shot = "";
}

static void read_range(Reader *reader, const Key *key, void *field) {
    (void)key;
    AbilityDef *ability = field;
    Scanner *scanner = &reader->scanner;
    if (scanner_number(scanner, "the minimum range", 0, MAX_STAT, &ability->min_range)) {
        scanner_number(scanner, "the maximum range", ability->min_range, MAX_STAT,
                       &ability->max_range);
    }
}

static void read_leaves(Reader *reader, const Key *key, void *field) {
    (void)key;
    AbilityDef *ability = field;
    ability->leaves = reader_definition(reader, KIND_TERRAIN);
    if (scanner_has_value(&reader->scanner)) {
        scanner_number(&reader->scanner, "turns", 1, MAX_STAT, &ability->leaves_turns);
    }
}

static void finish(Reader *reader) {
    const AbilityDef *ability = reader->record;
    const char *problem = NULL;
    if ((ability->push > 0) + (ability->pull > 0) + ability->swaps > 1) {
        problem = "an ability has only one of Push, Pull and Swap";
    } else if ((ability->summon != NULL) + (ability->raise > 0) + ability->swaps > 1) {
        problem = "an ability has only one of Summon, Raise and Swap";
    } else if (ability->boards + ability->recalls + (ability->damage > 0) > 1 ||
               (ability->boards && ability->heal > 0)) {
        problem = "an ability that boards or recalls does nothing else, but a recall may Heal";
    }
    if (problem != NULL) {
        diagnostics_error(reader->scanner.diagnostics, ability->entry.source, "%s", problem);
    }
}

static const Key KEYS[] = {
    {"Range", .values = "MIN MAX", .read = read_range,
     .help = "How far away the target tile may be; 0 is the user's own. Default: 1 1."},
    {"Cost", NUMBER(AbilityDef, cost, 0), .help = "AP spent. Default: 1."},
    {"Damage", NUMBER(AbilityDef, damage, 0), .help = "Health taken from each unit hit."},
    {"Heal", NUMBER(AbilityDef, heal, 0), .help = "Health restored to each unit hit."},
    {"Area", NUMBER(AbilityDef, area, 0),
     .help = "Also hits every tile within this distance of the target, friends too."},
    {"Push", NUMBER(AbilityDef, push, 0), .help = "Drives each unit hit away from the user."},
    {"Pull", NUMBER(AbilityDef, pull, 0),
     .help = "Draws each unit hit toward the user, stopping short of it."},
    {"Swap", FLAG(AbilityDef, swaps), .help = "The user and the target change places."},
    {"Leaves", .values = "TERRAIN [TURNS]", .read = read_leaves,
     .help = "Covers each tile hit whose ground a walker can safely enter, for good or for that "
             "many turns."},
    {"Summon", REFERENCE(AbilityDef, summon, KIND_UNIT),
     .help = "Puts a new unit on a free target tile. It acts from the next turn."},
    {"Raise", NUMBER(AbilityDef, raise, 1),
     .help = "Brings back, with this much health, the ally that fell on a free target tile. No "
             "unit is raised twice, nor one that terrain or its own Sacrifice killed."},
    {"Sacrifice", FLAG(AbilityDef, sacrifices),
     .help = "The user dies of it, without its OnDeath."},
    {"Charges", NUMBER(AbilityDef, charges, 1), .help = "Uses in a battle. Default: no limit."},
    {"Cooldown", NUMBER(AbilityDef, cooldown, 0),
     .help = "It is ready again this many turns later, so 1 is once a turn."},
    {"EndsTurn", FLAG(AbilityDef, ends_turn), .help = "The user loses the rest of its AP."},
    {"Arcs", FLAG(AbilityDef, arcs), .help = "The target need not be in sight."},
    {"Mana", .values = "N", FIELD(AbilityDef, mana, read_number), .high = MAX_SIGIL_MANA,
     .help = "For a sigil's ability: how much of the sigil's mana for this turn it takes."},
    {"Board", FLAG(AbilityDef, boards),
     .help = "For a sigil's ability: the user goes to a free, safe tile in the other sanctum."},
    {"Recall", FLAG(AbilityDef, recalls),
     .help = "For a sigil's ability: an ally in the other sanctum comes back to the sigil, "
             "healed by its `Heal`."},
    {"Shot", FILE_NAME(AbilityDef, shot, ASSET_ART),
     .help = "The art of its projectile, pointing right."},
};

const Schema ABILITY_SCHEMA = {.name = "Ability",
                               .help = "A spell or an attack. Its effects combine.",
                               .size = sizeof(AbilityDef),
                               .keys = KEYS,
                               .key_count = COUNT_OF(KEYS),
                               .begin = begin,
                               .finish = finish};
