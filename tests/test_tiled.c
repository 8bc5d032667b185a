/* Maps as Tiled saves them. */
#include <cJSON.h>
#include <stdlib.h>
#include <zlib.h>
#include <zstd.h>

#include "support/program.h"
#include "support/tmx.h"

#define BATTLE "Battle\nName B\nTiled maps/m.tmx\n"
#define PLAIN TMX_3_BY_2 TMX_TILESET
#define OBJECTS(objects) PLAIN TMX_FLOOR "<objectgroup>\n" objects "</objectgroup></map>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define DATA(more, text)                                                                           \
    PLAIN "<layer width='3' height='2'>\n<data " more ">" text "</data></layer></map>"
#define CHUNK(place, ids) "<chunk " place " width='2' height='2'>" ids "</chunk>"
#define INFINITE(chunks)                                                                           \
    TMX_HEAD("infinite='1' width='2' height='1'")                                                  \
    TMX_TILESET "<layer><data encoding='csv'>\n" chunks "</data></layer>"

static int run(Program *program, const char *map, const char *more) {
    Text battle = {0};
    program_write(program, "maps/m.tmx", map);
    program_write(program, "b.txt", text_set(&battle, BATTLE "%s", more));
    text_free(&battle);
    return program_run(program, "run b.txt --json --turns 0", "");
}

/* The rows and then the units, as in "..# ... Enemy Wisp 1,0". */
static void assert_loads_as(Program *program, const char *map, const char *more,
                            const char *expected) {
    if (run(program, map, more) != 0) {
        fail_msg("%s", program->err);
    }
    cJSON *start = cJSON_Parse(program->out);
    Text seen = {0};
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(start, "map")) {
        text_append(&seen, " %s", item->valuestring);
    }
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(start, "units")) {
        const cJSON *x = cJSON_GetObjectItem(item, "at")->child;
        text_append(&seen, " %s %s %d,%d", cJSON_GetObjectItem(item, "side")->valuestring,
                    cJSON_GetObjectItem(item, "name")->valuestring, x->valueint, x->next->valueint);
    }
    assert_string_equal(text_string(&seen) + 1, expected);
    text_free(&seen);
    cJSON_Delete(start);
}

static void assert_refused(Program *program, const char *map, const char *more,
                           const char *message) {
    assert_int_equal(run(program, map, more), 1);
    assert_contains(program->err, message);
    assert_int_equal(count_occurrences(program->err, "\n"), 1);
}

/* Each holds 1, 2, 3, 3, 2, 1, with a different flip bit on each of the last four. */
static void every_encoding_gives_the_same_tiles_whatever_their_flips(void **state) {
    static const char *const MAPS[] = {
        DATA("", "<tile gid='1'/><tile gid='2'/><tile gid='2147483651'/><tile gid='1073741827'/>"
                 "<tile gid='536870914'/><tile gid='268435457'/>"),
        DATA("encoding='csv'", "\r\n1,2,2147483651,\r\n1073741827,536870914,268435457\r\n"),
        DATA("encoding='base64'", "\n AQAAAAIAAAADAACAAwAAQAIAACABAAAQ\n"),
        DATA("encoding='base64' compression='zlib'", "eJxjZGBgYAJiZgaGBiB2ALIVGBkYBAAKMAD9"),
        DATA("encoding='base64' compression='gzip'",
             "H4sIAAAAAAACA2NkYGBgAmJmBoYGIHYAshUYGRgEAOHGa+4YAAAA"),
        DATA("encoding='base64' compression='zstd'",
             "KLUv/QRYwQAAAQAAAAIAAAADAACAAwAAQAIAACABAAAQNvHnAw=="),
        "\xEF\xBB\xBF<?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'>" PLAIN TMX_LAYER(
            "", "1,2,3,3,2,1") "</map>",
    };
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        assert_loads_as(*state, MAPS[i], "", ".#~ ~#.");
    }
}

static void the_topmost_visible_mapped_tile_wins(void **state) {
    assert_loads_as(
        *state,
        PLAIN TMX_FLOOR TMX_LAYER("", "2,2,4,0,0,0")   //
        "<group><group/>" TMX_LAYER("", "3,4,0,0,0,0") //
        TMX_LAYER(
            "visible='0'",
            "2,2,2,2,2,2") "</group>" //
                           "<group visible='0'><group>" TMX_LAYER(
                               "",
                               "3,3,3,3,3,3") "</group></group>"
                                              "<group offsetx='9'><group offsety='11'>" TMX_LAYER(
                                                  "offsetx='10'",
                                                  "2,3,3,3,3,3") "</group></group></map>",
        "", "~#. ..#");
}

