/* The text in which settings are remembered. */
#include "game/kit/preferences.h"
#include "support/program.h"

/* Written by the first release. It must never be edited. */
#define FORMAT_1 SOURCE_DIR "/tests/settings/format-1.txt"

static Action action_of(const Preferences *preferences, SDL_Keycode key) {
    const int binding = keymap_find(&preferences->keymap, (SDL_Keysym){.sym = key});
    return binding != NO_BINDING ? BINDINGS[binding].action : ACTION_NONE;
}

static void assert_is_format_1(const char *path) {
    Diagnostics diagnostics = {0};
    Preferences preferences = preferences_read(path, &diagnostics);
    assert_int_equal(diagnostics.list.count, 0);
    assert_int_equal(preferences.music_volume, 3);
    assert_int_equal(preferences.effects_volume, 10);
    assert_true(preferences.is_muted && preferences.is_full_screen && preferences.reduces_motion);
    assert_int_equal(preferences.scale, 125);
    assert_int_equal(preferences.speed, 3);
    assert_string_equal(text_string(&preferences.difficulty_name), "Hard");
    assert_int_equal(action_of(&preferences, SDLK_KP_5), ACTION_CONFIRM);
    assert_int_equal(action_of(&preferences, SDLK_RETURN), ACTION_NONE);
    assert_int_equal(action_of(&preferences, SDLK_z), ACTION_END_TURN);
    assert_int_equal(action_of(&preferences, SDLK_SPACE), ACTION_UNDO);
    assert_int_equal(action_of(&preferences, 0xE9), ACTION_HINT);
    preferences_free(&preferences);
}

static void format_1_opens_and_survives_being_written_again(void **state) {
    Program *files = *state;
    assert_is_format_1(FORMAT_1);
    Diagnostics diagnostics = {0};
    Preferences preferences = preferences_read(FORMAT_1, &diagnostics);
    Text text = {0};
    preferences_write(&preferences, &text);
    program_write(files, "again", text_string(&text));
    assert_is_format_1(program_path(files, "again"));
    text_free(&text);
    preferences_free(&preferences);
}

static void assert_refused(Program *files, const char *text, size_t size, const char *message) {
    Diagnostics diagnostics = {0};
    program_write_bytes(files, "bad", text, size);
    const Preferences preferences = preferences_read(program_path(files, "bad"), &diagnostics);
    assert_true(diagnostics.errors > 0);
    assert_contains(diagnostics.list.items[0].message, message);
    assert_int_equal(preferences.music_volume, preferences_usual().music_volume);
    diagnostics_free(&diagnostics);
}

static void a_file_cut_off_anywhere_is_refused_whole(void **state) {
    const char *whole = program_read(*state, FORMAT_1);
    for (size_t size = 0; size < strlen(whole) - 1; size++) {
        assert_refused(*state, whole, size, "");
    }
}

static void a_damaged_or_newer_file_is_refused_with_the_reason(void **state) {
    static const char *const CASES[][2] = {
        {"Format 2\nMusic 1\nEnd", "from a newer Gravesight"},
        {"Music 1\nEnd", "does not start with its Format"},
        {"Format 1\nMusic 11\nEnd", "from 0 to 10"},
        {"Format 1\nMusic 1\nMusic 2\nEnd", "Music is given twice"},
        {"Format 1\nMusic 1\nSpeeed 2\nEnd", "did you mean 'Speed'"},
        {"Format 1\nMusic 1\nMute Perhaps\nEnd", "Off, On"},
        {"Format 1\nMusic 1\nKey Undo Escape\nEnd", "not a key that can be bound"},
        {"Format 1\nMusic 1\nKey Undo école\nEnd", "not a key that can be bound"},
        {"Format 1\nMusic 1\nKey Undo Q\nKey Redo Q\nEnd", "already the key for Undo"},
        {"Format 1\nMusic 1\nEnd\nSpeed 2", "more after End"},
        {"Format 1\nMusic 1\n\xFF\nEnd", "not UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(*state, CASES[i][0], strlen(CASES[i][0]), CASES[i][1]);
    }
}

static void after_any_rebinding_each_action_has_a_key_of_its_own(void **state) {
    (void)state;
    Keymap keymap = {0};
    for (int binding = 0; BINDINGS[binding].name != NULL; binding++) {
        const SDL_Keycode key = BINDINGS[binding * 7 % BINDING_COUNT].key;
        keymap_bind(&keymap, binding, key_can_be_bound(key) ? key : SDLK_q);
        for (int other = 0; BINDINGS[other].name != NULL; other++) {
            const SDL_Keysym pressed = {.sym = keymap_key(&keymap, other)};
            assert_int_equal(keymap_find(&keymap, pressed), other);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(format_1_opens_and_survives_being_written_again),
        PROGRAM_TEST(a_file_cut_off_anywhere_is_refused_whole),
        PROGRAM_TEST(a_damaged_or_newer_file_is_refused_with_the_reason),
        cmocka_unit_test(after_any_rebinding_each_action_has_a_key_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
