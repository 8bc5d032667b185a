/* Playing a battle through its screen. */
#include "game/stage/views.h"
#include "window/window.h"

static void assert_stands_at(const Stage *stage, UnitId id, int x, int y) {
    assert_int_equal(battle_unit(stage->battle, id)->cell,
                     grid_cell(stage->battle->grid, (Point){x, y}));
}

static void a_click_on_a_mage_and_one_on_a_tile_move_it(void **state) {
    Window *window = window_battle(state, "1........2", "Hero vs Dummy", "");
    window_click_tile(window, 2, 0);
    assert_stands_at(window_stage(window), 1, 0, 0);
    window_click_tile(window, 0, 0);
    window_click_tile(window, 2, 0);
    assert_stands_at(window_stage(window), 1, 2, 0);
}

static void a_far_tile_gets_the_move_that_was_previewed(void **state) {
    Window *window = window_battle(state, "1..2.....3", "Hero Hero vs Dummy", "");
    const Stage *stage = window_stage(window);
    window_click_tile(window, 0, 0);
    window_point_tile(window, 8, 0);
    const uint64_t previewed = battle_hash(stage->outlook->outcome.battle);
    assert_int_equal(stage->outlook->way_left.count, 6);
    window_click_tile(window, 8, 0);
    assert_stands_at(stage, 1, 2, 0);
    assert_int_equal(battle_hash(stage->battle), previewed);
}

static void foresight_follows_the_pointer_and_comes_true(void **state) {
    Window *window = window_battle(state, "1......2", "Hero vs Brute", "");
    const Stage *stage = window_stage(window);
    const Future *forecast = &stage->outlook->forecast;
    window_click_tile(window, 0, 0);
    window_point_tile(window, 2, 0);
    assert_int_equal(future_fate(forecast, 1)->loss, 0);
    window_point_tile(window, 3, 0);
    assert_true(future_fate(forecast, 1)->loss > 0);
    assert_int_equal(stage->outlook->subject, 2);
    const uint64_t foreseen = battle_hash(forecast->battle);
    window_click_tile(window, 3, 0);
    window_key(window, SDLK_SPACE);
    window_settle(window);
    assert_int_equal(battle_hash(stage->battle), foreseen);
}

static void undo_and_redo_reach_to_the_start_of_the_turn(void **state) {
    Window *window = window_battle(state, "1........2", "Hero vs Dummy", "");
    const Stage *stage = window_stage(window);
    const uint64_t start = battle_hash(stage->battle);
    window_click_tile(window, 0, 0);
    window_click_tile(window, 2, 0);
    window_click_tile(window, 4, 0);
    const uint64_t moved = battle_hash(stage->battle);
    for (int i = 0; i < 3; i++) {
        window_key(window, SDLK_z);
    }
    assert_int_equal(battle_hash(stage->battle), start);
    window_press(window, ACTION_REDO, 0);
    window_key(window, SDLK_y);
    assert_int_equal(battle_hash(stage->battle), moved);
}

static void ending_the_turn_asks_only_if_a_mage_would_die(void **state) {
    Window *window =
        window_battle(state, "12", "Weakling vs Brute", "Unit\nName Weakling\nMage\nHealth 3\n");
    const Stage *stage = window_stage(window);
    window_key(window, SDLK_SPACE);
    assert_false(window_shows_dialog(window));
    window_settle(window);
    window_key(window, SDLK_SPACE);
    assert_true(window_shows_dialog(window));
    window_key(window, SDLK_ESCAPE);
    assert_int_equal(stage->battle->turn, 2);
    window_key(window, SDLK_SPACE);
    window_key(window, SDLK_SPACE);
    window_settle(window);
    assert_string_equal(view_verdict(stage), "Defeat");
    assert_true(window_shows_dialog(window));
}

static void input_during_the_ghosts_turn_skips_it_and_counts(void **state) {
    Window *window = window_battle(state, "1............2", "Hero vs Brute", "");
    const Stage *stage = window_stage(window);
    window_key(window, SDLK_SPACE);
    window_key(window, SDLK_SPACE);
    assert_true(stage_is_still(stage));
    assert_int_equal(stage->battle->turn, 2);
    window_key(window, SDLK_SPACE);
    window_click_tile(window, 0, 0);
    assert_int_equal(stage->battle->turn, 3);
    assert_int_equal(stage->intent.selected, 1);
}

static void twelve_ghosts_take_about_four_seconds_and_less_at_speed(void **state) {
    Text army = {0};
    for (int i = 0; i < 12; i++) {
        text_append(&army, "Place Enemy Bowman %d %d\n", 5 + i / 6, i % 6);
    }
    Window *window = window_battle(state, "....... ....... .1..... .2..... ....... .......",
                                   "Tank Tank", text_string(&army));
    const Stage *stage = window_stage(window);
    text_free(&army);
    int steps[2] = {0, 0};
    for (int run = 0; run < 2; run++) {
        window->app.preferences.speed = 1 + 3 * run;
        window_key(window, SDLK_SPACE);
        for (; !stage_takes_orders(stage); steps[run] += 10) {
            app_frame(&window->app, 10);
        }
    }
    assert_true(battle_unit(stage->battle, 1)->damage_taken +
                    battle_unit(stage->battle, 2)->damage_taken >=
                12);
    assert_in_range(steps[0], 2 * STEPS_PER_SECOND, 9 * STEPS_PER_SECOND / 2);
    assert_true(steps[1] * 3 < steps[0]);
}

