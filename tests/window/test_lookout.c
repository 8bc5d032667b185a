/* The lookout follows the data to the files that it names. */
#include "game/workshop/lookout.h"
#include "support/program.h"
#include "support/tmx.h"

#define MAP(tileset) TMX_3_BY_2 "<tileset firstgid='1' source='" tileset "'/>" TMX_FLOOR "</map>"

/* Enough looks for a change to come to rest, without the waits between them. */
static unsigned changes(Lookout *lookout) {
    unsigned bits = 0;
    for (int i = 0; i < 3; i++) {
        lookout->next_look = 0;
        bits |= lookout_poll(lookout);
    }
    return bits;
}

static void it_sees_the_map_and_tilesets_of_a_lone_battle_file(void **state) {
    Program *program = *state;
    program_write(program, "b.txt", "Battle\nName B\nTiled maps/m.tmx");
    const Options options = {.no_mods = true, .subject = program_path(program, "b.txt")};
    Lookout lookout = lookout_new(&options);
    assert_int_equal(changes(&lookout), 0);

    static const char *const SAVED[][2] = {
        {"maps/m.tmx", MAP("../a.tsx")},
        {"a.tsx", "<tileset"},
        {"a.tsx", "<tileset>" TMX_TILES "</tileset>"},
        {"maps/m.tmx", MAP("other.tsx")},
        {"maps/other.tsx", "<tileset/>"},
    };
    for (int i = 0; i < COUNT_OF(SAVED); i++) {
        program_write(program, SAVED[i][0], SAVED[i][1]);
        assert_int_equal(changes(&lookout), 1U << WATCH_DATA);
    }
    program_write(program, "a.tsx", "no longer in use");
    assert_int_equal(changes(&lookout), 0);
    lookout_free(&lookout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(it_sees_the_map_and_tilesets_of_a_lone_battle_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