static void tile_lines_override_classes_and_the_inner_range_wins(void **state) {
    static const char MAP[] =
        PLAIN TMX_LAYER("", "1,2,3,0,40,41") TMX_LAYER("", "0,0,0,0,0,0") "</map>";
    assert_loads_as(*state, MAP, "Tile 3 Bog\nTile 0 Wall\nTile 2..41 Mud\nTile 41 Ash", ".:, #:a");
    assert_loads_as(*state, MAP, "Tile 0..99 Mud\nTile 0..1 Bog", ",:: ,::");
    assert_refused(*state, MAP, "Tile 0..9 Mud\nTile 40 Mud",
                   "maps/m.tmx:3:30: error: tile 41 at (2, 1) is no terrain");
    assert_refused(*state, MAP, "Tile 1..99 Mud", "m.tmx:1:1: error: the cell (0, 1) is empty");
    assert_refused(*state, MAP, "Tile 0..50 Mud\nTile 50..60 Bog", "b.txt:5:1: error: line 4 maps");
    assert_refused(*state, MAP, "Tile 0..50 Mud\nTile 0..50 Bog", "b.txt:5:1: error: line 4 maps");
    assert_refused(*state, MAP, "Tile 0..50 Mud\nTile 9..2 Bog", "b.txt:5:6: error: Tile takes");
}

static void tilesets_are_found_by_first_id_and_relative_to_their_map(void **state) {
    Program *program = *state;
    program_write(program, "sets/gaps.tsx",
                  "<tileset tilecount='2'><tile id='30' type='Bog'><image source='a.png'/></tile>"
                  "<tile id='7' type='Mud'/></tileset>");
    program_write(program, "maps/new é.tsj", "{\"tiles\":[{\"id\":1,\"class\":\"Ash\"}]}");
    program_write(program, "maps/old.json", "{\"tiles\":{\"2\":{\"type\":\"Snow\"}}}");
    assert_loads_as(program,
                    TMX_3_BY_2
                    "<tileset firstgid='50' source='new é.tsj'/>" TMX_TILESET
                    "<tileset firstgid='3' source='../sets/gaps.tsx'/>"
                    "<tileset firstgid='60' source='old.json'/>" TMX_LAYER("", "2,10,33,51,62,1")
                        TMX_LAYER("", "3,11,0,0,0,0") "</map>",
                    "", "#:, as.");
}

static void an_infinite_map_is_as_large_as_its_tiles(void **state) {
    assert_loads_as(*state,
                    INFINITE(CHUNK("x='-2' y='-300'", "0,0,0,2") CHUNK("x='0' y='-300'", "0,0,1,0")
                                 CHUNK("x='0' y='-298'", "3,0,0,0")
                                     CHUNK("x='9000' y='0'", "0,0,0,0")) //
                    "<objectgroup><object type='Wisp' x='5' y='-2985'/></objectgroup></map>",
                    "Tile 0 Mud", "#. :~ Enemy Wisp 1,0");
    assert_loads_as(*state, INFINITE("") "</map>", "Tile 0 Mud", "::");
}

static void objects_stand_where_tiled_shows_them(void **state) {
    static const struct {
        const char *map;
        const char *unit;
    } CASES[] = {
        {OBJECTS("<object type='Ember' x='10' y='10' width='10' height='10'/>"), "Ember 1,1"},
        {OBJECTS("<object class='ember' x='19.9' y='9.5'><point/></object>"), "Ember 1,0"},
        {OBJECTS("<object gid='5' x='10' y='10' width='10' height='10'/>"), "Wisp 1,0"},
        {OBJECTS("<object gid='2147483653' x='17' y='22'/>"), "Wisp 2,1"},
        {OBJECTS("<object gid='5' type='Gale' x='0' y='20' width='10' height='30'/>"), "Gale 0,1"},
        {OBJECTS("<object gid='5' x='10' y='10' width='10' height='10' rotation='180'/>"),
         "Wisp 0,1"},
        {TMX_3_BY_2 "<tileset firstgid='1' objectalignment='topright'>" TMX_TILES
                    "</tileset>" TMX_FLOOR
                    "<objectgroup><object gid='5' x='10' y='10' width='10' height='10'/>"
                    "</objectgroup></map>",
         "Wisp 0,1"},
        {PLAIN TMX_FLOOR "<group offsetx='10'><group offsety='10'><objectgroup offsetx='10'>"
                         "<object type='Wisp'/><object type='Gale' visible='0'/></objectgroup>"
                         "</group><group visible='0'><objectgroup><object type='Gale'/>"
                         "</objectgroup></group></group></map>",
         "Wisp 2,1"},
    };
    Text expected = {0};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_loads_as(*state, CASES[i].map, "",
                        text_set(&expected, "... ... Enemy %s", CASES[i].unit));
    }
    text_free(&expected);
}

