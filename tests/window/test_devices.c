/* Keys, pads, window sizes and lost textures. */
#include "game/kit/shapes.h"
#include "support/random_battle.h"
#include "window/window.h"

#define DUEL "1.....2", "Hero vs Frail", ""

static void keys_alone_win_a_battle(void **state) {
    static const SDL_Keycode KEYS[] = {SDLK_RETURN, SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT,
                                       SDLK_RETURN, SDLK_1,     SDLK_RETURN};
    Window *window = window_battle(state, DUEL);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        window_key(window, KEYS[i]);
    }
    assert_int_equal(window_stage(window)->battle->outcome, OUTCOME_PLAYER_WON);
}

static void the_mouse_alone_wins_at_any_window_size(void **state) {
    static const Point SIZES[] = {{1024, 640}, {1921, 777}, {700, 1000}};
    Window *window = window_battle(state, DUEL);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        window_resize(window, SIZES[i].x, SIZES[i].y);
        window_play(window, "Stage");
        window_click_tile(window, 0, 0);
        window_click_tile(window, 3, 0);
        window_press(window, ACTION_ABILITY, 0);
        window_click_tile(window, 6, 0);
        assert_int_equal(window_stage(window)->battle->outcome, OUTCOME_PLAYER_WON);
        app_pop(&window->app);
    }
}

static void a_pad_alone_wins_a_battle_though_it_is_plugged_in_again(void **state) {
    Window *window = window_battle(state, DUEL);
    int device = window_plug_in(window);
    window_tap(window, device, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    for (int i = 0; i < 3; i++) {
        window_tap(window, device, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    }
    SDL_JoystickDetachVirtual(device);
    device = window_plug_in(window);
    window_tap(window, device, SDL_CONTROLLER_BUTTON_A);
    window_tap(window, device, SDL_CONTROLLER_BUTTON_X);
    window_tap(window, device, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(window_stage(window)->battle->outcome, OUTCOME_PLAYER_WON);
    assert_string_equal(input_prompt(&window->app.controls, ACTION_END_TURN, 0), "Y");
}

static Input translate(SDL_Scancode place, SDL_Keycode key) {
    Controls controls = {0};
    const SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {place, key, 0, 0}}};
    return input_translate(&controls, &event, 1);
}

static void shortcuts_work_on_other_layouts(void **state) {
    (void)state;
    assert_int_equal(translate(SDL_SCANCODE_Z, 0x44F).action, ACTION_UNDO);         /* Cyrillic */
    assert_int_equal(translate(SDL_SCANCODE_Y, SDLK_z).action, ACTION_UNDO);        /* German */
    assert_int_equal(translate(SDL_SCANCODE_6, SDLK_MINUS).action, ACTION_ABILITY); /* French */
    assert_int_equal(translate(SDL_SCANCODE_F, SDLK_u).action, ACTION_NONE);        /* Dvorak */
}

static void the_picture_is_rebuilt_after_the_renderer_loses_its_textures(void **state) {
    Window *window = *state;
    scene_load_shipped(window->scene);
    window_play(window, "Churchyard");
    const uint64_t before = window_picture(window);
    const int pictures = window->app.canvas.picture_count;
    shape_dot(&window->app.canvas, (Vec){9, 9}, 33, GOLD);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    assert_int_equal(window_picture(window), before);
    assert_true(window->app.canvas.picture_count <= pictures);
}

static void the_game_rests_when_left_alone(void **state) {
    Window *window = window_battle(state, DUEL);
    window_click_tile(window, 0, 0);
    window_click_tile(window, 3, 0);
    assert_false(app_is_resting(&window->app));
    app_frame(&window->app, 10 * STEPS_PER_SECOND);
    assert_true(app_is_resting(&window->app));
}

static void mash(Window *window, Random *random) {
    static const SDL_Keycode KEYS[] = {SDLK_TAB,    SDLK_1,      SDLK_2,  SDLK_9,    SDLK_e,
                                       SDLK_z,      SDLK_y,      SDLK_t,  SDLK_F3,   SDLK_f,
                                       SDLK_SPACE,  SDLK_RETURN, SDLK_UP, SDLK_LEFT, SDLK_RIGHT,
                                       SDLK_EQUALS, SDLK_MINUS};
    const Vec at = {(float)random_below(random, DESIGN_WIDTH),
                    (float)random_below(random, DESIGN_HEIGHT)};
    if (random_chance(random, 55)) {
        window_key(window, KEYS[random_below(random, COUNT_OF(KEYS))]);
    } else {
        window_click(window, at, random_chance(random, 90) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
    }
}

static void after_any_input_the_board_shows_the_real_battle(void **state) {
    Window *window = *state;
    window_resize(window, DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2);
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = random_from(seed);
        random_battle_start(window->scene, seed);
        window_play(window, "Random");
        for (int i = 0; i < 40 && !window_shows_dialog(window); i++) {
            mash(window, &random);
        }
        app_pop_to(&window->app, 1);
        window_settle(window);
        const Stage *stage = window_stage(window);
        for (UnitId id = 1; id <= stage->battle->unit_count; id++) {
            const Puppet *puppet = show_puppet(stage->show, id);
            assert_int_equal(
                puppet->is_present ? puppet->health : 0,
                battle_is_alive(stage->battle, id) ? battle_unit(stage->battle, id)->health : 0);
        }
        app_pop_to(&window->app, 0);
        app_frame(&window->app, 0);
        canvas_forget(&window->app.canvas);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(keys_alone_win_a_battle),
        WINDOW_TEST(the_mouse_alone_wins_at_any_window_size),
        WINDOW_TEST(a_pad_alone_wins_a_battle_though_it_is_plugged_in_again),
        cmocka_unit_test(shortcuts_work_on_other_layouts),
        WINDOW_TEST(the_picture_is_rebuilt_after_the_renderer_loses_its_textures),
        WINDOW_TEST(the_game_rests_when_left_alone),
        WINDOW_TEST(after_any_input_the_board_shows_the_real_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
