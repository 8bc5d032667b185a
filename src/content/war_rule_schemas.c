/* The records that hold the numbers of every war: its kinds of site and its spells. */
#include "content/schema.h"

static void begin_site_kind(Reader *reader) {
    SiteKindDef *kind = reader->record;
    kind->top_level = 1;
}

static const Key SITE_KIND_KEYS[] = {
    {"Troops", NUMBER(SiteKindDef, yields[GOOD_TROOPS], 0),
     .help = "Raised on the spot for each level, at the start of its owner's turn."},
    {"Honey", NUMBER(SiteKindDef, yields[GOOD_HONEY], 0), .help = "Yielded for each level."},
    {"Mana", NUMBER(SiteKindDef, yields[GOOD_MANA], 0), .help = "Yielded for each level."},
    {"Levels", .values = "N", FIELD(SiteKindDef, top_level, read_number), .low = 1,
     .high = MAX_LEVEL, .help = "Its highest level. Default: 1."},
    {"UpgradeCost", NUMBER(SiteKindDef, upgrade_cost, 0),
     .help = "An upgrade costs this much honey, times the current level."},
};

const Schema SITE_KIND_SCHEMA = {.name = "SiteKind",
                                 .help = "What a site of a war yields.",
                                 .size = sizeof(SiteKindDef),
                                 .keys = SITE_KIND_KEYS,
                                 .key_count = COUNT_OF(SITE_KIND_KEYS),
                                 .begin = begin_site_kind};

static const Key SPELL_KEYS[] = {
    {"Mana", NUMBER(WarSpellDef, mana, 1), .required = true, .help = "What it costs."},
    {"Slays", NUMBER(WarSpellDef, slays, 0), .help = "The troops that a site loses."},
    {"Share", .values = "N", FIELD(WarSpellDef, share, read_number), .high = 100,
     .help = "The percentage of its army that a site loses besides, rounded down."},
    {"Spreads", FLAG(WarSpellDef, spreads), .help = "It strikes every site of the target's owner."},
    {"Seizes", FLAG(WarSpellDef, seizes),
     .help = "The target joins the caster, with the troops that are left."},
};

const Schema WAR_SPELL_SCHEMA = {
    .name = "WarSpell",
    .help =
        "A spell of the war map. It reaches any site of another owner, and spares the last troop.",
    .size = sizeof(WarSpellDef),
    .keys = SPELL_KEYS,
    .key_count = COUNT_OF(SPELL_KEYS)};