static void an_object_inherits_from_its_template_and_its_tile(void **state) {
    Program *program = *state;
    program_write(
        program, "maps/t/folk.tsx",
        "<tileset><tile id='0' type='Gale'>" PROPERTY("side", "Player") "</tile></tileset>");
    program_write(program, "maps/t/gale.tx",
                  "<template><tileset firstgid='1' source='folk.tsx'/>"
                  "<object gid='1' width='10' height='10'/></template>");
    program_write(program, "maps/t/thorn.tj",
                  "{\"type\":\"template\",\"tileset\":{\"firstgid\":7,\"source\":\"folk.tsx\"},"
                  "\"object\":{\"gid\":7,\"type\":\"Thorn\",\"visible\":true,\"properties\":"
                  "[{\"name\":\"side\",\"value\":\"Enemy\"}]}}");
    assert_loads_as(
        program,
        OBJECTS("<object template='t/gale.tx' y='10'/>"
                "<object template='t/thorn.tj' x='10' y='10'/>"
                "<object template='t/gale.tx' gid='5' x='20' y='10'/>"
                "<object template='t/thorn.tj' y='20'>" PROPERTY("Side", " player ") "</object>"),
        "", "... ... Player Gale 0,0 Enemy Thorn 1,0 Enemy Wisp 2,0 Player Thorn 0,1");
}

static void a_map_plays_as_the_same_place_lines_would(void **state) {
    Program *program = *state;
    program_write(program, "drawn.txt",
                  "Battle\nName B\nMap\n...\n...\nEnd\nPlace Player Ember 2 1\n"
                  "Reinforce 2 Enemy Wraith 1 0\nPlace Enemy Shambler 0 0 Passive\n"
                  "Place Player Gale 0 1");
    assert_int_equal(program_run(program, "run drawn.txt --json --turns 3", ""), 0);
    const char *drawn = program->out;
    program_write(
        program, "m.tmx",
        OBJECTS("<object type='Wraith' x='10'>" PROPERTY(
            "turn", "2") "</object>"
                         "<object type='Shambler'>" PROPERTY("profile", "passive") "</object>"));
    program_write(program, "b.txt",
                  "Battle\nName B\nPlace Player Ember 2 1\nTiled m.tmx\nPlace Player Gale 0 1");
    assert_int_equal(program_run(program, "run b.txt --json --turns 3", ""), 0);
    assert_string_equal(program->out, drawn);
}

static void like_keeps_the_path_relative_to_its_own_file(void **state) {
    Program *program = *state;
    assert_loads_as(program, PLAIN TMX_FLOOR "</map>", "Tile 1 Mud", "::: :::");
    program_write(program, "far/away.txt", "Battle\nName C\nLike B\nTile 1 Ash");
    assert_int_equal(program_run(program, "run far/away.txt --mod b.txt --json --turns 0", ""), 0);
    assert_contains(program->out, "[\"aaa\",\"aaa\"]");
}

static void what_is_left_out_is_warned_of(void **state) {
    Program *program = *state;
    assert_loads_as(
        program,
        TMX_3_BY_2 TMX_TILESET
        "<tileset firstgid='9'><tile id='0' type='Watr'/></tileset>" TMX_FLOOR TMX_LAYER(
            "", "9,9,5,0,0,0") "<objectgroup>\n<object type='Whisp'/>\n"
                               "<object/>\n<object type='Gale'>" PROPERTY(
                                   "sdie", "Player") "</object>"
                                                     "</objectgroup></map>",
        "", "... ... Enemy Gale 0,0");
    assert_contains(program->err,
                    "m.tmx:4:30: warning: the tile class 'Watr' names no terrain; did");
    assert_contains(program->err, "m.tmx:4:30: warning: the Wisp in this tile layer is left out");
    assert_contains(program->err,
                    "m.tmx:6:1: warning: this object is left out, as its class 'Whisp' "
                    "names no unit; did you mean 'Wisp'?");
    assert_contains(program->err,
                    "m.tmx:7:1: warning: this object is left out, as it has no class");
    assert_contains(program->err, "m.tmx:8:33: warning: the property 'sdie' is left out");
}

