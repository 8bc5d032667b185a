#include "content/war_lines.h"

enum { DEFAULT_TURN_LIMIT = 300 };

static void begin(Reader *reader) {
    WarDef *war = reader->record;
    war->turn_limit = DEFAULT_TURN_LIMIT;
    reader->war_lines = memory_alloc(1, sizeof *reader->war_lines);
}

static bool read_mention(Reader *reader, const char *what, Mention *mention) {
    if (!scanner_word(&reader->scanner, what)) {
        return false;
    }
    *mention = (Mention){reader_keep_word(reader), reader->scanner.word_at};
    return true;
}

/* Only the first line past a limit is reported. */
static bool has_room(Reader *reader, int count, int limit, const char *nouns) {
    if (count == limit && !reader->war_lines->overflowed) {
        scanner_fail(&reader->scanner, "more than the limit of %d %s", limit, nouns);
        reader->war_lines->overflowed = true;
    }
    reader->scanner.failed = count == limit;
    return count < limit;
}

static const WarBotDef *read_leader(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    if (!scanner_word(scanner, "the bot, or Player,") || scanner_word_is(scanner, "Player")) {
        return NULL;
    }
    const char *name = text_string(&scanner->word);
    const WarBotDef *bot = content_find(reader->content, KIND_WAR_BOT, name);
    if (bot == NULL) {
        Guess guess = content_guess(reader->content, KIND_WAR_BOT, name);
        guess_offer(&guess, "Player");
        scanner_fail_unknown(scanner, "war bot", &guess);
    }
    return bot;
}

static void read_faction(Reader *reader, const Key *key, void *field) {
    (void)field;
    WarLines *lines = reader->war_lines;
    FactionLine line = {.bot = NULL};
    if (has_room(reader, lines->factions.count, MAX_FACTIONS, "factions") &&
        read_mention(reader, "the faction's name", &line.name)) {
        line.bot = read_leader(reader);
        if (scanner_has_value(&reader->scanner)) {
            read_colour(reader, key, &line.colour);
        }
        *ARRAY_APPEND(lines->factions) = line;
    }
}

static void read_stock(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    StockLine line = {.honey = 0};
    if (read_mention(reader, "the faction", &line.faction) &&
        scanner_number(&reader->scanner, "the honey", 0, MAX_STAT, &line.honey) &&
        scanner_number(&reader->scanner, "the mana", 0, MAX_STAT, &line.mana)) {
        *ARRAY_APPEND(reader->war_lines->stocks) = line;
    }
}

static bool read_strength(Reader *reader, SiteDef *site) {
    const Entry *war = reader->record;
    const Entry *kind = &site->kind->entry;
    const int top = entry_is_older(war, kind, kind) ? MAX_LEVEL : site->kind->top_level;
    return scanner_number(&reader->scanner, "the level", 1, top, &site->level) &&
           scanner_number(&reader->scanner, "the army", 0, MAX_STAT, &site->army);
}

static void read_site(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    WarLines *lines = reader->war_lines;
    Mention name;
    if (!has_room(reader, lines->sites.count, MAX_SITES, "sites") ||
        !read_mention(reader, "the site's name", &name)) {
        return;
    }
    /* Kept whatever follows, or each of its roads would be an error too. */
    SiteLine *line = ARRAY_APPEND(lines->sites);
    *line = (SiteLine){name, .site.kind = reader_definition(reader, KIND_SITE_KIND)};
    SiteDef *site = &line->site;
    if (site->kind != NULL && read_mention(reader, "the owner, or Wild,", &line->owner) &&
        read_strength(reader, site) &&
        scanner_number(&reader->scanner, "x", -FARTHEST_SITE, FARTHEST_SITE, &site->at.x)) {
        scanner_number(&reader->scanner, "y", -FARTHEST_SITE, FARTHEST_SITE, &site->at.y);
    }
}

static void read_road(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    RoadLine line;
    if (read_mention(reader, "the first site", &line.ends[0]) &&
        read_mention(reader, "the second site", &line.ends[1])) {
        *ARRAY_APPEND(reader->war_lines->roads) = line;
    }
}

static void read_deal(Reader *reader, const Key *key, void *field) {
    WarDef *war = field;
    SiteDef deal = {.kind = reader_list_item(reader, key, war->deal_count, MAX_WAR_LINES)};
    if (deal.kind != NULL && read_strength(reader, &deal)) {
        war->deals[war->deal_count++] = deal;
    }
}

static void check_map(const WarDef *war, Diagnostics *diagnostics) {
    const Source source = war->entry.source;
    if (war->sites_each == 0 && war->site_count == 0) {
        diagnostics_error(diagnostics, source, "this War has no Site");
    } else if (war->sites_each > 0 && war->site_count > 0) {
        diagnostics_error(diagnostics, source, "this War has both Site and Generate; keep one");
    } else if ((war->sites_each > 0) != (war->deal_count > 0)) {
        diagnostics_error(diagnostics, source, "Generate and Deal go together; add the other");
    } else if (war->sites_each * war->faction_count > MAX_SITES) {
        diagnostics_error(diagnostics, source, "this generates %d sites, more than the limit of %d",
                          war->sites_each * war->faction_count, MAX_SITES);
    }
}

static void finish(Reader *reader) {
    WarLines *lines = reader->war_lines;
    if (!lines->overflowed) {
        war_lines_resolve(lines, reader->record, &reader->content->arena,
                          reader->scanner.diagnostics);
        check_map(reader->record, reader->scanner.diagnostics);
    }
    free(lines->factions.items);
    free(lines->stocks.items);
    free(lines->sites.items);
    free(lines->roads.items);
    free(lines);
}

static const Key KEYS[] = {
    {"Faction", .values = "NAME BOT [RRGGBB]", .read = read_faction, .repeats = true,
     .required = true, .has_subject = true,
     .help = "BOT is a WarBot, or Player. Factions act in the order listed. At most 255."},
    {"Stock", .values = "FACTION HONEY MANA", .read = read_stock, .repeats = true,
     .has_subject = true, .help = "What the faction starts with. Default: nothing."},
    {"Site", .values = "NAME KIND OWNER LEVEL ARMY X Y", .read = read_site, .repeats = true,
     .has_subject = true,
     .help = "OWNER is a faction, or Wild. X and Y only place it on the screen, at any scale, "
             "where OldStones is shown as Old Stones. At most 4,096."},
    {"Road", .values = "SITE SITE", .read = read_road, .repeats = true,
     .help = "Joins two sites, both ways."},
    {"Generate", .values = "N", FIELD(WarDef, sites_each, read_number), .low = 1, .high = MAX_SITES,
     .help = "In place of Site and Road: each seed gives a new map, with this many sites for each "
             "faction."},
    {"Deal", .values = "KIND LEVEL ARMY", .read = read_deal, .refers_to = KIND_SITE_KIND,
     .repeats = true,
     .help = "With Generate: the first line is each faction's home. The others are wild, and are "
             "dealt outward from each home, over and over."},
    {"Turns", NUMBER(WarDef, turn_limit, 1),
     .help = "After this many turns the war is a draw. Default: 300."},
};

const Schema WAR_SCHEMA = {.name = "War",
                           .help = "Sites, the roads between them and the factions that want them.",
                           .size = sizeof(WarDef),
                           .keys = KEYS,
                           .key_count = COUNT_OF(KEYS),
                           .begin = begin,
                           .finish = finish};
