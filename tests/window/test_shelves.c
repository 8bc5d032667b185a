/* Named saves, the Load page, and replays. */
#include "game/saves/saves.h"
#include "game/stage/viewer.h"
#include "window/hand.h"

#define DUEL "1.......2", "Hero vs Brute", ""

static uint64_t hash_on_stage(Window *window) {
    return battle_hash(window_stage(window)->battle);
}

static void end_turn(Window *window) {
    stage_end_turn(&window->app, window_stage(window));
    window_settle(window);
}

static void type_text(Window *window, const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    window_send(window, event);
}

static void open_naming(Hand hand) {
    hand_act(hand, ACTION_MENU, 0);
    hand_choose_nth(hand, 2); /* after Resume and Restart */
}

static int count_on_shelf(Window *window, Shelf shelf, const char *name) {
    Slots slots = {0};
    archive_list(&window->app, shelf, &slots);
    int count = 0;
    for (int i = 0; i < slots.list.count; i++) {
        count += name == NULL || strcmp(slots.list.items[i].name, name) == 0;
    }
    slots_free(&slots);
    return count;
}

static Window *duel_over_the_title(void **state) {
    Window *window = window_title(state);
    window_resize(window, DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2);
    return window_battle(state, DUEL);
}

static void a_typed_name_is_saved_as_typed_and_replaced_only_if_asked(void **state) {
    Window *window = duel_over_the_title(state);
    const Hand hand = hand_on(window, DEVICE_KEYS);
    const char *first = NULL;
    for (int round = 0; round < 3; round++) {
        open_naming(hand);
        type_text(window, "Maïs/50% 墓墓");
        window_key(window, SDLK_BACKSPACE);
        window_key(window, SDLK_m);
        window_key(window, SDLK_RETURN);
        if (round > 0) {
            hand_choose_nth(hand, round - 1); /* keep the old one, and then replace it */
        }
        const char *file = program_read(window->files, "gravesight/saves/Maïs%2F50%25 墓.save");
        first = round == 0 ? file : first;
        assert_int_equal(strcmp(file, first) != 0, round == 2);
        app_pop_to(&window->app, 2);
        end_turn(window);
    }
    assert_false(window->app.preferences.is_muted);
    assert_int_equal(count_on_shelf(window, SHELF_SAVES, "Maïs/50% 墓"), 1);
}

static void each_device_saves_plays_on_and_loads(void **state) {
    Window *window = duel_over_the_title(state);
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        const Hand hand = hand_on(window, device);
        const uint64_t saved = hash_on_stage(window);
        open_naming(hand);
        hand_choose_nth(hand, 0);
        hand_choose_nth(hand, 0); /* Resume */
        end_turn(window);
        assert_int_not_equal(hash_on_stage(window), saved);
        assert_int_equal(count_on_shelf(window, SHELF_SAVES, NULL), device + 1);

        hand_act(hand, ACTION_MENU, 0);
        hand_choose_nth(hand, 3); /* Load */
        hand_choose_nth(hand, 3); /* after Back, the autosave and its Delete */
        assert_int_equal(hash_on_stage(window), saved);
        end_turn(window);
    }
}

static void a_failed_autosave_is_told_once_and_play_goes_on(void **state) {
    Window *window = *state;
    program_write(window->files, "gravesight/autosaves", "a file where the folder belongs");
    duel_over_the_title(state);
    for (int turn = 1; turn <= 2; turn++) {
        scribe_flush(window->app.archive.scribe);
        window_settle(window);
        assert_int_equal(window_shows_dialog(window), turn == 1);
        app_pop_to(&window->app, 2);
        end_turn(window);
    }
    assert_int_equal(window_stage(window)->battle->turn, 3);
}

static void a_damaged_save_is_listed_explained_and_left_alone(void **state) {
    static const char NEWER[] = "Save\nFormat 99\n";
    Window *window = window_title(state);
    program_write(window->files, "gravesight/saves/Later.save", NEWER);
    shelves_open_saves(&window->app);
    window_settle(window);
    hand_choose_nth(hand_on(window, DEVICE_MOUSE), 1);
    assert_true(window_shows_dialog(window));
    assert_null(app_find(&window->app, &STAGE_SCREEN));
    assert_string_equal(program_read(window->files, "gravesight/saves/Later.save"), NEWER);
}

static void each_device_watches_steps_through_and_takes_over_a_replay(void **state) {
    Window *window = duel_over_the_title(state);
    App *app = &window->app;
    const uint64_t opening = hash_on_stage(window);
    end_turn(window);
    const uint64_t second_turn = hash_on_stage(window);
    while (!battle_is_over(window_stage(window)->battle)) {
        end_turn(window);
    }
    const uint64_t ending = hash_on_stage(window);
    enum { TURN_BACK = -8, STEP_BACK, PLAY, STEP_ON, TURN_ON, SPEED, TAKE_OVER };
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        const Hand hand = hand_on(window, device);
        app_pop_to(app, 1);
        shelves_open_replays(app);
        window_settle(window);
        hand_choose_nth(hand, 1);
        const Viewer *viewer = app_find(app, &VIEWER_SCREEN);
        window_settle(window);
        assert_int_equal(battle_hash(viewer->stage->battle), ending);

        hand_choose_nth(hand, PLAY);
        hand_choose_nth(hand, PLAY);
        window_settle(window);
        assert_in_range(viewer->position, 0, viewer->length / 2);
        while (viewer->position > 0) {
            hand_choose_nth(hand, TURN_BACK);
        }
        hand_choose_nth(hand, STEP_ON);
        assert_int_not_equal(battle_hash(viewer->stage->battle), opening);
        hand_choose_nth(hand, STEP_BACK);
        assert_int_equal(battle_hash(viewer->stage->battle), opening);

        hand_choose_nth(hand, TURN_ON);
        hand_choose_nth(hand, TURN_ON);
        hand_choose_nth(hand, TAKE_OVER);
        assert_int_equal(hash_on_stage(window), second_turn);
        assert_true(stage_takes_orders(window_stage(window)));
    }
}

static void the_pointer_scrubs_a_replay(void **state) {
    Window *window = duel_over_the_title(state);
    App *app = &window->app;
    end_turn(window);
    end_turn(window);
    viewer_open(app, &app->archive.present);
    window_settle(window);
    const Viewer *viewer = app_find(app, &VIEWER_SCREEN);
    const Box track = viewer_track(&app->canvas);
    for (int position = viewer->length; position >= 0; position--) {
        const float along = track.w * (float)position / (float)viewer->length;
        window_click(window, (Vec){track.x + along, box_centre(track).y}, SDL_BUTTON_LEFT);
        assert_int_equal(viewer->position, position);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_typed_name_is_saved_as_typed_and_replaced_only_if_asked),
        WINDOW_TEST(each_device_saves_plays_on_and_loads),
        WINDOW_TEST(a_failed_autosave_is_told_once_and_play_goes_on),
        WINDOW_TEST(a_damaged_save_is_listed_explained_and_left_alone),
        WINDOW_TEST(each_device_watches_steps_through_and_takes_over_a_replay),
        WINDOW_TEST(the_pointer_scrubs_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
