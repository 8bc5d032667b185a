/* A war's map. A generated one is written out, since a later generator may draw another. */
#include <string.h>

#include "content/names.h"
#include "content/war_map.h"
#include "save/parts.h"

static void write_site(Sheet *sheet, const Field *field, const void *value) {
    text_append(sheet->text, " %s", sheet->war->sites[field_get(field, value)].name);
}

static void read_site(Sheet *sheet, const Field *field, void *value) {
    scanner_word(&sheet->scanner, field->key);
    const char *name = text_string(&sheet->scanner.word);
    const SiteId id = sheet->war != NULL ? war_def_find_site(sheet->war, name) : NO_SITE;
    sheet_check(sheet, id != NO_SITE, "the map has that site");
    field_set(field, value, id);
}

static void write_faction(Sheet *sheet, const Field *field, const void *value) {
    text_append(sheet->text, " %s", sheet->war->factions[field_get(field, value)].name);
}

static void read_faction(Sheet *sheet, const Field *field, void *value) {
    scanner_word(&sheet->scanner, field->key);
    FactionId id = sheet->war->faction_count;
    while (id >= WILD && !scanner_word_is(&sheet->scanner, sheet->war->factions[id].name)) {
        id--;
    }
    sheet_check(sheet, id >= WILD, "the war has that faction");
    field_set(field, value, id);
}

const Codec CODEC_SITE = {write_site, read_site};
const Codec CODEC_FACTION = {write_faction, read_faction};

typedef struct {
    const WarDef *record;
    bool is_drawn;
    int turn_limit;
    const char *title;
} MapRecord;

static const Field MAP_FIELDS[] = {
    {"War", MEMBER(MapRecord, record), AS_DEFINITION(KIND_WAR), REQUIRED},
    {"Drawn", MEMBER(MapRecord, is_drawn), AS_FLAG},
    {"Turns", MEMBER(MapRecord, turn_limit), AS_NUMBER(1, MAX_STAT), REQUIRED},
    {"Title", MEMBER(MapRecord, title), AS(TEXT), REQUIRED},
};

static const Field FACTION_FIELDS[] = {
    {"Name", MEMBER(FactionDef, name), AS(WORD), REQUIRED},
    {"Bot", MEMBER(FactionDef, bot), AS_DEFINITION(KIND_WAR_BOT)},
    {"Honey", MEMBER(FactionDef, honey), AS_NUMBER(0, MAX_HOARD)},
    {"Mana", MEMBER(FactionDef, mana), AS_NUMBER(0, MAX_HOARD)},
    {"Colour", MEMBER(FactionDef, colour), AS(HEX)},
    {"Title", MEMBER(FactionDef, title), AS(TEXT), REQUIRED},
};

static const Field SITE_FIELDS[] = {
    {"Name", MEMBER(SiteDef, name), AS(WORD), REQUIRED},
    {"Is", MEMBER(SiteDef, kind), AS_DEFINITION(KIND_SITE_KIND), REQUIRED},
    {"Owner", MEMBER(SiteDef, owner), AS(FACTION)},
    {"Level", MEMBER(SiteDef, level), AS_NUMBER(1, MAX_LEVEL), REQUIRED},
    {"Army", MEMBER(SiteDef, army), AS_NUMBER(0, MAX_HOARD)},
    {"X", MEMBER(SiteDef, at.x), AS_NUMBER(-FARTHEST_SITE, FARTHEST_SITE)},
    {"Y", MEMBER(SiteDef, at.y), AS_NUMBER(-FARTHEST_SITE, FARTHEST_SITE)},
    {"Title", MEMBER(SiteDef, title), AS(TEXT), REQUIRED},
};

static const Field ROAD_FIELDS[] = {
    {"From", MEMBER(Road, ends[0]), AS(SITE), REQUIRED},
    {"To", MEMBER(Road, ends[1]), AS(SITE), REQUIRED},
};

static bool is_drawn(const Content *content, const WarDef *def) {
    return def->sites != content_war(content, def->entry.id)->sites;
}

void atlas_put(Sheet *sheet, const WarDef *def) {
    const MapRecord map = {def, is_drawn(sheet->content, def), def->turn_limit, def->entry.title};
    sheet->war = def;
    sheet_put_record(sheet, "Map", SHAPE(MAP_FIELDS), &map);
    if (!map.is_drawn) {
        return;
    }
    for (FactionId id = WILD; id <= def->faction_count; id++) {
        sheet_put_line(sheet, "Faction", SHAPE(FACTION_FIELDS), &def->factions[id]);
    }
    for (SiteId id = 0; id < def->site_count; id++) {
        sheet_put_line(sheet, "Site", SHAPE(SITE_FIELDS), &def->sites[id]);
    }
    for (int i = 0; i < def->road_count; i++) {
        sheet_put_line(sheet, "Road", SHAPE(ROAD_FIELDS), &def->roads[i]);
    }
}

