/* The tileset subcommand. */
#include "support/program.h"

static const char TINY[] = "Terrain\nName <Turf&\"%s>\nSymbol .\nCost All 1\n"
                           "Unit\nName <Turf&\"%s>\nHealth 1\n";

static void the_starter_map_is_clean_and_plays_to_an_end(void **state) {
    Program *program = *state;
    assert_int_equal(program_run(program, "tileset new/maps", ""), 0);
    assert_int_equal(program_run(program, "check new", ""), 0);
    assert_string_equal(program->err, "");
    assert_int_equal(program_run(program, "run new/maps/starter.txt --player greedy --json", ""),
                     0);
    assert_contains(program->out, "\"name\":\"Ember\",\"side\":\"Player\"");
    assert_contains(program->out, "\"event\":\"death\"");
    assert_contains(program->out, "\"over\":true");
}

static void every_tile_has_a_png(void **state) {
    Program *program = *state;
    assert_int_equal(program_run(program, "tileset .", ""), 0);
    const char *tileset = program_read(program, "gravesight.tsx");
    Text path = {0};
    int pictures = 0;
    for (const char *at = strstr(tileset, "source=\""); at != NULL; at = strstr(at, "source=\"")) {
        at += strlen("source=\"");
        text_set(&path, "%.*s", (int)strcspn(at, "\""), at);
        assert_memory_equal(program_read(program, path.items), "\x89PNG", 4);
        pictures++;
    }
    text_free(&path);
    assert_int_equal(program_run(program, "list", ""), 0);
    assert_int_equal(pictures, count_occurrences(program->out, "\"kind\":\"Terrain\"") +
                                   count_occurrences(program->out, "\"kind\":\"Unit\""));
}

static void maps_keep_their_text_and_meaning_when_the_data_changes(void **state) {
    Program *program = *state;
    program_write(program, "data/m.txt", TINY);
    assert_int_equal(program_run(program, "tileset maps --data data", ""), 0);
    program_write(program, "maps/starter.txt", "Battle\nName Mine\nTiled starter.tmx\n");
    const char *map = program_read(program, "maps/starter.tmx");
    assert_int_equal(program_run(program, "run maps/starter.txt --data data --json --turns 0", ""),
                     0);
    const char *before = arena_string(&program->strings, program->out, strcspn(program->out, "\n"));
    assert_contains(before, "\"battle\":\"Mine\"");

    /* Once with the old records gone, and once with them back behind new ones. */
    program_write(program, "other/a.txt",
                  "Terrain\nName Ice\nCost All 1\nUnit\nName Yeti\nHealth 2");
    assert_int_equal(program_run(program, "tileset maps --data other", ""), 0);
    assert_int_equal(program_run(program, "tileset maps --data other --mod data", ""), 0);
    assert_string_equal(program_read(program, "maps/starter.tmx"), map);
    assert_int_equal(count_occurrences(program_read(program, "maps/gravesight.tsx"), "<tile "), 4);
    assert_int_equal(
        program_run(program, "run maps/starter.txt --data other --mod data --json --turns 0", ""),
        0);
    assert_contains(program->out, before);
}

static void what_cannot_be_done_is_an_error_that_destroys_nothing(void **state) {
    Program *program = *state;
    program_write(program, "maps/gravesight.tsx", "<tileset>");
    assert_int_equal(program_run(program, "tileset maps", ""), 1);
    assert_contains(program->err, "maps/gravesight.tsx:1:10: error");
    assert_string_equal(program_read(program, "maps/gravesight.tsx"), "<tileset>");

    assert_int_equal(program_run(program, "tileset maps/gravesight.tsx", ""), 1);
    assert_contains(program->err, "cannot write");

    program_write(program, "data/a.txt", "Unit\nName Yeti\nHealth 2");
    assert_int_equal(program_run(program, "tileset bare --data data", ""), 1);
    assert_contains(program->err, "a starter map needs");
    assert_int_equal(program_run(program, "tileset", ""), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(the_starter_map_is_clean_and_plays_to_an_end),
        PROGRAM_TEST(every_tile_has_a_png),
        PROGRAM_TEST(maps_keep_their_text_and_meaning_when_the_data_changes),
        PROGRAM_TEST(what_cannot_be_done_is_an_error_that_destroys_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
