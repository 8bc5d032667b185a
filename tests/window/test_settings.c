/* The Settings screen, and what each setting does. */
#include "game/menus/menus.h"
#include "window/hand.h"

#define DUEL "1.....2", "Hero vs Frail", ""
#define SETTINGS "gravesight/settings.txt"

enum { MUSIC, EFFECTS, MUTE, FULL_SCREEN, SCALE, SPEED, MOTION, DIFFICULTY, KEYS };

static void open_settings(Window *window) {
    if (window->scene->content == NULL) {
        scene_load_shipped(window->scene);
    }
    window->app.content = window->scene->content;
    settings_page_open(&window->app);
    app_frame(&window->app, 0);
}

static void press_times(Window *window, SDL_Keycode key, int times) {
    for (int i = 0; i < times; i++) {
        window_key(window, key);
    }
}

static void a_pad_alone_changes_every_setting_and_the_next_run_has_them(void **state) {
    Window *window = window_title(state);
    const Hand hand = hand_on(window, DEVICE_PAD);
    hand_choose_nth(hand, -2); /* above Quit */

    for (int row = MUSIC; row < KEYS; row++) {
        window_tap(window, hand.pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        window_tap(window, hand.pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    window_reopen(window, (Paths){0});
    const Preferences *preferences = &window->app.preferences;
    assert_int_equal(preferences->music_volume, preferences_usual().music_volume - 1);
    assert_int_equal(preferences->effects_volume, preferences_usual().effects_volume - 1);
    assert_true(preferences->is_muted && preferences->reduces_motion);
    assert_true((SDL_GetWindowFlags(window->app.window) & SDL_WINDOW_FULLSCREEN) != 0);
    assert_int_not_equal(preferences->scale, SCALE_TO_FIT);
    assert_int_equal(preferences->speed, FASTEST);
    assert_string_equal(text_string(&preferences->difficulty_name), "Story");
}

static void a_rebound_key_swaps_works_and_is_prompted(void **state) {
    Window *window = window_battle(state, DUEL);
    const Controls *controls = &window->app.controls;
    window_key(window, SDLK_ESCAPE);
    hand_choose_nth(hand_on(window, DEVICE_KEYS), -3); /* above Leave and Quit */
    window_press(window, ACTION_CHOOSE, KEYS);
    window_press(window, ACTION_CHOOSE,
                 keymap_find(&controls->keymap, (SDL_Keysym){.sym = SDLK_SPACE}));
    window_key(window, SDLK_LSHIFT);
    assert_true(window_shows_dialog(window));
    window_key(window, SDLK_m);
    assert_false(window->app.preferences.is_muted);
    assert_string_equal(input_prompt(controls, ACTION_END_TURN, 0), "M");
    assert_string_equal(input_prompt(controls, ACTION_MUTE, 0), "Space");
    press_times(window, SDLK_ESCAPE, 3);
    window_key(window, SDLK_m);
    window_settle(window);
    assert_int_equal(window_stage(window)->battle->turn, 2);

    keys_page_open(&window->app);
    app_frame(&window->app, 0);
    window_press(window, ACTION_CHOOSE, 0);
    window_key(window, SDLK_ESCAPE);
    assert_string_equal(input_prompt(controls, ACTION_STEP, BINDINGS[0].value), "Up");
    window_press(window, ACTION_CHOOSE, -1);
    assert_string_equal(input_prompt(controls, ACTION_END_TURN, 0), "Space");
    assert_lacks(program_read(window->files, SETTINGS), "Key");
}

static void an_unread_file_is_announced_and_then_kept_aside(void **state) {
    static const char *const FILES[][2] = {{"Format 9\n", "gravesight/settings-unread-1.txt"},
                                           {"Form", "gravesight/settings-unread-2.txt"}};
    Window *window = *state;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        program_write(window->files, SETTINGS, FILES[i][0]);
        window_reopen(window, (Paths){0});
        open_settings(window);
        assert_true(window_shows_dialog(window));
        window_key(window, SDLK_RETURN);
        assert_string_equal(program_read(window->files, SETTINGS), FILES[i][0]);
        press_times(window, SDLK_RIGHT, 2);
        assert_contains(program_read(window->files, SETTINGS), "Music 9");
    }
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        assert_string_equal(program_read(window->files, FILES[i][1]), FILES[i][0]);
    }
}

static void a_failed_write_is_announced_once_and_the_change_holds(void **state) {
    Window *window = *state;
    program_write(window->files, "gravesight", "a file where the folder belongs");
    open_settings(window);
    window_key(window, SDLK_RIGHT);
    assert_true(window_shows_dialog(window));
    assert_contains(text_string(&window->app.settings_file.trouble), "Not a directory");
    window_key(window, SDLK_RETURN);
    window_key(window, SDLK_RIGHT);
    assert_false(window_shows_dialog(window));
    assert_int_equal(window->app.preferences.music_volume, 9);
}

static void every_scale_on_offer_is_shown_and_leaves_room_for_every_screen(void **state) {
    static const Point SIZES[] = {{1280, 720}, {1700, 900}, {700, 1000}};
    Window *window = *state;
    const App *app = &window->app;
    open_settings(window);
    press_times(window, SDLK_DOWN, SCALE);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        window_resize(window, SIZES[i].x, SIZES[i].y);
        const SDL_Keycode key = SIZES[i].x >= DESIGN_WIDTH ? SDLK_LEFT : SDLK_RIGHT;
        int offers = 0;
        for (window_key(window, key); app->preferences.scale != SCALE_TO_FIT; offers++) {
            assert_int_equal(lroundf(app->canvas.scale * 100), app->preferences.scale);
            assert_true(app->canvas.width >= DESIGN_WIDTH && app->canvas.height >= DESIGN_HEIGHT);
            window_key(window, key);
        }
        assert_true(offers > 0);
    }
    window_resize(window, DESIGN_WIDTH, DESIGN_HEIGHT);
    window_key(window, SDLK_LEFT);
    window_resize(window, DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2);
    assert_true(app->canvas.width >= DESIGN_WIDTH);
}

