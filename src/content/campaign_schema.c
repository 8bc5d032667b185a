#include "content/barrow_schema.h"
#include "gravesight/content/upgrade.h"

static void read_militia(Reader *reader, const Key *key, void *field) {
    (void)key;
    CampaignDef *campaign = field;
    campaign->militia = reader_definition(reader, KIND_UNIT);
    scanner_number(&reader->scanner, "the troops", 1, MAX_STAT, &campaign->militia_troops);
}

static SiteId read_site(Reader *reader, const WarDef *war) {
    Scanner *scanner = &reader->scanner;
    if (war == NULL || !scanner_word(scanner, "the site")) {
        scanner->failed = true; /* the chapter's own line has been reported */
        return NO_SITE;
    }
    const SiteId site =
        war->site_count > 0 ? war_def_find_site(war, text_string(&scanner->word)) : NO_SITE;
    if (site == NO_SITE) {
        const Guess guess = war_def_guess_site(war, text_string(&scanner->word));
        scanner_fail_unknown(scanner, "site", &guess);
    }
    return site;
}

static void read_chapter(Reader *reader, const Key *key, void *field) {
    CampaignDef *campaign = field;
    const WarDef *war = reader_list_item(reader, key, campaign->chapter_count, MAX_CHAPTERS);
    if (campaign->chapter_count == MAX_CHAPTERS) {
        return;
    }
    Chapter *chapter = &campaign->chapters[campaign->chapter_count++];
    *chapter = (Chapter){.war = war, .home = read_site(reader, war), .source = reader->key_at};
    if (chapter->home == NO_SITE) {
        return;
    }
    int players = 0;
    for (FactionId id = 1; id <= war->faction_count; id++) {
        players += war->factions[id].bot == NULL;
    }
    if (players != 1 || war->factions[1].bot != NULL || war->sites[chapter->home].owner != 1) {
        scanner_fail(&reader->scanner, "in a chapter the first faction, and no other, is the "
                                       "Player's and holds the home site");
    }
}

static void read_barrow(Reader *reader, const Key *key, void *field) {
    CampaignDef *campaign = field;
    if (campaign->chapter_count == 0) {
        scanner_fail(&reader->scanner, "'%s' belongs under a Chapter", key->name);
        return;
    }
    Chapter *chapter = &campaign->chapters[campaign->chapter_count - 1];
    const SiteId site = read_site(reader, chapter->war);
    if (site != NO_SITE && chapter->war->sites[site].owner == 1) {
        scanner_fail(&reader->scanner, "a barrow cannot start as the Player's");
    }
    for (int i = 0; i < chapter->barrow_count; i++) {
        if (chapter->barrows[i].site == site) {
            scanner_fail(&reader->scanner, "repeated key 'Barrow %s'",
                         chapter->war->sites[site].name);
        }
    }
    const BattleDef *battle = reader_list_item(reader, key, chapter->barrow_count, MAX_BARROWS);
    if (battle != NULL) {
        chapter->barrows[chapter->barrow_count++] = (Barrow){site, battle};
    }
}

/* Every barrow must be won before the Sanctum, so none may lie behind it or off the roads. */
static void check_reachable(const Chapter *chapter, Diagnostics *diagnostics) {
    const WarDef *war = chapter->war;
    const SiteId sanctum = chapter->barrows[chapter->barrow_count - 1].site;
    SiteId *queue = memory_alloc((size_t)war->site_count, sizeof *queue);
    bool *reached = memory_alloc((size_t)war->site_count, sizeof *reached);
    queue[0] = chapter->home;
    reached[chapter->home] = true;
    for (int next = 0, count = 1; next < count; next++) {
        const SiteDef *site = &war->sites[queue[next]];
        for (int i = 0; i < site->neighbour_count && queue[next] != sanctum; i++) {
            if (!reached[site->neighbours[i]]) {
                reached[site->neighbours[i]] = true;
                queue[count++] = site->neighbours[i];
            }
        }
    }
    for (int i = 0; i < chapter->barrow_count; i++) {
        if (!reached[chapter->barrows[i].site]) {
            diagnostics_error(diagnostics, chapter->source,
                              "no road leads from home to %s, except through the Sanctum",
                              war->sites[chapter->barrows[i].site].name);
        }
    }
    free(queue);
    free(reached);
}

static void hand_down(Content *content, const BattleDef *won, UpgradeSet *earned) {
    BattleDef *battles = content->tables[KIND_BATTLE].items;
    battles[won->entry.id].odds.upgrades = *earned;
    for (int i = 0; i < won->barrow.reward_count; i++) {
        const UpgradeDef *reward = won->barrow.rewards[i];
        if (reward->entry.id < MAX_UPGRADES && !upgrades_have(earned, reward)) {
            upgrades_add(earned, reward);
            return;
        }
    }
}

static void finish(Reader *reader) {
    const CampaignDef *campaign = reader->record;
    WarDef *wars = reader->content->tables[KIND_WAR].items;
    UpgradeSet earned = {{0}};
    if (campaign->prologue != NULL) {
        hand_down(reader->content, campaign->prologue, &earned);
    }
    for (int i = 0; i < campaign->chapter_count; i++) {
        const Chapter *chapter = &campaign->chapters[i];
        if (chapter->home == NO_SITE) {
            continue;
        }
        if (chapter->barrow_count == 0) {
            diagnostics_error(reader->scanner.diagnostics, chapter->source,
                              "this Chapter has no Barrow");
            continue;
        }
        check_reachable(chapter, reader->scanner.diagnostics);
        wars[chapter->war->entry.id].is_chapter = true;
        for (int j = 0; j < chapter->barrow_count; j++) {
            hand_down(reader->content, chapter->barrows[j].battle, &earned);
        }
    }
}

static const Key KEYS[] = {
    {"Prologue", REFERENCE(CampaignDef, prologue, KIND_BATTLE),
     .help = "The battle that a new game opens into."},
    {"Chapter", .values = "WAR SITE", .read = read_chapter, .refers_to = KIND_WAR, .repeats = true,
     .required = true, .starts_block = true,
     .help = "Starts a chapter, on that war's map. The cabal sets out from the site, which no foe "
             "can take. At most 12."},
    {"Barrow", .values = "SITE BATTLE", .read = read_barrow, .refers_to = KIND_BATTLE,
     .repeats = true, .group = "Chapter",
     .help = "A site of the chapter that falls only to the cabal, in that battle. The last is the "
             "Sanctum: it opens once the others are won, and ends the chapter. At most 16."},
    {"Militia", .values = "UNIT TROOPS", .read = read_militia,
     .help = "Each own site beside a barrow can spend that many troops to send one such unit into "
             "its battle."},
    {"GrowsEvery", NUMBER(CampaignDef, grows_every, 1),
     .help = "A barrow left standing gains its next Growth after each this many turns. Default: "
             "never."},
    {"StarsPerUpgrade", NUMBER(CampaignDef, stars_per_upgrade, 1),
     .help = "Each this many bonus goals earn one of the upgrades that were passed over."},
    {"Ending", .values = "TEXT", FIELD(CampaignDef, ending, read_passage), .repeats = true,
     .help = "A line of story after the last chapter, up to 6."},
};

const Schema CAMPAIGN_SCHEMA = {.name = "Campaign",
                                .help = "Battles and wars joined into one game.",
                                .size = sizeof(CampaignDef),
                                .keys = KEYS,
                                .key_count = COUNT_OF(KEYS),
                                .finish = finish};
