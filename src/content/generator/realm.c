/* Generated wars. Sites are shaken a little out of a lattice of triangles, too little for any to
 * fold over, and roads follow its edges, so none can cross. */
#include <string.h>

#include "content/names.h"
#include "content/war_map.h"
#include "gravesight/base/random.h"

enum { PITCH_X = 200, PITCH_Y = 150, SHAKE_X = 34, SHAKE_Y = 22, EXTRA_ROAD_CHANCE = 45 };

typedef struct {
    WarDef *war;
    SiteDef *sites;
    int columns;
    Random random;
    Arena *arena;
} Realm;

/* 0 to count - 1 in a random order, for free(). */
static int *shuffled(Random *random, int count) {
    int *order = memory_alloc((size_t)count, sizeof *order);
    for (int i = 0; i < count; i++) {
        const int other = random_below(random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

static void place_sites(Realm *realm) {
    const int count = realm->war->site_count;
    /* About as wide for its height as a window. */
    int rows = 1;
    while (3 * rows * (rows + 1) < 2 * count) {
        rows++;
    }
    realm->columns = (count + rows - 1) / rows;
    for (SiteId id = 0; id < count; id++) {
        const int row = id / realm->columns;
        Point *at = &realm->sites[id].at;
        at->x = id % realm->columns * PITCH_X + row % 2 * PITCH_X / 2 +
                random_between(&realm->random, -SHAKE_X, SHAKE_X);
        at->y = row * PITCH_Y + random_between(&realm->random, -SHAKE_Y, SHAKE_Y);
    }
}

static void name_sites(Realm *realm) {
    static const char *const HEADS[] = {"Alder", "Ash",  "Birch", "Black", "Bram", "Cold",
                                        "Crow",  "Elm",  "Fern",  "Fox",   "Grey", "Hare",
                                        "Hazel", "Lark", "Mill",  "Moss",  "Oak",  "Otter",
                                        "Reed",  "Rook", "Rush",  "Stone", "Wren", "Yew"};
    static const char *const TAILS[] = {"bank", "bury", "combe", "dale",  "fell", "field",
                                        "gate", "holt", "mead",  "stead", "wick", "worth"};
    enum { NAMES = COUNT_OF(HEADS) * COUNT_OF(TAILS) };
    NameIndex *index = names_new(realm->arena, realm->war->site_count);
    int *order = shuffled(&realm->random, NAMES);
    Text name = {0};
    for (SiteId id = 0; id < realm->war->site_count; id++) {
        const int pick = order[id % NAMES];
        text_set(&name, "%s%s", HEADS[pick % COUNT_OF(HEADS)], TAILS[pick / COUNT_OF(HEADS)]);
        if (id >= NAMES) {
            text_append(&name, "%d", id / NAMES + 1);
        }
        SiteDef *site = &realm->sites[id];
        site->name = site->title = arena_string(realm->arena, name.items, (size_t)name.count);
        names_add(index, realm->arena, site->name, id);
    }
    realm->war->site_names = index;
    text_free(&name);
    free(order);
}

/* Each site has up to three edges of its own: east, and the two to the row below. */
static SiteId lattice_neighbour(const Realm *realm, SiteId id, int edge) {
    const int row = id / realm->columns;
    const int column = id % realm->columns + (edge == 0 ? 1 : edge - 2 + row % 2);
    const SiteId other = (row + (edge > 0)) * realm->columns + column;
    return column >= 0 && column < realm->columns && other < realm->war->site_count ? other
                                                                                    : NO_SITE;
}

static SiteId root_of(SiteId *parents, SiteId id) {
    while (parents[id] != id) {
        parents[id] = parents[parents[id]];
        id = parents[id];
    }
    return id;
}

/* A random spanning tree, and some roads more. */
static void lay_roads(Realm *realm) {
    WarDef *war = realm->war;
    const int edge_count = 3 * war->site_count;
    Road *roads = arena_alloc(realm->arena, (size_t)edge_count, sizeof *roads);
    int *edges = shuffled(&realm->random, edge_count);
    SiteId *parents = memory_alloc((size_t)war->site_count, sizeof *parents);
    for (SiteId id = 0; id < war->site_count; id++) {
        parents[id] = id;
    }
    for (int i = 0; i < edge_count; i++) {
        const SiteId from = edges[i] / 3;
        const SiteId to = lattice_neighbour(realm, from, edges[i] % 3);
        if (to == NO_SITE) {
            continue;
        }
        const SiteId root = root_of(parents, from);
        const SiteId other_root = root_of(parents, to);
        if (root != other_root || random_chance(&realm->random, EXTRA_ROAD_CHANCE)) {
            parents[root] = other_root;
            roads[war->road_count++] = (Road){{from, to}};
        }
    }
    war->roads = roads;
    war_map_link(realm->sites, war->site_count, roads, war->road_count, realm->arena);
    free(parents);
    free(edges);
}

/* Lists all sites in `order`, nearest to `from` by road first, and sets their distances. */
static void survey(const Realm *realm, SiteId from, SiteId *order, int *distances) {
    memset(distances, -1, sizeof *distances * (size_t)realm->war->site_count);
    order[0] = from;
    distances[from] = 0;
    for (int next = 0, count = 1; next < count; next++) {
        const SiteDef *site = &realm->sites[order[next]];
        for (int i = 0; i < site->neighbour_count; i++) {
            if (distances[site->neighbours[i]] < 0) {
                distances[site->neighbours[i]] = distances[order[next]] + 1;
                order[count++] = site->neighbours[i];
            }
        }
    }
}

/* Puts each home as far as can be from those before it, by road and across country. Returns, for
 * free(), a list for each home of all sites, from itself outward. */
static SiteId *choose_homes(Realm *realm) {
    const int count = realm->war->site_count;
    SiteId *orders =
        memory_alloc((size_t)realm->war->faction_count * (size_t)count, sizeof *orders);
    int *distances = memory_alloc((size_t)count, sizeof *distances);
    int *to_a_home = memory_alloc((size_t)count, sizeof *to_a_home);
    survey(realm, random_below(&realm->random, count), orders, distances);
    SiteId home = orders[count - 1];
    for (int i = 0; i < realm->war->faction_count; i++) {
        survey(realm, home, orders + (ptrdiff_t)i * count, distances);
        const Point last = realm->sites[home].at;
        home = 0;
        for (SiteId id = 0; id < count; id++) {
            const Point at = realm->sites[id].at;
            const int apart = distances[id] * PITCH_X + abs(at.x - last.x) + abs(at.y - last.y);
            to_a_home[id] = i == 0 || apart < to_a_home[id] ? apart : to_a_home[id];
            home = to_a_home[id] > to_a_home[home] ? id : home;
        }
    }
    free(to_a_home);
    free(distances);
    return orders;
}

/* The homes take turns to be dealt the nearest site that is left. */
static void deal_sites(Realm *realm) {
    const WarDef *war = realm->war;
    SiteId *orders = choose_homes(realm);
    int *owners = shuffled(&realm->random, war->faction_count);
    int passed[MAX_FACTIONS] = {0};
    for (int i = 0; i < war->site_count; i++) {
        const int round = i / war->faction_count;
        const int home = i % war->faction_count;
        const SiteId *order = orders + (ptrdiff_t)home * war->site_count;
        while (realm->sites[order[passed[home]]].kind != NULL) {
            passed[home]++;
        }
        const bool is_first = round == 0 || war->deal_count == 1;
        const SiteDef *deal = &war->deals[is_first ? 0 : 1 + (round - 1) % (war->deal_count - 1)];
        SiteDef *site = &realm->sites[order[passed[home]]];
        site->kind = deal->kind;
        site->level = deal->level;
        site->army = deal->army;
        site->owner = round == 0 ? owners[home] + 1 : WILD;
    }
    free(owners);
    free(orders);
}

const WarDef *war_def_draw(const WarDef *def, uint64_t seed, Arena *arena) {
    if (def->sites_each == 0) {
        return def;
    }
    WarDef *war = arena_copy(arena, def, 1, sizeof *def);
    war->site_count = def->sites_each * def->faction_count;
    war->sites_each = 0;
    Realm realm = {war, arena_alloc(arena, (size_t)war->site_count, sizeof(SiteDef)),
                   .random = random_from(seed), .arena = arena};
    war->sites = realm.sites;
    place_sites(&realm);
    name_sites(&realm);
    lay_roads(&realm);
    deal_sites(&realm);
    return war;
}