static void faults_are_refused_with_their_place(void **state) {
    static const struct {
        const char *map;
        const char *message;
    } CASES[] = {
        {"<map orientation='isometric'/>",
         "m.tmx:1:1: error: this map's orientation is 'isometric'"},
        {"<map orientation='staggered'/>", "orientation is 'staggered'"},
        {"<map orientation='hexagonal'/>", "orientation is 'hexagonal'"},
        {"", "m.tmx:1:1: error: this is not valid XML"},
        {PLAIN "<é></map>", "m.tmx:3:6: error: this is not valid XML: mismatched tag"},
        {"<map name='\xE9'/>", "m.tmx:1:12: error: this is not UTF-8"},
        {"{\"layers\":[]}", "JSON format; save it as TMX"},
        {"{\n \"a\": é}", "m.tmx:2:7: error: this is not valid JSON"},
        {"<tileset/>", "b.txt:3:7: error: 'maps/m.tmx' should be a Tiled map"},
        {TMX_3_BY_2 "<tileset firstgid='1' source='m.tmx'/></map>", "should be a Tiled tileset"},
        {TMX_3_BY_2 "<tileset firstgid='1' source='M.TMX'/></map>",
         "m.tmx:2:1: error: there is no file 'maps/M.TMX'; did you mean 'm.tmx'?"},
        {TMX_3_BY_2 "<tileset firstgid='1' source='..'/></map>", "there is no file 'maps/..'"},
        {TMX_HEAD("width='257' height='2'") "</map>", "width must be a whole number from 1 to 256"},
        {"<map orientation='orthogonal' width='1' height='1' tilewidth='0' tileheight='1'/>",
         "tilewidth must be a whole number from 1"},
        {INFINITE(CHUNK("x='0' y='0'", "1,0,0,0") CHUNK("x='255' y='0'", "1,1,0,0")) "</map>",
         "the tile at (256, 0) spreads the map past the limit of 256 by 256"},
        {INFINITE("1,1") "</map>", "belong in chunks"},
        {DATA("encoding='csv'", "1,1,1,\n1,x,1"), "m.tmx:5:3: error: a tile id should come"},
        {DATA("encoding='csv'", "1,1,1,1,1,4294967297"), "a tile id should come"},
        {DATA("encoding='csv'", "1;1"), "m.tmx:4:23: error: a comma should come"},
        {DATA("encoding='csv'", "1,1,1,1,1"), "m.tmx:4:1: error: this holds 5 tiles"},
        {DATA("encoding='csv'", "1,1,1,1,1,1,1"), "more than the 6 tiles"},
        {DATA("encoding='hex'", ""), "unknown encoding 'hex'"},
        {DATA("encoding='base64'", "AQ*A"), "m.tmx:4:27: error: this is not base64"},
        {DATA("encoding='base64' compression='lz4'", ""), "unknown compression 'lz4'"},
        {DATA("encoding='base64' compression='zlib'", "eJxjZGBgYAJiZg=="), "zlib data is damaged"},
        {DATA("encoding='base64' compression='zstd'", "AAAA"), "zstd data is damaged"},
        {OBJECTS("<object type='Wisp' x='nan'/>"), "m.tmx:5:1: error: this object's x must be"},
        {OBJECTS("<object type='Wisp' x='-1'/>"), "m.tmx:5:1: error: (-1, 0) is outside the map"},
        {OBJECTS("<object type='Wisp'/>\n<object type='Gale'/>"), "m.tmx:6:1: error: another unit"},
        {OBJECTS("<object type='Wisp'>" PROPERTY("side", "Playr") "</object>"),
         "m.tmx:5:33: error: unknown side 'Playr'; did you mean 'Player'?"},
        {OBJECTS("<object type='Wisp'>" PROPERTY("profile", "%s%n") "</object>"),
         "unknown profile '%s%n'"},
        {"<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;'>]><map x='&b;'/>",
         "m.tmx:1:15: error: a DOCTYPE that declares entities"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(*state, CASES[i].map, "", CASES[i].message);
    }
    assert_refused(*state, PLAIN TMX_FLOOR "</map>", "Map\n.\nEnd", "both Map and Tiled");
}

static void repeat(Text *text, const char *part, int count) {
    for (int i = 0; i < count; i++) {
        text_append(text, "%s", part);
    }
}

static void assert_bomb_refused(Program *program, const char *method, const uint8_t *bytes,
                                size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Text map = {0};
    text_set(&map, PLAIN "<layer width='3' height='2'><data encoding='base64' compression='%s'>",
             method);
    for (size_t bit = 0; bit < size * 8; bit += 6) {
        const int pair = bytes[bit / 8] << 8 | bytes[bit / 8 + 1];
        text_append(&map, "%c", DIGITS[pair >> (10 - bit % 8) & 63]);
    }
    text_append(&map, "</data></layer></map>");
    assert_refused(program, map.items, "", "more than the 6 tiles");
    text_free(&map);
}

static void what_unpacks_past_a_limit_is_refused(void **state) {
    enum { HUGE_BYTES = 8 << 20 };
    static uint8_t packed[1 << 15];
    uint8_t *zeros = memory_alloc(HUGE_BYTES, 1);
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, zeros, HUGE_BYTES), Z_OK);
    assert_bomb_refused(*state, "zlib", packed, size);
    assert_bomb_refused(*state, "zstd", packed,
                        ZSTD_compress(packed, sizeof packed, zeros, HUGE_BYTES, 1));
    assert_bomb_refused(*state, "", zeros, 28);
    free(zeros);
}

