#include "content/schema.h"

static void begin(Reader *reader) {
    SigilDef *sigil = reader->record;
    sigil->body.is_decoy = true;
    sigil->body.counter = "";
    sigil->body.sigil = sigil;
    sigil->slots = 1;
    sigil->most_mana = 1;
}

static const Key KEYS[] = {
    {"Health", NUMBER(SigilDef, body.health, 1), .required = true,
     .help = "It breaks at 0, which costs its side a heart. A repair restores all of it."},
    {"Slots", .values = "N", FIELD(SigilDef, slots, read_number), .low = 1, .high = GRID_DIRECTIONS,
     .help = "How many mages can man it. Default: 1."},
    {"Mana", .values = "N", FIELD(SigilDef, most_mana, read_number), .low = 1,
     .high = MAX_SIGIL_MANA, .help = "The most mana that it holds. Default: 1."},
    {"Uses", .values = "ABILITY", .read = read_uses, .repeats = true,
     .help = "An ability for the mages that man it. Unless it boards or recalls, it is a siege "
             "spell: it is aimed at a foe's sigil, at any range, and a ward stops it."},
    {"Wards", .values = "N", FIELD(SigilDef, mana_per_ward, read_number), .low = 1,
     .high = MAX_SIGIL_MANA, .help = "Gives its side a ward for each N mana, as its turn ends."},
    {"Heal", NUMBER(SigilDef, heal, 1),
     .help = "Heals its mages this much for each mana, as their turn starts."},
    {"Scries", FLAG(SigilDef, scries),
     .help = "From its side's next turn, siege spells can target mages and Foresight sees into the "
             "other sanctum."},
    {"Anchors", FLAG(SigilDef, anchors),
     .help = "No foe can board, or push, pull or swap its side's units."},
};

const Schema SIGIL_SCHEMA = {
    .name = "Sigil",
    .help =
        "Stands on a tile in a siege, and works while it has mana and a mage beside it mans it.",
    .size = sizeof(SigilDef),
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .begin = begin};
