/* The war screen, played by mouse, keys and pad. */
#include "game/menus/menus.h"
#include "game/war/sizing.h"
#include "game/war/views.h"
#include "window/window.h"

enum { REAR, HOME, POST, FORT, KEEP };

static const char ROW[] = "War\nName Row\nFaction Us Player\nFaction Them Plain\nStock Us 25 500\n"
                          "Site Rear Apiary Us 1 6 0 0\nSite Home Village Us 1 21 1 0\n"
                          "Site Post Shrine Us 1 2 2 0\nSite Fort Village Them 1 9 3 0\n"
                          "Site Keep Village Them 1 4 1 1\n"
                          "Road Rear Home\nRoad Home Post\nRoad Post Fort\nRoad Home Keep\n";

static Room *top_room(Window *window) {
    const Screen *top = &window->app.screens[window->app.depth - 1];
    assert_ptr_equal(top->type, &ROOM_SCREEN);
    return top->state;
}

static Room *open_war(Window *window, const WarDef *def) {
    window->app.content = window->scene->content;
    room_open(&window->app, &(Feud){*def, 1, war_seats(def)});
    app_frame(&window->app, 1);
    return top_room(window);
}

static Room *open_record(Window *window, const char *text) {
    scene_load(window->scene, text);
    return open_war(window, content_find(window->scene->content, KIND_WAR, "Row"));
}

static void click(Window *window, SiteId id) {
    window_click(window, chart_spot(top_room(window), id), SDL_BUTTON_LEFT);
}

static void assert_victory(Window *window) {
    window_settle(window);
    assert_true(window_shows_dialog(window));
    assert_contains(SDL_GetWindowTitle(window->app.window), "Victory");
}

static void the_mouse_alone_wins_at_another_window_size(void **state) {
    Window *window = *state;
    window_resize(window, 900, 700);
    const Room *room = open_record(window, ROW);
    window_drag(window, chart_spot(room, HOME), chart_spot(room, KEEP));
    const Box slider = sizing_slider_box(&window->app.canvas);
    window_drag(window, box_centre(slider), (Vec){slider.x + slider.w * 0.75F, slider.y});
    window_press(window, ACTION_CONFIRM, 0);
    assert_int_equal(room->war->sites[KEEP].army, 11);
    window_press(window, ACTION_ABILITY, 2);
    click(window, FORT);
    assert_victory(window);
}

static void keys_alone_win(void **state) {
    static const SDL_Keycode KEYS[] = {SDLK_TAB,    SDLK_TAB, SDLK_DOWN,  SDLK_RETURN, SDLK_LEFT,
                                       SDLK_RETURN, SDLK_3,   SDLK_RIGHT, SDLK_RIGHT,  SDLK_RETURN};
    Window *window = *state;
    const Room *room = open_record(window, ROW);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        window_key(window, KEYS[i]);
    }
    assert_int_equal(room->war->sites[KEEP].army, 15);
    assert_victory(window);
}

#define PAD(button) SDL_CONTROLLER_BUTTON_##button

static void a_pad_alone_upgrades_marches_and_casts(void **state) {
    static const SDL_GameControllerButton BUTTONS[] = {PAD(RIGHTSHOULDER),
                                                       PAD(X),
                                                       PAD(X),
                                                       PAD(X),
                                                       PAD(X),
                                                       PAD(A),
                                                       PAD(DPAD_RIGHT),
                                                       PAD(A),
                                                       PAD(DPAD_DOWN),
                                                       PAD(A),
                                                       PAD(DPAD_DOWN),
                                                       PAD(A),
                                                       PAD(X),
                                                       PAD(X),
                                                       PAD(X),
                                                       PAD(DPAD_RIGHT),
                                                       PAD(DPAD_RIGHT),
                                                       PAD(A)};
    Window *window = *state;
    const Room *room = open_record(window, ROW);
    const int device = window_plug_in(window);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        window_tap(window, device, BUTTONS[i]);
    }
    assert_int_equal(room->war->sites[REAR].level, 2);
    assert_int_equal(room->war->sites[KEEP].army, 6);
    assert_victory(window);
}

static void the_preview_is_what_then_happens_and_the_picture_follows(void **state) {
    Window *window = *state;
    const Room *room = open_record(window, ROW);
    click(window, HOME);
    window_point(window, chart_spot(room, KEEP));
    const uint64_t after = war_hash(room->prospect.after);
    const uint64_t future = war_hash(room->prospect.future);
    click(window, KEEP);
    click(window, KEEP);
    assert_int_equal(war_hash(room->war), after);
    window_key(window, SDLK_SPACE);
    assert_int_equal(war_hash(room->war), future);
    assert_int_equal(room->pageant->shown->sites[POST].owner, 1);
    assert_true(window_settle(window) > 1);
    assert_int_equal(room->pageant->shown->sites[POST].owner, 2);
}