static void what_repeats_past_a_limit_is_refused(void **state) {
    Text map = {0};
    text_set(&map, PLAIN);
    repeat(&map, "<group>", 64);
    assert_refused(*state, map.items, "", "limit of 64 nested");

    text_set(&map, PLAIN "<layer visible='%064d'/></map>", 0);
    assert_refused(*state, map.items, "", "too long");

    text_set(&map, PLAIN TMX_FLOOR "<objectgroup>");
    repeat(&map, "<object type='Wisp'/>", 513);
    text_append(&map, "</objectgroup></map>");
    assert_refused(*state, map.items, "", "limit of 512 units");

    text_set(&map, PLAIN);
    repeat(&map,
           "<layer width='256' height='256'><data encoding='base64' compression='zstd'>"
           "KLUv/QRYVAAAEAAAAQD7/znAAgMAEABAJw+m</data></layer>",
           256);
    text_append(&map, "</map>");
    assert_refused(*state, map.items, "", "limit of 64 MiB");
    text_free(&map);
}

static void a_save_opens_once_the_map_and_its_tilesets_are_gone(void **state) {
    static const char *const FILES[] = {"b.txt", "maps/m.tmx", "maps/x/s.tsx", "maps/y/x/s.tsx",
                                        "maps/y/t.tx"};
    Program *program = *state;
    program_write(program, FILES[2], "\xEF\xBB\xBF<tileset>\r\n" TMX_TILES "\r\n</tileset>");
    program_write(program, FILES[3], "{\"tiles\":[{\"id\":0,\"type\":\"Shambler\"}]}");
    program_write(program, FILES[4],
                  "<template><tileset firstgid='1' source='x/s.tsx'/><object gid='1'/></template>");
    assert_loads_as(program,
                    TMX_3_BY_2
                    "<tileset firstgid='1' source='x/s.tsx'/>" TMX_FLOOR
                    "<objectgroup><object template='y/t.tx' y='10'/></objectgroup></map>",
                    "Place Player Ember 2 1", "... ... Enemy Shambler 0,0 Player Ember 2,1");
    assert_int_equal(program_run(program, "run b.txt --json --turns 2", ""), 0);
    const char *end = strstr(program->out, "{\"event\":\"end\"");
    assert_int_equal(program_run(program, "run b.txt --turns 1 --save a", ""), 0);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        assert_int_equal(remove(program_path(program, FILES[i])), 0);
    }
    assert_int_equal(program_run(program, "run a --turns 0 --save again", ""), 0);
    assert_int_equal(program_run(program, "run again --json --turns 1", ""), 0);
    assert_contains(program->out, end);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(every_encoding_gives_the_same_tiles_whatever_their_flips),
        PROGRAM_TEST(the_topmost_visible_mapped_tile_wins),
        PROGRAM_TEST(tile_lines_override_classes_and_the_inner_range_wins),
        PROGRAM_TEST(tilesets_are_found_by_first_id_and_relative_to_their_map),
        PROGRAM_TEST(an_infinite_map_is_as_large_as_its_tiles),
        PROGRAM_TEST(objects_stand_where_tiled_shows_them),
        PROGRAM_TEST(an_object_inherits_from_its_template_and_its_tile),
        PROGRAM_TEST(a_map_plays_as_the_same_place_lines_would),
        PROGRAM_TEST(like_keeps_the_path_relative_to_its_own_file),
        PROGRAM_TEST(what_is_left_out_is_warned_of),
        PROGRAM_TEST(faults_are_refused_with_their_place),
        PROGRAM_TEST(what_unpacks_past_a_limit_is_refused),
        PROGRAM_TEST(what_repeats_past_a_limit_is_refused),
        PROGRAM_TEST(a_save_opens_once_the_map_and_its_tilesets_are_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