static void with_reduced_motion_only_the_outcome_is_drawn(void **state) {
    Window *window = window_battle(state, DUEL);
    Particles *particles = &window_stage(window)->show->particles;
    window_click_tile(window, 0, 0);
    const uint64_t lively = window_picture(window);
    app_frame(&window->app, 20);
    assert_int_not_equal(window_picture(window), lively);

    open_settings(window);
    window_press(window, ACTION_CHOOSE, MOTION);
    window_key(window, SDLK_ESCAPE);
    const uint64_t still = window_picture(window);
    particles_burst(particles, (Vec){3, 0.5F}, GOLD, 20, 1, 0);
    particles_flash(particles, (Vec){3, 0.5F}, GOLD, 1);
    app_frame(&window->app, 10);
    assert_int_equal(window_picture(window), still);
    particles_word(particles, (Vec){3, 0.5F}, GOLD, "−2");
    const uint64_t worded = window_picture(window);
    assert_int_not_equal(worded, still);
    app_frame(&window->app, 10);
    assert_int_equal(window_picture(window), worded);

    Camera camera = window_stage(window)->camera;
    camera.goal.x += 5;
    camera_glide(&camera);
    assert_true(camera.centre.x == camera.goal.x);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_pad_alone_changes_every_setting_and_the_next_run_has_them),
        WINDOW_TEST(a_rebound_key_swaps_works_and_is_prompted),
        WINDOW_TEST(an_unread_file_is_announced_and_then_kept_aside),
        WINDOW_TEST(a_failed_write_is_announced_once_and_the_change_holds),
        WINDOW_TEST(every_scale_on_offer_is_shown_and_leaves_room_for_every_screen),
        WINDOW_TEST(with_reduced_motion_only_the_outcome_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
