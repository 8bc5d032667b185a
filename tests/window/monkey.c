/* Random input for the whole game, for scripts/soak:  monkey SECONDS [FIRST_SEED]
 * Frames do not wait, so it plays far more than a person could in that time. */
#include <inttypes.h>
#include <time.h>

#include "support/invariants.h"
#include "support/random_battle.h"
#include "window/window.h"

enum { INPUTS_A_SEED = 1500, MOST_STEPS = 12 };

static uint64_t seconds;
static uint64_t first_seed = 1;

static Vec anywhere(const App *app, Random *random) {
    return (Vec){(float)random_between(random, -20, (int)app->canvas.width + 20),
                 (float)random_between(random, -20, (int)app->canvas.height + 20)};
}

static void press_a_button(Window *window, Random *random) {
    const Hotspots *hotspots = &window->app.hotspots;
    if (hotspots->list.count > 0) {
        const Box box = hotspots->list.items[random_below(random, hotspots->list.count)].box;
        window_click(window, box_centre(box), SDL_BUTTON_LEFT);
    }
}

static void disturb(Window *window, Random *random) {
    static const char *const EDITS[] = {"", "Unit\nName Shambler\nLike Shambler\nHealth 1\n",
                                        "Unit\nName Ember\nLike Ember\nMove 9\nUses Gust\n",
                                        "Terrain\nName Floor\nLike Floor\nCost Walk 2\n",
                                        "Brokn\n"};
    switch (random_below(random, 4)) {
    case 0:
        window_resize(window, random_between(random, 640, 1100), random_between(random, 360, 700));
        break;
    case 1:
        window_send(window, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
        break;
    case 2:
        window_send(window, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "é/%s"}});
        break;
    default:
        program_write(window->files, "gravesight/mods/edit.txt", PICK(random, EDITS));
        break;
    }
}

static void give_input(Window *window, int pad, Random *random) {
    /* These move a game on, so that endings are reached too. */
    static const SDL_Keycode ONWARD[] = {SDLK_h, SDLK_h, SDLK_h, SDLK_RETURN, SDLK_SPACE, SDLK_TAB};
    const int roll = random_below(random, 100);
    if (roll < 22) {
        window_key(window, PICK(random, ONWARD));
    } else if (roll < 45) {
        window_key(window, BINDINGS[random_below(random, BINDING_COUNT)].key);
    } else if (roll < 57) {
        press_a_button(window, random);
    } else if (roll < 78) {
        window_click(window, anywhere(&window->app, random),
                     roll < 76 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
    } else if (roll < 83) {
        const Vec from = anywhere(&window->app, random);
        window_drag(window, from, anywhere(&window->app, random));
    } else if (roll < 86) {
        window_send(window, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = roll % 2 * 2 - 1}});
    } else if (roll < 98) {
        window_tap(window, pad, random_below(random, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1));
    } else {
        disturb(window, random);
    }
}

/* All that the game has written in the user's folder must open. */
static void check_saves(App *app) {
    Slots slots = {0};
    Text reason = {0};
    for (int shelf = SHELF_AUTOSAVES; shelf <= SHELF_RECENT; shelf++) {
        archive_list(app, (Shelf)shelf, &slots);
    }
    for (int i = 0; i < slots.list.count; i++) {
        Save save;
        if (!save_load(slots.list.items[i].path, NULL, &save, &reason)) {
            fail_msg("%s: %s", slots.list.items[i].path, text_string(&reason));
        }
        save_free(&save);
    }
    slots_free(&slots);
}

static void play_seed(Window *window, uint64_t seed) {
    static const char *const SUBJECTS[] = {NULL,       NULL,        NULL,          "Millpond",
                                           "Skirmish", "Gatehouse", "RiverValley", "Wilds"};
    App *app = &window->app;
    Random random = random_from(seed);
    for (int inputs = 0; inputs < INPUTS_A_SEED;) {
        program_write(window->files, "gravesight/mods/edit.txt", "");
        window_launch(window, PICK(&random, SUBJECTS));
        window_resize(window, DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2);
        const int pad = window_plug_in(window);
        for (; inputs < INPUTS_A_SEED && app->depth > 0; inputs++) {
            give_input(window, pad, &random);
            app_frame(app, random_below(&random, MOST_STEPS));
            const Stage *stage = app_find(app, &STAGE_SCREEN);
            if (stage != NULL) {
                assert_sound(stage->battle);
            }
        }
    }
    check_saves(app);
}

static void random_input_breaks_nothing(void **state) {
    (void)state;
    const time_t start = time(NULL);
    uint64_t seed = first_seed;
    do {
        void *window = NULL;
        printf("seed %" PRIu64 "\n", seed);
        fflush(stdout);
        assert_int_equal(window_setup(&window), 0);
        play_seed(window, seed++);
        assert_int_equal(window_teardown(&window), 0);
    } while (difftime(time(NULL), start) < (double)seconds);
    printf("%" PRIu64 " inputs\n", (seed - first_seed) * INPUTS_A_SEED);
}

int main(int argc, char **argv) {
    seconds = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    first_seed = argc > 2 ? strtoull(argv[2], NULL, 10) : first_seed;
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_breaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
