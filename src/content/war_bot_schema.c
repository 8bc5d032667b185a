#include "content/schema.h"

enum { MOST_PERCENT = 1000 };

static void begin(Reader *reader) {
    WarBotDef *bot = reader->record;
    bot->casts = 1;
}

static void read_saves(Reader *reader, const Key *key, void *field) {
    WarBotDef *bot = field;
    SpellRule rule = {.spell = reader_list_item(reader, key, bot->spell_count, MAX_WAR_LINES)};
    if (rule.spell != NULL &&
        scanner_number(&reader->scanner, "the sum of levels", 0, MAX_STAT, &rule.shrine_levels)) {
        bot->spells[bot->spell_count++] = rule;
    }
}

static void read_kind_rule(Reader *reader, const Key *key, void *field) {
    KindRules *rules = field;
    KindRule rule = {.kind = reader_list_item(reader, key, rules->count, MAX_WAR_LINES)};
    if (rule.kind != NULL &&
        scanner_number(&reader->scanner, key->name, key->low, key->high, &rule.number)) {
        rules->items[rules->count++] = rule;
    }
}

static void finish(Reader *reader) {
    const WarBotDef *bot = reader->record;
    if (!bot->pools && (bot->reserve > 0 || bot->holds > 0 || bot->prizes.count > 0)) {
        diagnostics_error(reader->scanner.diagnostics, bot->entry.source,
                          "Reserve, Holds and Prize go with Pools; add it");
    }
}

#define PERCENT(member, least)                                                                     \
    .values = "PERCENT", FIELD(WarBotDef, member, read_number), .low = (least), .high = MOST_PERCENT
#define KIND_RULES(member, most)                                                                   \
    FIELD(WarBotDef, member, read_kind_rule), .refers_to = KIND_SITE_KIND, .repeats = true,        \
                                              .low = 1, .high = (most)

static const Key KEYS[] = {
    {"Odds", PERCENT(odds, 100), .required = true,
     .help = "An attack needs this much of the defenders, rounded up, and at least one more than "
             "them."},
    {"Pools", FLAG(WarBotDef, pools), .help = "Several sites may join in one attack."},
    {"Reserve", PERCENT(reserve, 0),
     .help = "With Pools: an attacking site keeps back this much of the largest rival army beside "
             "it, the target's aside."},
    {"Holds", PERCENT(holds, 0),
     .help = "With Pools: an attack also needs this much of the largest rival army beside the "
             "target."},
    {"Prize", .values = "KIND TROOPS", KIND_RULES(prizes, MAX_STAT), .has_subject = true,
     .help = "With Pools: in choosing what to attack first, such a site counts as this many troops "
             "weaker for each of its levels."},
    {"Saves", .values = "SPELL LEVELS", .read = read_saves, .refers_to = KIND_WAR_SPELL,
     .repeats = true, .has_subject = true,
     .help =
         "It saves for the spell with the highest LEVELS that its sites which yield mana add up "
         "to."},
    {"Casts", NUMBER(WarBotDef, casts, 0), .help = "The most spells in a turn. Default: 1."},
    {"Upgrade", .values = "KIND LEVEL", KIND_RULES(upgrades, MAX_LEVEL),
     .help = "It brings all such sites to that level, safest first, before it turns to the next "
             "line."},
};

const Schema WAR_BOT_SCHEMA = {
    .name = "WarBot",
    .help = "Leads a faction. In its turn it casts, upgrades, attacks and then reinforces.",
    .size = sizeof(WarBotDef),
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .begin = begin,
    .finish = finish};
