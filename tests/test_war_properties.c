/* What holds in every war: on generated maps, between bots and random orders. */
#include "gravesight/base/random.h"
#include "support/theatre.h"

enum { MOST_SITES = 96, FACTIONS = 8, LONGEST_WAR = 60 };

static Theatre *shipped(void **state) {
    Theatre *theatre = *state;
    scene_load_shipped(theatre->scene);
    return theatre;
}

static void start_generated(Theatre *theatre, int factions, int sites_each, uint64_t seed) {
    WarDef def = *(const WarDef *)content_find(theatre->scene->content, KIND_WAR, "Wilds");
    def.faction_count = factions;
    def.sites_each = sites_each;
    theatre_start(theatre, &def, seed);
}

/* Books kept apart from the rules, from what the events say was done and what the data says that
 * it costs and yields. They never read an event's totals. */
typedef struct {
    int army[MOST_SITES];
    int level[MOST_SITES];
    FactionId owner[MOST_SITES];
    int stores[FACTIONS + 1][GOOD_COUNT];
    int seen[WAR_EVENT_WHY + 1];
} Books;

static void open_books(Books *books, const WarDef *def) {
    memset(books->stores, 0, sizeof books->stores);
    for (SiteId id = 0; id < def->site_count; id++) {
        books->army[id] = def->sites[id].army;
        books->level[id] = def->sites[id].level;
        books->owner[id] = def->sites[id].owner;
    }
}

static void book_yields(Books *books, const WarDef *def, FactionId faction) {
    for (SiteId id = 0; id < def->site_count; id++) {
        const int *yields = def->sites[id].kind->yields;
        const int level = books->owner[id] == faction ? books->level[id] : 0;
        books->army[id] += yields[GOOD_TROOPS] * level;
        books->stores[faction][GOOD_HONEY] += yields[GOOD_HONEY] * level;
        books->stores[faction][GOOD_MANA] += yields[GOOD_MANA] * level;
    }
}

static void book_march(Books *books, const WarEvent *march) {
    int *army = &books->army[march->site];
    books->army[march->from] -= march->amount;
    assert_true(books->army[march->from] >= 1);
    *army += books->owner[march->site] == march->faction ? march->amount : -march->amount;
    if (*army < 0) {
        *army = -*army;
        books->owner[march->site] = march->faction;
    }
}

static void book_cast(Books *books, const WarDef *def, const WarEvent *cast) {
    const WarSpellDef *spell = cast->spell;
    books->stores[cast->faction][GOOD_MANA] -= spell->mana;
    for (SiteId id = 0; id < def->site_count; id++) {
        const bool is_struck =
            id == cast->site || (spell->spreads && books->owner[id] == books->owner[cast->site]);
        if (is_struck && books->army[id] > 0) {
            books->army[id] -= spell->slays + books->army[id] * spell->share / 100;
            books->army[id] = books->army[id] < 1 ? 1 : books->army[id];
        }
    }
    books->owner[cast->site] = spell->seizes ? cast->faction : books->owner[cast->site];
}

static void audit(Books *books, const War *war, const WarLog *log) {
    for (int i = 0; i < log->events.count; i++) {
        const WarEvent *event = &log->events.items[i];
        books->seen[event->kind]++;
        if (event->kind == WAR_EVENT_TURN && event->amount > 1) {
            book_yields(books, war->def, event->faction);
        } else if (event->kind == WAR_EVENT_MARCH) {
            book_march(books, event);
        } else if (event->kind == WAR_EVENT_CAST) {
            book_cast(books, war->def, event);
        } else if (event->kind == WAR_EVENT_UPGRADE) {
            books->stores[event->faction][GOOD_HONEY] -=
                war_kind(war, event->site)->upgrade_cost * books->level[event->site]++;
        }
    }
    int held[FACTIONS + 1] = {0};
    for (SiteId id = 0; id < war->site_count; id++) {
        assert_int_equal(war->sites[id].army, books->army[id]);
        assert_int_equal(war->sites[id].level, books->level[id]);
        assert_int_equal(war->sites[id].owner, books->owner[id]);
        held[books->owner[id]]++;
    }
    for (FactionId id = WILD; id <= FACTIONS; id++) {
        assert_int_equal(war->factions[id].honey, books->stores[id][GOOD_HONEY]);
        assert_int_equal(war->factions[id].mana, books->stores[id][GOOD_MANA]);
        assert_int_equal(war->factions[id].site_count, held[id]);
        assert_true(war->factions[id].honey >= 0 && war->factions[id].mana >= 0);
    }
}

static void give_random_orders(Theatre *theatre, Random *random) {
    War *war = theatre->war;
    for (int i = 0; i < 40; i++) {
        WarCommand order = {.kind = (WarCommandKind)random_between(random, WAR_MARCH, WAR_SUPPLY)};
        order.from = random_below(random, war->site_count);
        const SiteDef *from = war_place(war, order.from);
        order.site = random_chance(random, 80)
                         ? from->neighbours[random_below(random, from->neighbour_count)]
                         : random_between(random, -2, war->site_count);
        order.amount = random_between(random, -1, 6);
        const uint64_t before = war_hash(war);
        assert_true(war_apply(war, order, &theatre->log) == WAR_ACCEPTED ||
                    war_hash(war) == before);
    }
}

