/* Each device on its own reaches every screen, and everything in a siege. */
#include "game/campaign/saga.h"
#include "support/siege_scene.h"
#include "window/hand.h"

static void each_device_opens_and_leaves_every_page_of_the_title(void **state) {
    Window *window = window_title(state);
    App *app = &window->app;
    window_resize(window, DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2);
    app_frame(app, 0);
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        const Hand hand = hand_on(window, device);
        /* The first entry starts play, and the last quits. */
        for (int i = 1; i < app->hotspots.list.count - 1; i++) {
            const Hotspot entry = app->hotspots.list.items[i];
            assert_true(entry.box.y + entry.box.h < DESIGN_HEIGHT);
            hand_choose(hand, entry);
            assert_int_equal(app->depth, 2);
            hand_act(hand, ACTION_CANCEL, 0);
            assert_int_equal(app->depth, 1);
        }
    }
}

static void each_device_switches_every_view_and_pauses(void **state) {
    Window *window = window_battle(state, "1.....2", "Hero vs Frail", "");
    const Stage *stage = window_stage(window);
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        const Hand hand = hand_on(window, device);
        const bool is_on = !stage->shows_why;
        hand_act(hand, ACTION_WHY, 0);
        hand_act(hand, ACTION_THREAT, 0);
        hand_act(hand, ACTION_FORESIGHT, 0);
        assert_int_equal(stage->shows_why, is_on);
        assert_int_equal(stage->intent.wants_threats, is_on);
        assert_int_equal(stage->intent.wants_foresight, !is_on);
        hand_act(hand, ACTION_MENU, 0);
        assert_true(window_shows_dialog(window));
        hand_choose_nth(hand, 0);
        assert_false(window_shows_dialog(window));
    }
}

static void each_device_begins_the_campaign_and_changes_a_setting_in_it(void **state) {
    Window *window = window_title(state);
    App *app = &window->app;
    window_resize(window, DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2);
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        const Hand hand = hand_on(window, device);
        const int volume = app->preferences.music_volume;
        saga_begin(app, content_campaign(app->content, 0));
        app_frame(app, 0);
        hand_choose_nth(hand, 0); /* past the story */
        hand_act(hand, ACTION_MENU, 0);
        hand_choose_nth(hand, -3); /* above Leave and Quit */
        hand_choose_nth(hand, 1);  /* after Back */
        assert_int_equal(app->preferences.music_volume, volume + 1);
        app_pop_to(app, 1);
    }
}

static void choose_unit(Hand hand, UnitId id) {
    const Stage *stage = window_stage(hand.window);
    const Grid grid = stage->battle->grid;
    const Cell cell = battle_unit(stage->battle, id)->cell;
    if (hand.device == DEVICE_MOUSE) {
        window_click_tile(hand.window, grid_point(grid, cell).x, grid_point(grid, cell).y);
        return;
    }
    for (int steps = 0; stage->intent.cursor != cell; steps++) {
        assert_true(steps < grid.width + grid.height);
        hand_step(hand, vec_sub(tile_centre(grid, cell), tile_centre(grid, stage->intent.cursor)));
    }
    hand_act(hand, ACTION_CONFIRM, 0);
}

static void set_mana(Hand hand, UnitId sigil, int mana) {
    const Unit *unit = battle_unit(window_stage(hand.window)->battle, sigil);
    const Hotspots *hotspots = &hand.window->app.hotspots;
    for (int i = 0; i < hotspots->list.count && hand.device == DEVICE_MOUSE; i++) {
        const Hotspot *pip = &hotspots->list.items[i];
        if (pip->input.value == sigil && pip->input.step == mana_input(sigil, mana).step) {
            window_click(hand.window, box_centre(pip->box), SDL_BUTTON_LEFT);
        }
    }
    /* The first press empties a full sigil. */
    for (int i = 0; i <= mana && hand.device != DEVICE_MOUSE; i++) {
        choose_unit(hand, sigil);
    }
    assert_int_equal(unit->next_mana, mana);
}

static void each_device_moves_mana_mans_a_sigil_and_casts_from_it(void **state) {
    Window *window = *state;
    void *scene = window->scene;
    siege_stage(&scene, "Place Player Hero 2 1\nPlace Enemy Hero 10 2\n");
    window_resize(window, DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2);
    const UnitId evocation = siege_sigil(scene, SIDE_PLAYER, "Evocation");
    const UnitId target = siege_sigil(scene, SIDE_ENEMY, "Teleport");
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        window_play(window, "Stage");
        const Hand hand = hand_on(window, device);
        const Stage *stage = window_stage(window);
        const Battle *battle = stage->battle;
        const UnitId mage = battle_occupant(battle, grid_cell(battle->grid, (Point){2, 1}));
        const int slot = battle_unit_def(battle, mage)->ability_count;
        const int health = battle_unit(battle, target)->health;
        set_mana(hand, evocation, 2);
        choose_unit(hand, mage);
        choose_unit(hand, evocation);
        assert_int_equal(battle_unit(battle, mage)->mans, evocation);
        for (int i = 0; i <= slot && stage->intent.slot != slot; i++) {
            hand_act(hand, device == DEVICE_PAD ? ACTION_NEXT_ABILITY : ACTION_ABILITY,
                     device == DEVICE_PAD ? 0 : slot);
        }
        choose_unit(hand, target);
        assert_true(battle_unit(battle, target)->health < health);
        app_pop(&window->app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(each_device_opens_and_leaves_every_page_of_the_title),
        WINDOW_TEST(each_device_switches_every_view_and_pauses),
        WINDOW_TEST(each_device_begins_the_campaign_and_changes_a_setting_in_it),
        WINDOW_TEST(each_device_moves_mana_mans_a_sigil_and_casts_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
