/* What holds in every war: on generated maps, between bots and random orders. */
#include "support/books.h"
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

static void give_random_orders(Theatre *theatre, Random *random) {
    War *war = theatre->war;
    for (int i = 0; i < 40; i++) {
        const WarCommand order = random_war_order(war, random);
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
        books_open(&books, (*war)->def);
        while (!(*war)->is_over && (*war)->turn < LONGEST_WAR) {
            const Seat seat = theatre->seats.of[(*war)->acting];
            war_log_clear(&theatre->log);
            if (seat.is_player) {
                give_random_orders(theatre, &random);
            }
            war_play_turn(theatre->council, *war, seat.bot, &theatre->log);
            books_audit(&books, *war, &theatre->log);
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
