#include "content/war_lines.h"

#include "content/names.h"
#include "content/war_map.h"

typedef struct {
    const WarLines *lines;
    WarDef *war;
    NameIndex *faction_names;
    Arena *arena;
    Diagnostics *diagnostics;
} Resolver;

static void report_duplicate(const Resolver *resolver, const char *what, Mention again,
                             Mention first) {
    diagnostics_error(resolver->diagnostics, again.source,
                      "duplicate %s '%s'; this War has it on line %d already", what, again.name,
                      first.source.line);
}

static FactionDef *list_factions(Resolver *resolver) {
    const FactionLine *lines = resolver->lines->factions.items;
    const int count = resolver->lines->factions.count;
    FactionDef *factions = arena_alloc(resolver->arena, (size_t)count + 1, sizeof *factions);
    factions[WILD] = (FactionDef){.name = "Wild", .title = "Wild tribes"};
    resolver->faction_names = names_new(resolver->arena, count + 1);
    names_add(resolver->faction_names, resolver->arena, factions[WILD].name, WILD);
    for (FactionId id = 1; id <= count; id++) {
        const Mention name = lines[id - 1].name;
        const int first = names_find(resolver->faction_names, name.name);
        factions[id] = (FactionDef){name.name, war_map_title(name.name, resolver->arena),
                                    .bot = lines[id - 1].bot, .colour = lines[id - 1].colour};
        if (first == NO_NAME) {
            names_add(resolver->faction_names, resolver->arena, name.name, id);
        } else if (first == WILD) {
            diagnostics_error(resolver->diagnostics, name.source,
                              "Wild stands for sites that no faction holds; choose another name");
        } else {
            report_duplicate(resolver, "faction", name, lines[first - 1].name);
        }
    }
    resolver->war->factions = factions;
    resolver->war->faction_count = count;
    return factions;
}

/* These two return NO_NAME and NO_SITE after reporting a problem. */

static int find_faction(const Resolver *resolver, Mention mention) {
    const int id = names_find(resolver->faction_names, mention.name);
    if (id == NO_NAME) {
        Guess guess = guess_start(mention.name);
        for (FactionId known = WILD;
             known <= resolver->war->faction_count && !diagnostics_are_full(resolver->diagnostics);
             known++) {
            guess_offer(&guess, resolver->war->factions[known].name);
        }
        diagnostics_unknown(resolver->diagnostics, mention.source, "faction", &guess);
    }
    return id;
}

static SiteId find_site(const Resolver *resolver, Mention mention) {
    const SiteId id = war_def_find_site(resolver->war, mention.name);
    if (id == NO_SITE) {
        const Guess guess = diagnostics_are_full(resolver->diagnostics)
                                ? guess_start(mention.name)
                                : war_def_guess_site(resolver->war, mention.name);
        diagnostics_unknown(resolver->diagnostics, mention.source, "site", &guess);
    }
    return id;
}

static void give_stocks(const Resolver *resolver, FactionDef *factions) {
    const StockLine *given[MAX_FACTIONS + 1] = {NULL};
    for (int i = 0; i < resolver->lines->stocks.count; i++) {
        const StockLine *line = &resolver->lines->stocks.items[i];
        const int id = find_faction(resolver, line->faction);
        if (id == WILD) {
            diagnostics_error(resolver->diagnostics, line->faction.source,
                              "the wild never act, so they keep no Stock; name a Faction");
        } else if (id != NO_NAME && given[id] != NULL) {
            report_duplicate(resolver, "Stock for", line->faction, given[id]->faction);
        } else if (id != NO_NAME) {
            given[id] = line;
            factions[id].honey = line->honey;
            factions[id].mana = line->mana;
        }
    }
}

static SiteDef *list_sites(const Resolver *resolver) {
    const SiteLine *lines = resolver->lines->sites.items;
    const int count = resolver->lines->sites.count;
    SiteDef *sites = arena_alloc(resolver->arena, (size_t)count, sizeof *sites);
    NameIndex *names = names_new(resolver->arena, count);
    for (SiteId id = 0; id < count; id++) {
        const Mention name = lines[id].name;
        const int first = names_find(names, name.name);
        sites[id] = lines[id].site;
        sites[id].name = name.name;
        sites[id].title = war_map_title(name.name, resolver->arena);
        if (first == NO_NAME) {
            names_add(names, resolver->arena, name.name, id);
        } else {
            report_duplicate(resolver, "site", name, lines[first].name);
        }
        if (lines[id].owner.name != NULL) {
            sites[id].owner = find_faction(resolver, lines[id].owner);
        }
    }
    resolver->war->sites = sites;
    resolver->war->site_count = count;
    resolver->war->site_names = names;
    return sites;
}

/* Notes the road in a table with a bit for each pair of sites. False if it was there already. */
static bool note_road(uint8_t *pairs, Road road) {
    const bool ascends = road.ends[0] < road.ends[1];
    const int high = road.ends[ascends];
    const int pair = high * (high - 1) / 2 + road.ends[!ascends];
    const uint8_t bit = (uint8_t)(1U << pair % 8);
    const bool is_new = (pairs[pair / 8] & bit) == 0;
    pairs[pair / 8] |= bit;
    return is_new;
}

static void list_roads(const Resolver *resolver) {
    WarDef *war = resolver->war;
    Road *roads = arena_alloc(resolver->arena, (size_t)resolver->lines->roads.count, sizeof *roads);
    uint8_t *pairs = memory_alloc((size_t)war->site_count * (size_t)war->site_count / 16 + 1, 1);
    for (int i = 0; i < resolver->lines->roads.count; i++) {
        const Mention *ends = resolver->lines->roads.items[i].ends;
        Road road;
        road.ends[0] = find_site(resolver, ends[0]);
        road.ends[1] = find_site(resolver, ends[1]);
        if (road.ends[0] == NO_SITE || road.ends[1] == NO_SITE) {
            continue;
        }
        if (road.ends[0] == road.ends[1]) {
            diagnostics_error(resolver->diagnostics, ends[1].source,
                              "this road leads from '%s' to itself; name another site",
                              ends[0].name);
        } else if (!note_road(pairs, road)) {
            diagnostics_error(resolver->diagnostics, ends[0].source,
                              "duplicate road between '%s' and '%s'; one Road runs both ways",
                              ends[0].name, ends[1].name);
        } else {
            roads[war->road_count++] = road;
        }
    }
    free(pairs);
    war->roads = roads;
}

void war_lines_resolve(const WarLines *lines, WarDef *war, Arena *arena, Diagnostics *diagnostics) {
    Resolver resolver = {lines, war, NULL, arena, diagnostics};
    give_stocks(&resolver, list_factions(&resolver));
    SiteDef *sites = list_sites(&resolver);
    list_roads(&resolver);
    war_map_link(sites, war->site_count, war->roads, war->road_count, arena);
}
