/* A snapshot of a war: all that cannot be worked out from the rest. */
#include "save/parts.h"

_Static_assert(sizeof(Site) == 20 && sizeof(Faction) == 16 &&
                   offsetof(War, factions) - offsetof(War, seed) == 40,
               "A new part of a war needs a row below, so that saves keep it");

static const char *const SEALS[] = {
    [SEAL_NONE] = "None", [SEAL_HOME] = "Home", [SEAL_BARROW] = "Barrow", NULL};

static const Field WAR_FIELDS[] = {
    {"Seed", MEMBER(War, seed), AS(WIDE), REQUIRED},
    {"Turn", MEMBER(War, turn), AS_NUMBER(1, INT32_MAX / 2), REQUIRED},
    {"Acting", MEMBER(War, acting), AS(FACTION), REQUIRED},
    {"Over", MEMBER(War, is_over), AS_FLAG},
    {"Winner", MEMBER(War, winner), AS(FACTION)},
    {"Cabal", MEMBER(War, cabal), AS(SITE), .is_minus = true},
    {"CabalWeary", MEMBER(War, cabal_is_weary), AS_FLAG},
};

typedef struct {
    FactionId id;
    Faction faction;
} FactionLine;

static const Field FACTION_FIELDS[] = {
    {"Name", MEMBER(FactionLine, id), AS(FACTION), REQUIRED},
    {"Honey", MEMBER(FactionLine, faction.honey), AS_NUMBER(0, MAX_HOARD)},
    {"Mana", MEMBER(FactionLine, faction.mana), AS_NUMBER(0, MAX_HOARD)},
    {"Supplies", MEMBER(FactionLine, faction.supplies), AS_FLAG},
};

typedef struct {
    SiteId id;
    Site site;
} SiteLine;

static const Field SITE_FIELDS[] = {
    {"Name", MEMBER(SiteLine, id), AS(SITE), REQUIRED},
    {"Is", MEMBER(SiteLine, site.kind), AS_ID(KIND_SITE_KIND), REQUIRED},
    {"Owner", MEMBER(SiteLine, site.owner), AS(FACTION), REQUIRED},
    {"Level", MEMBER(SiteLine, site.level), AS_NUMBER(1, MAX_LEVEL), REQUIRED},
    {"Army", MEMBER(SiteLine, site.army), AS_NUMBER(0, MAX_HOARD)},
    {"Weary", MEMBER(SiteLine, site.weary), AS_NUMBER(0, MAX_HOARD)},
    {"Rally", MEMBER(SiteLine, site.rally), AS(SITE), .is_minus = true},
    {"Seal", MEMBER(SiteLine, site.seal), AS_CHOICE(SEALS)},
};

void front_put(Sheet *sheet, const char *heading, const War *war) {
    sheet_put_record(sheet, heading, SHAPE(WAR_FIELDS), war);
    for (FactionId id = 1; id <= war->def->faction_count; id++) {
        sheet_put_line(sheet, "Faction", SHAPE(FACTION_FIELDS),
                       &(FactionLine){id, war->factions[id]});
    }
    for (SiteId id = 0; id < war->site_count; id++) {
        sheet_put_line(sheet, "Site", SHAPE(SITE_FIELDS), &(SiteLine){id, war->sites[id]});
    }
}

static bool has_sound_rally(const War *war, SiteId id) {
    const SiteId rally = war->sites[id].rally;
    SiteId along = rally;
    for (int steps = 0; along != NO_SITE && steps < war->site_count; steps++) {
        along = war->sites[along].rally;
    }
    return rally == NO_SITE || (along == NO_SITE && war_has_road(war, id, rally) &&
                                war->sites[rally].owner == war->sites[id].owner);
}

static void settle(Sheet *sheet, War *war) {
    war->standing = 0;
    war->factions[WILD].site_count = 0;
    for (SiteId id = 0; id < war->site_count; id++) {
        const FactionId owner = war->sites[id].owner;
        war->standing += war->factions[owner].site_count++ == 0 && owner != WILD;
        sheet_check(sheet, has_sound_rally(war, id), "standing orders lead along roads to an end");
    }
    const bool goes_on =
        war->cabal != NO_SITE || (war->standing > 1 && war->turn <= war->def->turn_limit);
    sheet_check(sheet,
                war->acting != WILD &&
                    (war->is_over || (goes_on && war->factions[war->acting].site_count > 0)),
                "the acting faction has a war to fight");
}

War *front_take(Sheet *sheet, const char *heading) {
    War *war = war_new(sheet->content, sheet->war, 0);
    sheet_need_record(sheet, heading, SHAPE(WAR_FIELDS), war);
    for (FactionId id = 1; id <= war->def->faction_count; id++) {
        FactionLine line = {0};
        sheet_need_line(sheet, "Faction", SHAPE(FACTION_FIELDS), &line);
        sheet_check(sheet, line.id == id, "the faction above is in its place");
        war->factions[id] = line.faction;
    }
    for (SiteId id = 0; id < war->site_count; id++) {
        SiteLine line = {0};
        sheet_need_line(sheet, "Site", SHAPE(SITE_FIELDS), &line);
        sheet_check(sheet, line.id == id, "the site above is in its place");
        war->sites[id] = line.site;
    }
    if (sheet_is_good(sheet)) {
        settle(sheet, war);
    }
    return war;
}