static void the_hint_can_be_followed_to_a_win(void **state) {
    Window *window = window_battle(state, "1.....2", "Hero vs Frail", "");
    const Stage *stage = window_stage(window);
    const uint64_t start = battle_hash(stage->battle);
    window_key(window, SDLK_h);
    window_settle(window);
    assert_true(hint_is_shown(&stage->hint));
    assert_int_equal(battle_hash(stage->battle), start);
    window_key(window, SDLK_h);
    window_key(window, SDLK_h);
    assert_int_equal(stage->battle->outcome, OUTCOME_PLAYER_WON);
}

static void a_planning_foe_shows_its_reach_and_no_forecast(void **state) {
    Window *window = *state;
    void *scene = window->scene;
    scene_stage(&scene, "1.......2", "Hero vs Brute", "Difficulty\nName Sly\nSearch 500\n");
    window->app.preferences.difficulty =
        content_find(window->scene->content, KIND_DIFFICULTY, "Sly");
    window_play(window, "Stage");
    const Stage *stage = window_stage(window);
    assert_false(stage->outlook->forecast.is_known);
    assert_true(stage->outlook->marks[scene_cell(window->scene, 4, 0)] & MARK_THREAT);
    assert_false(stage->outlook->marks[scene_cell(window->scene, 3, 0)] & MARK_THREAT);
    window_key(window, SDLK_SPACE);
    window_settle(window);
    assert_int_equal(stage->battle->turn, 2);
}

static void two_people_take_turns_and_two_bots_finish_alone(void **state) {
    Window *window = window_battle(state, "1......2", "Hero vs Hero", "");
    Match match = window_stage(window)->match;
    match.bots[SIDE_ENEMY].kind = BOT_PERSON;
    stage_open(&window->app, &match);
    window_key(window, SDLK_SPACE);
    window_click_tile(window, 7, 0);
    window_click_tile(window, 5, 0);
    assert_stands_at(window_stage(window), 2, 5, 0);

    match.bots[SIDE_PLAYER].kind = BOT_GREEDY;
    match.bots[SIDE_ENEMY].kind = BOT_IDLE;
    window->app.preferences.speed = 4;
    stage_open(&window->app, &match);
    window_settle(window);
    assert_string_equal(view_verdict(window_stage(window)), "The mages win");
}

static void the_menu_restarts_the_battle(void **state) {
    Window *window = window_battle(state, "1........2", "Hero vs Brute", "");
    const uint64_t start = battle_hash(window_stage(window)->battle);
    window_key(window, SDLK_SPACE);
    window_settle(window);
    window_key(window, SDLK_ESCAPE);
    window_key(window, SDLK_DOWN);
    window_key(window, SDLK_RETURN);
    assert_int_equal(window->app.depth, 1);
    assert_int_equal(battle_hash(window_stage(window)->battle), start);
}

static void a_large_map_scrolls_and_zooms_under_the_pointer(void **state) {
    Window *window = *state;
    scene_load(window->scene, "Battle\nName Vast\nGenerate Crypt 60 40 20\n");
    window_play(window, "Vast");
    const Stage *stage = window_stage(window);
    const Vec pointer = {700, 300};
    const Cell home = battle_unit(stage->battle, 1)->cell;
    assert_true(box_contains(stage->camera.view, view_spot(stage, home)));
    for (int i = 0; i < 8; i++) {
        window_key(window, SDLK_d);
    }
    window_settle(window);
    assert_false(box_contains(stage->camera.view, view_spot(stage, home)));

    window_point(window, pointer);
    const Cell under = stage->intent.cursor;
    const float zoom = stage->camera.zoom;
    window_send(window, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    assert_true(stage->camera.zoom > zoom);
    assert_int_equal(stage->intent.cursor, under);
    window_key(window, SDLK_TAB);
    window_settle(window);
    assert_true(box_contains(stage->camera.view, view_spot(stage, home)));
}

static void long_reasoning_is_shown_a_page_at_a_time(void **state) {
    Window *window = window_title(state);
    window->app.preferences.reduces_motion = true;
    window_play(window, "Gatehouse");
    Stage *stage = window_stage(window);
    const Battle *battle = stage->battle;
    for (UnitId id = battle->unit_count; id >= 1; id--) {
        if (battle_fights_for(battle, id, SIDE_ENEMY) && battle_sigil(battle, id) == NULL) {
            stage->intent.pinned = id;
        }
    }
    window_settle(window);
    const int page_count = view_why_page_count(&window->app, stage);
    assert_true(page_count > 1);
    uint64_t picture = window_picture(window);
    for (int page = 0; page <= page_count; page++) {
        window_key(window, SDLK_F3);
        assert_int_equal(stage->shows_why, page < page_count);
        assert_int_not_equal(window_picture(window), picture);
        picture = window_picture(window);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(long_reasoning_is_shown_a_page_at_a_time),
        WINDOW_TEST(a_click_on_a_mage_and_one_on_a_tile_move_it),
        WINDOW_TEST(a_far_tile_gets_the_move_that_was_previewed),
        WINDOW_TEST(foresight_follows_the_pointer_and_comes_true),
        WINDOW_TEST(undo_and_redo_reach_to_the_start_of_the_turn),
        WINDOW_TEST(ending_the_turn_asks_only_if_a_mage_would_die),
        WINDOW_TEST(input_during_the_ghosts_turn_skips_it_and_counts),
        WINDOW_TEST(twelve_ghosts_take_about_four_seconds_and_less_at_speed),
        WINDOW_TEST(the_hint_can_be_followed_to_a_win),
        WINDOW_TEST(a_planning_foe_shows_its_reach_and_no_forecast),
        WINDOW_TEST(two_people_take_turns_and_two_bots_finish_alone),
        WINDOW_TEST(the_menu_restarts_the_battle),
        WINDOW_TEST(a_large_map_scrolls_and_zooms_under_the_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
