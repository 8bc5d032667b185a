/* Saves that released versions wrote. Never edit or replace one: add those of a new format. */
#include "gravesight/base/files.h"
#include "support/invariants.h"
#include "support/saved.h"

#define SAVES SOURCE_DIR "/tests/saves"

/* Nothing is lost if it is written again as it was. A new format must instead check, for each of
 * these, what its migration gives. */
static void assert_whole(const char *path, const Save *save) {
    Text stored = {0};
    Text written = {0};
    Text reason = {0};
    Diagnostics diagnostics = {0};
    assert_true(file_read(path, &stored, &diagnostics));
    assert_true(save_write(save, &written, &reason));
    if (strcmp(text_string(&written), text_string(&stored)) != 0) {
        fail_msg("%s is not written again as it was", path);
    }
    text_free(&written);
    text_free(&stored);
}

static void assert_plays_on(Save *save) {
    if (save->battle == NULL) {
        return;
    }
    assert_int_equal(replay_desync_turn(&save->replay, save->battle, NULL, NULL), 0);
    save->match.bots[SIDE_PLAYER] = (Bot){.kind = BOT_GREEDY};
    while (!battle_is_over(save->battle)) {
        saved_play_turn(save);
        assert_sound(save->battle);
    }
}

static void each_opens_whole_and_every_kind_is_among_them(void **state) {
    (void)state;
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    const Paths paths = files_list(SAVES, "", &arena, &diagnostics);
    unsigned kinds = 0;
    for (int i = 0; i < paths.count; i++) {
        Save save = saved_load(paths.items[i]);
        kinds |= 1U << save_kind(&save);
        assert_whole(paths.items[i], &save);
        assert_plays_on(&save);
        save_free(&save);
    }
    assert_int_equal(kinds, (2U << SAVE_CAMPAIGN) - 1);
    free((void *)paths.items);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_opens_whole_and_every_kind_is_among_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
