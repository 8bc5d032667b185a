/* Files that are saved while the game runs. */
#include <stdio.h>

#include "game/kit/art.h"
#include "game/war/room.h"
#include "window/hand.h"

#define MOD "gravesight/mods/yard/"

enum { PATIENCE_MS = 20000, NAP_MS = 10 };

static const char YARD[] = "AI\nName Habit\nPackage\nActions\n%s\n"
                           "Unit\nName Brawler\nLike Shambler\nArt units/brawler\nProfile Habit\n"
                           "Battle\nName Yard\nMap\n.........\nEnd\n"
                           "Place Player Ember 0 0\nPlace Enemy Brawler 8 0\n";
static const char CHASES[] = "GetNearest\nGetDestination\nMoveTo\nAttack";
static const char WAITS[] = "GetNearest";

static void write_yard(Window *window, const char *actions) {
    Text text = {0};
    program_write(window->files, MOD "yard.txt", text_set(&text, YARD, actions));
    text_free(&text);
}

/* Until the game has seen the files change, and come to rest. */
static void await_reload(Window *window) {
    const Lookout *lookout = &window->workshop.lookout;
    const Stamps before = lookout->told;
    for (int waited = 0; memcmp(&before, &lookout->told, sizeof before) == 0; waited += NAP_MS) {
        assert_true(waited < PATIENCE_MS);
        SDL_Delay(NAP_MS);
        app_frame(&window->app, 0);
    }
    window_settle(window);
}

static Window *launch_yard(void **state) {
    Window *window = *state;
    write_yard(window, CHASES);
    window_launch(window, "Yard");
    window_resize(window, DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2);
    window_settle(window);
    return window;
}

static bool foresees_a_walk(Window *window) {
    const Stage *stage = window_stage(window);
    return battle_unit(stage->outlook->forecast.battle, 2)->cell !=
           battle_unit(stage->battle, 2)->cell;
}

static void a_new_mind_shows_in_foresight_and_the_battle_stands_as_it_did(void **state) {
    Window *window = launch_yard(state);
    window_click_tile(window, 0, 0);
    window_click_tile(window, 3, 0);
    stage_end_turn(&window->app, window_stage(window));
    window_settle(window);
    const Unit ember = *battle_unit(window_stage(window)->battle, 1);
    const Cell ghost = battle_unit(window_stage(window)->battle, 2)->cell;
    window_click_tile(window, 3, 0);
    window_click_tile(window, 1, 0);
    window_key(window, SDLK_ESCAPE);
    window_settle(window);
    assert_true(foresees_a_walk(window));

    write_yard(window, WAITS);
    await_reload(window);
    const Battle *battle = window_stage(window)->battle;
    assert_false(foresees_a_walk(window));
    assert_int_equal(battle->turn, 2);
    assert_int_equal(battle_unit(battle, 1)->health, ember.health);
    assert_int_equal(battle_unit(battle, 1)->ap, ember.ap - 1);
    assert_int_equal(grid_point(battle->grid, battle_unit(battle, 1)->cell).x, 1);
    assert_int_equal(battle_unit(battle, 2)->cell, ghost);
}

static void a_broken_file_is_shown_and_the_last_good_data_plays_on(void **state) {
    Window *window = launch_yard(state);
    window->app.preferences.reduces_motion = true;
    window_settle(window);
    const uint64_t picture = window_picture(window);
    write_yard(window, "GetNearst");
    await_reload(window);
    assert_int_equal(window->workshop.problems.errors, 1);
    assert_int_not_equal(window_picture(window), picture);
    assert_true(foresees_a_walk(window));

    write_yard(window, WAITS);
    await_reload(window);
    assert_int_equal(window->workshop.problems.errors, 0);
    assert_false(foresees_a_walk(window));
}

static void data_that_was_broken_at_launch_opens_once_mended(void **state) {
    Window *window = *state;
    write_yard(window, "GetNearst");
    window_launch(window, "Yard");
    assert_null(app_find(&window->app, &STAGE_SCREEN));
    write_yard(window, CHASES);
    await_reload(window);
    assert_true(foresees_a_walk(window));
}

static void new_art_is_drawn(void **state) {
    Window *window = launch_yard(state);
    assert_false(art_exists(&window->app.canvas, "units/brawler"));
    program_write(window->files, MOD "gfx/units/brawler.svg",
                  "<svg width='8' height='8'><rect width='8' height='8' fill='#f00'/></svg>");
    await_reload(window);
    assert_true(art_exists(&window->app.canvas, "units/brawler"));
}

static void a_battle_that_is_deleted_plays_on_as_it_was(void **state) {
    Window *window = launch_yard(state);
    const uint64_t hash = battle_hash(window_stage(window)->battle);
    assert_int_equal(remove(program_path(window->files, MOD "yard.txt")), 0);
    await_reload(window);
    assert_int_equal(battle_hash(window_stage(window)->battle), hash);
    assert_true(foresees_a_walk(window));
}

static const War *war_on_screen(const App *app) {
    return ((const Room *)app_find(app, &ROOM_SCREEN))->war;
}

static void a_war_takes_new_rules_and_keeps_its_sites(void **state) {
    Window *window = *state;
    App *app = &window->app;
    window_launch(window, "RiverValley");
    window_resize(window, DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2);
    window_key(window, SDLK_SPACE);
    window_settle(window);
    const uint64_t hash = war_hash(war_on_screen(app));
    program_write(window->files, MOD "smite.txt", "WarSpell\nName Smite\nLike Smite\nMana 7\n");
    await_reload(window);
    const War *war = war_on_screen(app);
    const WarSpellDef *smite = content_find(war->content, KIND_WAR_SPELL, "Smite");
    assert_int_equal(smite->mana, 7);
    assert_int_equal(war_hash(war), hash);
}

static void a_war_takes_new_sites_before_its_first_order_or_when_restarted(void **state) {
    static const char FEUD[] =
        "War\nName Feud\nFaction Us Player\nFaction Them Plain\n"
        "Site Here Village Us 1 5 0 0\nSite There Village Them 1 5 400 0\n%s";
    Window *window = *state;
    App *app = &window->app;
    Text text = {0};
    program_write(window->files, MOD "feud.txt", text_set(&text, FEUD, ""));
    window_launch(window, "Feud");
    program_write(window->files, MOD "feud.txt",
                  text_set(&text, FEUD, "Site Far Shrine Wild 1 1 0 300\n"));
    await_reload(window);
    assert_int_equal(war_on_screen(app)->site_count, 3);

    window_key(window, SDLK_SPACE);
    program_write(window->files, MOD "feud.txt", text_set(&text, FEUD, ""));
    await_reload(window);
    assert_int_equal(war_on_screen(app)->site_count, 3);
    assert_contains(text_string(&window->workshop.news), "restart it");
    const Hand hand = hand_on(window, DEVICE_MOUSE);
    hand_act(hand, ACTION_MENU, 0);
    hand_choose_nth(hand, 1);
    assert_int_equal(war_on_screen(app)->site_count, 2);
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_new_mind_shows_in_foresight_and_the_battle_stands_as_it_did),
        WINDOW_TEST(a_broken_file_is_shown_and_the_last_good_data_plays_on),
        WINDOW_TEST(data_that_was_broken_at_launch_opens_once_mended),
        WINDOW_TEST(new_art_is_drawn),
        WINDOW_TEST(a_war_takes_new_sites_before_its_first_order_or_when_restarted),
        WINDOW_TEST(a_battle_that_is_deleted_plays_on_as_it_was),
        WINDOW_TEST(a_war_takes_new_rules_and_keeps_its_sites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