static void every_troop_honey_and_mana_point_is_accounted_for(void **state) {
    Theatre *theatre = shipped(state);
    War **war = &theatre->war;
    Books books = {0};
    for (int seed = 0; seed < 42; seed++) {
        Random random = random_from((uint64_t)seed);
        start_generated(theatre, 2 + seed % (FACTIONS - 1), 6, (uint64_t)seed);
        open_books(&books, (*war)->def);
        while (!(*war)->is_over && (*war)->turn < LONGEST_WAR) {
            const Seat seat = theatre->seats.of[(*war)->acting];
            war_log_clear(&theatre->log);
            if (seat.is_player) {
                give_random_orders(theatre, &random);
            }
            war_play_turn(theatre->council, *war, seat.bot, &theatre->log);
            audit(&books, *war, &theatre->log);
        }
    }
    for (int kind = 0; kind <= WAR_EVENT_SUPPLY; kind++) {
        assert_true(books.seen[kind] > 20);
    }
}

static void foresight_is_exact_and_explaining_changes_nothing(void **state) {
    Theatre *theatre = shipped(state);
    start_generated(theatre, 5, 6, 3);
    War *war = theatre->war;
    War *foreseen = war_clone(war);
    WarLog log = {.explains = true};
    while (!war->is_over && war->acting == US) {
        war_copy(foreseen, war);
        war_foresee(theatre->council, foreseen, &theatre->seats, &log);
        theatre_play_round(theatre);
        assert_true(war->factions[US].site_count == 0 || war_hash(foreseen) == war_hash(war));
    }
    assert_true(war->turn > 3);
    war_log_free(&log);
    free(foreseen);
}

static int side_of(Point a, Point b, Point point) {
    const int64_t cross =
        (int64_t)(b.x - a.x) * (point.y - a.y) - (int64_t)(b.y - a.y) * (point.x - a.x);
    return (cross > 0) - (cross < 0);
}

static void assert_no_roads_cross(const WarDef *def) {
    for (const Road *a = def->roads; a < def->roads + def->road_count; a++) {
        for (const Road *b = def->roads; b < a; b++) {
            const Point p[] = {def->sites[a->ends[0]].at, def->sites[a->ends[1]].at,
                               def->sites[b->ends[0]].at, def->sites[b->ends[1]].at};
            assert_false(side_of(p[0], p[1], p[2]) * side_of(p[0], p[1], p[3]) < 0 &&
                         side_of(p[2], p[3], p[0]) * side_of(p[2], p[3], p[1]) < 0);
        }
    }
}

static void assert_connected(const WarDef *def) {
    bool reached[MOST_SITES] = {true};
    for (int i = 0; i < def->site_count * def->road_count; i++) {
        const SiteId *ends = def->roads[i % def->road_count].ends;
        reached[ends[0]] = reached[ends[1]] = reached[ends[0]] || reached[ends[1]];
    }
    assert_null(memchr(reached, false, (size_t)def->site_count));
}

static void generated_maps_are_connected_and_no_roads_cross(void **state) {
    Theatre *theatre = shipped(state);
    for (int seed = 0; seed < 420; seed++) {
        const int factions = 2 + seed % 7;
        start_generated(theatre, factions, 1 + seed % 12, (uint64_t)seed);
        const War *war = theatre->war;
        assert_connected(war->def);
        assert_no_roads_cross(war->def);
        assert_int_equal(war->standing, factions);
        for (SiteId id = 0; id < war->site_count; id++) {
            assert_int_equal(war_def_find_site(war->def, war_place(war, id)->name), id);
        }
    }
}

static void a_seed_gives_one_map_and_another_seed_another(void **state) {
    Theatre *theatre = shipped(state);
    uint64_t hashes[3];
    for (int i = 0; i < COUNT_OF(hashes); i++) {
        start_generated(theatre, 4, 6, (uint64_t)i % 2);
        const WarDef *def = theatre->war->def;
        hashes[i] = hash_bytes(0, def->roads, sizeof(Road) * (size_t)def->road_count);
    }
    assert_int_equal(hashes[0], hashes[2]);
    assert_int_not_equal(hashes[0], hashes[1]);
}

static void shipped_maps_are_sound_and_doing_nothing_loses_them(void **state) {
    Theatre *theatre = shipped(state);
    const Content *content = theatre->scene->content;
    assert_true(content_count(content, KIND_WAR) >= 4);
    for (int id = 0; id < content_count(content, KIND_WAR); id++) {
        theatre_start(theatre, content_war(content, id), 1);
        assert_connected(theatre->war->def);
        assert_no_roads_cross(theatre->war->def);
        while (!theatre->war->is_over) {
            theatre_play_turn(theatre);
        }
        assert_int_equal(theatre->war->factions[US].site_count, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(every_troop_honey_and_mana_point_is_accounted_for),
        THEATRE_TEST(foresight_is_exact_and_explaining_changes_nothing),
        THEATRE_TEST(generated_maps_are_connected_and_no_roads_cross),
        THEATRE_TEST(a_seed_gives_one_map_and_another_seed_another),
        THEATRE_TEST(shipped_maps_are_sound_and_doing_nothing_loses_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
