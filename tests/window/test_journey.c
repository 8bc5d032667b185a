/* A new player's first sitting and the start of their second, with each device alone. real_window
 * runs it again in a real window. */
#include "game/war/room.h"
#include "window/hand.h"

enum { MOST_PRESSES = 200 };

static void launch(Window *window) {
    window_launch(window, NULL);
    window_resize(window, DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2);
    window_settle(window);
}

static void win_by_hints(Hand hand) {
    const Battle *battle = window_stage(hand.window)->battle;
    for (int presses = 0; !battle_is_over(battle); presses++) {
        assert_true(presses < MOST_PRESSES);
        hand_act(hand, ACTION_HINT, 0);
        window_settle(hand.window);
    }
    assert_int_equal(battle->outcome, OUTCOME_PLAYER_WON);
}

static const Room *room_on_top(const App *app) {
    assert_ptr_equal(app->screens[app->depth - 1].type, &ROOM_SCREEN);
    return app->screens[app->depth - 1].state;
}

static void quit_and_continue(Hand *hand) {
    hand_act(*hand, ACTION_MENU, 0);
    hand_choose_nth(*hand, -1);
    assert_int_equal(hand->window->app.depth, 0);
    launch(hand->window);
    *hand = hand_on(hand->window, hand->device);
    hand_choose_nth(*hand, 0);
    window_settle(hand->window);
}

static void make_the_journey(Window *window, Device device) {
    const App *app = &window->app;
    launch(window);
    Hand hand = hand_on(window, device);
    hand_choose_nth(hand, 0); /* Campaign */
    hand_choose_nth(hand, 0); /* past the story */
    hand_act(hand, ACTION_END_TURN, 0);
    window_settle(window);
    assert_int_equal(window_stage(window)->battle->turn, 2);
    const uint64_t battle = battle_hash(window_stage(window)->battle);
    quit_and_continue(&hand);
    assert_int_equal(battle_hash(window_stage(window)->battle), battle);

    win_by_hints(hand);
    hand_choose_nth(hand, 0);  /* past the results */
    hand_choose_nth(hand, -1); /* an upgrade */
    hand_choose_nth(hand, 0);  /* past the chapter's opening */
    hand_act(hand, ACTION_END_TURN, 0);
    window_settle(window);
    assert_int_equal(room_on_top(app)->war->turn, 2);
    const uint64_t war = war_hash(room_on_top(app)->war);
    quit_and_continue(&hand);
    assert_int_equal(war_hash(room_on_top(app)->war), war);
    assert_int_equal(room_on_top(app)->saga->campaign.chapter, 0);
}

static void by_mouse(void **state) {
    make_the_journey(*state, DEVICE_MOUSE);
}

static void by_keys(void **state) {
    make_the_journey(*state, DEVICE_KEYS);
}

static void by_pad(void **state) {
    make_the_journey(*state, DEVICE_PAD);
}

int main(void) {
    const struct CMUnitTest tests[] = {WINDOW_TEST(by_mouse), WINDOW_TEST(by_keys),
                                       WINDOW_TEST(by_pad)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