static void undo_reaches_the_start_of_the_turn_and_skipping_ends_no_turn(void **state) {
    Window *window = *state;
    const Room *room = open_record(window, ROW);
    const uint64_t start = war_hash(room->war);
    click(window, REAR);
    window_key(window, SDLK_4);
    window_key(window, SDLK_t);
    window_key(window, SDLK_z);
    assert_int_not_equal(war_hash(room->war), start);
    window_key(window, SDLK_z);
    assert_int_equal(war_hash(room->pageant->shown), start);
    window_key(window, SDLK_SPACE);
    assert_false(room_takes_orders(room));
    window_key(window, SDLK_SPACE);
    assert_true(room_takes_orders(room));
    assert_int_equal(room->war->turn, 2);
}

static void dragging_to_a_far_site_gives_a_standing_order(void **state) {
    Window *window = *state;
    const Room *room = open_record(window, ROW);
    window_drag(window, chart_spot(room, REAR), chart_spot(room, POST));
    assert_int_equal(room->war->sites[REAR].rally, HOME);
    window_key(window, SDLK_SPACE);
    assert_int_equal(room->war->sites[REAR].army, 1);
    assert_int_equal(room->war->sites[POST].army, 23);
}

static void a_lost_war_ends_in_defeat_though_rivals_fight_on(void **state) {
    Window *window = *state;
    open_record(window, "War\nName Row\nFaction A Plain\nFaction Us Player\nFaction B Plain\nSite "
                        "X Village A 1 9 0 0\n"
                        "Site Y Village Us 1 1 0 0\nSite Z Village B 1 50 0 0\nRoad X Y\n");
    window_settle(window);
    assert_true(window_shows_dialog(window));
    assert_contains(SDL_GetWindowTitle(window->app.window), "Defeat");
}

static void the_set_up_page_starts_a_generated_war_that_scrolls_and_restarts(void **state) {
    static const SDL_Keycode KEYS[] = {SDLK_LEFT, SDLK_DOWN, SDLK_LEFT,  SDLK_LEFT,
                                       SDLK_UP,   SDLK_UP,   SDLK_RETURN};
    Window *window = window_title(state);
    muster_open_war(&window->app);
    app_frame(&window->app, 1);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        window_key(window, KEYS[i]);
    }
    const Room *room = top_room(window);
    const uint64_t start = war_hash(room->war);
    assert_int_equal(room->war->standing, 8);
    const float zoom = room->camera.zoom;
    window_key(window, SDLK_EQUALS);
    assert_true(room->camera.zoom > zoom && camera_scrolls(&room->camera));
    window_key(window, SDLK_SPACE);
    window_key(window, SDLK_ESCAPE);
    window_key(window, SDLK_DOWN);
    window_key(window, SDLK_RETURN);
    assert_int_equal(war_hash(top_room(window)->war), start);
}

static void arrow_keys_reach_every_site_of_every_shipped_map(void **state) {
    Window *window = *state;
    scene_load_shipped(window->scene);
    const Content *content = window->scene->content;
    const int count = content_count(content, KIND_WAR);
    for (int i = 0; i < count * 10; i++) {
        Arena arena = {0};
        const WarDef *def = war_def_draw(content_war(content, i % count), (uint64_t)i, &arena);
        Atlas atlas = atlas_new(def);
        bool *reached = arena_alloc(&arena, (size_t)def->site_count, sizeof *reached);
        reached[i % def->site_count] = true;
        for (int step = 0; step < 4 * def->site_count * 12; step++) {
            const SiteId from = step / 4 % def->site_count;
            reached[atlas_site_toward(&atlas, from, input_direction(step % 4))] |= reached[from];
        }
        assert_null(memchr(reached, false, (size_t)def->site_count));
        atlas_free(&atlas);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_mouse_alone_wins_at_another_window_size),
        WINDOW_TEST(keys_alone_win),
        WINDOW_TEST(a_pad_alone_upgrades_marches_and_casts),
        WINDOW_TEST(the_preview_is_what_then_happens_and_the_picture_follows),
        WINDOW_TEST(undo_reaches_the_start_of_the_turn_and_skipping_ends_no_turn),
        WINDOW_TEST(dragging_to_a_far_site_gives_a_standing_order),
        WINDOW_TEST(a_lost_war_ends_in_defeat_though_rivals_fight_on),
        WINDOW_TEST(the_set_up_page_starts_a_generated_war_that_scrolls_and_restarts),
        WINDOW_TEST(arrow_keys_reach_every_site_of_every_shipped_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
