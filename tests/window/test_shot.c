/* `gravesight shot`. */
#include <SDL_image.h>

#include "gravesight/base/files.h"
#include "support/program.h"

enum { PURE_GREEN = 0x00FF00 };

static SDL_Surface *take(Program *program, const char *arguments) {
    assert_int_equal(program_run(program, arguments, ""), 0);
    assert_string_equal(program->err, "");
    SDL_Surface *file = IMG_Load(program_path(program, "a.png"));
    assert_non_null(file);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGB888, 0);
    SDL_FreeSurface(file);
    return picture;
}

static int count_green(Program *program, const char *arguments) {
    SDL_Surface *picture = take(program, arguments);
    const Uint32 *pixels = picture->pixels;
    int count = 0;
    for (int i = 0; i < picture->w * picture->h; i++) {
        count += (pixels[i] & 0xFFFFFFU) == PURE_GREEN;
    }
    SDL_FreeSurface(picture);
    return count;
}

static void it_draws_battles_wars_and_saves_at_the_size_asked(void **state) {
    static const char *const SHOTS[] = {"shot Gatehouse a.png --size 640x400",
                                        "shot RiverValley a.png --size 640x400",
                                        "shot game a.png --size 640x400"};
    Program *program = *state;
    assert_int_equal(program_run(program, "run Fen --turns 1 --save game", ""), 0);
    for (int i = 0; i < COUNT_OF(SHOTS); i++) {
        SDL_Surface *picture = take(program, SHOTS[i]);
        assert_int_equal(picture->w, 640);
        assert_int_equal(picture->h, 400);
        SDL_FreeSurface(picture);
    }
    assert_false(folder_exists(program_path(program, "gravesight")));
}

static void it_shows_a_mods_own_art(void **state) {
    Program *program = *state;
    program_write(program, "green/mod.txt", "Unit\nName Ember\nLike Ember\nArt square\n");
    program_write(program, "green/gfx/square.svg",
                  "<svg width='8' height='8'><rect width='8' height='8' fill='#0f0'/></svg>");
    assert_int_equal(count_green(program, "shot Millpond a.png"), 0);
    assert_true(count_green(program, "shot Millpond a.png --mod green") > 1000);
}

static void it_writes_over_no_data_and_reports_a_failure(void **state) {
    Program *program = *state;
    program_write(program, "mine.txt", "# mine\n");
    assert_int_equal(program_run(program, "shot a.png mine.txt", ""), 2);
    assert_string_equal(program_read(program, "mine.txt"), "# mine\n");
    assert_int_equal(program_run(program, "shot Millpond missing/a.png", ""), 1);
    assert_contains(program->err, "missing/a.png: error: cannot be written");
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "none such", 1);
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(it_draws_battles_wars_and_saves_at_the_size_asked),
        PROGRAM_TEST(it_shows_a_mods_own_art),
        PROGRAM_TEST(it_writes_over_no_data_and_reports_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