static void take_factions(Sheet *sheet, WarDef *def) {
    FactionDef *factions = arena_alloc(sheet->arena, MAX_FACTIONS + 1, sizeof *factions);
    int count = 0;
    while (count <= MAX_FACTIONS &&
           sheet_take_line(sheet, "Faction", SHAPE(FACTION_FIELDS), &factions[count])) {
        count++;
    }
    def->factions = factions;
    def->faction_count = count - 1;
    sheet_check(sheet, def->faction_count > 0, "the war has a faction");
}

static SiteDef *take_sites(Sheet *sheet, WarDef *def) {
    SiteDef *sites = arena_alloc(sheet->arena, MAX_SITES, sizeof *sites);
    NameIndex *names = names_new(sheet->arena, MAX_SITES);
    int count = 0;
    while (count < MAX_SITES && sheet_take_line(sheet, "Site", SHAPE(SITE_FIELDS), &sites[count]) &&
           sheet_check(sheet, names_find(names, sites[count].name) == NO_NAME,
                       "the site above has a name of its own")) {
        names_add(names, sheet->arena, sites[count].name, count);
        count++;
    }
    def->sites = sites;
    def->site_count = count;
    def->site_names = names;
    sheet_check(sheet, count > 0, "the war has a site");
    return sites;
}

static bool has_distinct_neighbours(const WarDef *def) {
    SiteId *last_seen_from = memory_alloc((size_t)def->site_count, sizeof *last_seen_from);
    bool are_distinct = true;
    for (SiteId id = 0; id < def->site_count; id++) {
        for (int i = 0; i < def->sites[id].neighbour_count; i++) {
            SiteId *seen = &last_seen_from[def->sites[id].neighbours[i]];
            are_distinct = are_distinct && *seen != id + 1;
            *seen = id + 1;
        }
    }
    free(last_seen_from);
    return are_distinct;
}

static void take_roads(Sheet *sheet, WarDef *def, SiteDef *sites) {
    ARRAY(Road) roads = {0};
    for (Road road; sheet_take_line(sheet, "Road", SHAPE(ROAD_FIELDS), &road);) {
        *ARRAY_APPEND(roads) = road;
    }
    def->roads = arena_copy(sheet->arena, roads.items, (size_t)roads.count, sizeof(Road));
    def->road_count = roads.count;
    war_map_link(sites, def->site_count, def->roads, def->road_count, sheet->arena);
    sheet_check(sheet, has_distinct_neighbours(def),
                "each road joins two sites that no other does");
    free(roads.items);
}

bool atlas_take(Sheet *sheet) {
    MapRecord map;
    if (!sheet_need_record(sheet, "Map", SHAPE(MAP_FIELDS), &map)) {
        return false;
    }
    WarDef *def = arena_copy(sheet->arena, map.record, 1, sizeof *def);
    def->turn_limit = map.turn_limit;
    def->entry.title = map.title;
    sheet->war = def;
    if (map.is_drawn) {
        def->sites_each = 0;
        take_factions(sheet, def);
        take_roads(sheet, def, take_sites(sheet, def));
    }
    return sheet_check(sheet, def->sites_each == 0, "a generated war is drawn");
}

static void keep_string(const char **string, Arena *arena) {
    *string = arena_string(arena, *string, strlen(*string));
}

const WarDef *atlas_clone(const Content *content, const WarDef *def, Arena *arena) {
    WarDef *clone = arena_copy(arena, def, 1, sizeof *def);
    keep_string(&clone->entry.title, arena);
    if (!is_drawn(content, def)) {
        return clone;
    }
    FactionDef *factions =
        arena_copy(arena, def->factions, (size_t)def->faction_count + 1, sizeof *factions);
    for (FactionId id = WILD; id <= def->faction_count; id++) {
        keep_string(&factions[id].name, arena);
        keep_string(&factions[id].title, arena);
    }
    SiteDef *sites = arena_copy(arena, def->sites, (size_t)def->site_count, sizeof *sites);
    NameIndex *names = names_new(arena, def->site_count);
    for (SiteId id = 0; id < def->site_count; id++) {
        keep_string(&sites[id].name, arena);
        keep_string(&sites[id].title, arena);
        names_add(names, arena, sites[id].name, id);
        sites[id].neighbour_count = 0;
    }
    clone->factions = factions;
    clone->sites = sites;
    clone->site_names = names;
    clone->roads = arena_copy(arena, def->roads, (size_t)def->road_count, sizeof(Road));
    war_map_link(sites, def->site_count, clone->roads, def->road_count, arena);
    return clone;
}
