/* Saves on disk: what is kept, and that no crash or failed write loses the last good one. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "gravesight/base/files.h"
#include "gravesight/base/random.h"
#include "gravesight/save/scribe.h"
#include "support/program.h"
#include "support/saved.h"

#define AUTOSAVE "autosaves/Battle.save"

typedef struct {
    Program *files;
    Scene *scene;
    const char *root;
    Save save; /* step 2 of game 1 */
    Slots slots;
    Text text;
} Desk;

static int set_up(void **state) {
    static const Layer DATA = {
        "data.txt", "Terrain\nName Dirt\nSymbol .\nCost Walk 1\nUnit\nName Man\nHealth 1\n"
                    "Battle\nName Duel\nMap\n..\nEnd\nPlace Player Man 0 0\n"
                    "Place Enemy Man 1 0\n"};
    Desk *desk = memory_alloc(1, sizeof *desk);
    void *files = NULL;
    void *scene = NULL;
    const int failed = program_setup(&files) | scene_setup(&scene);
    *desk = (Desk){files, scene, .root = program_path(files, "")};
    scene_load_layers(scene, &DATA, 1);
    desk->save = saved_battle(scene, "Duel");
    desk->save.stamp = (SaveStamp){.game = 1, .step = 2};
    *state = desk;
    return failed;
}

static int tear_down(void **state) {
    Desk *desk = *state;
    void *files = desk->files;
    void *scene = desk->scene;
    save_free(&desk->save);
    slots_free(&desk->slots);
    text_free(&desk->text);
    free(desk);
    return scene_teardown(&scene) | program_teardown(&files);
}

static bool autosave(Desk *desk, uint64_t game, int step) {
    desk->save.stamp = (SaveStamp){game, desk->save.stamp.time + 1, step};
    return shelf_autosave(desk->root, &desk->save, &desk->text);
}

/* "game.step" for each file, or "!" for one that cannot be opened. */
static const char *listing(Desk *desk, Shelf shelf) {
    slots_free(&desk->slots);
    shelf_list(desk->root, shelf, &desk->slots);
    text_clear(&desk->text);
    for (int i = 0; i < desk->slots.list.count; i++) {
        const Slot *slot = &desk->slots.list.items[i];
        text_append(&desk->text, "%s", i > 0 ? " " : "");
        if (slot->problem != NULL) {
            text_append(&desk->text, "!");
        } else {
            text_append(&desk->text, "%d.%d", (int)slot->label.stamp.game, slot->label.stamp.step);
        }
    }
    return text_string(&desk->text);
}

static void an_unfinished_game_is_set_aside_for_another_or_for_an_earlier_step(void **state) {
    Desk *desk = *state;
    assert_true(autosave(desk, 1, 1) && autosave(desk, 2, 8) && autosave(desk, 2, 9));
    assert_string_equal(listing(desk, SHELF_ASIDE), "");
    assert_true(autosave(desk, 3, 5));
    assert_string_equal(listing(desk, SHELF_ASIDE), "2.9");
    assert_true(autosave(desk, 3, 3) && autosave(desk, 3, 2));
    assert_string_equal(listing(desk, SHELF_ASIDE), "3.5 2.9");
    assert_string_equal(listing(desk, SHELF_AUTOSAVES), "3.2");
}

static void the_one_before_stands_in_for_a_damaged_or_missing_autosave(void **state) {
    Desk *desk = *state;
    assert_true(autosave(desk, 1, 2) && autosave(desk, 1, 3));
    assert_int_equal(truncate(program_path(desk->files, AUTOSAVE), 200), 0);
    assert_string_equal(listing(desk, SHELF_AUTOSAVES), "1.2 !");
    assert_true(desk->slots.list.items[0].is_previous);
    assert_string_equal(desk->slots.list.items[1].problem,
                        "it is damaged: its checksum does not match");
    assert_int_equal(remove(program_path(desk->files, AUTOSAVE)), 0);
    assert_string_equal(listing(desk, SHELF_AUTOSAVES), "1.2");
}

static void a_newer_autosave_is_kept_as_it_is_and_so_is_the_one_before(void **state) {
    static const char NEWER[] = "Save\n  Format 99\n\xFF whatever comes to be";
    Desk *desk = *state;
    assert_true(autosave(desk, 1, 2) && autosave(desk, 1, 3));
    program_write(desk->files, AUTOSAVE, NEWER);
    assert_true(autosave(desk, 2, 1));
    assert_string_equal(listing(desk, SHELF_ASIDE), "1.2 !");
    assert_contains(desk->slots.list.items[1].problem, "newer version of the game (format 99");
    assert_string_equal(program_read(desk->files, desk->slots.list.items[1].path), NEWER);
}

static void any_name_stays_a_name_in_its_own_folder(void **state) {
    static const char *const NAMES[] = {"../../up", ".", "a/b", "a%2Fb", "%s%n", "Поход №1 # <?>"};
    Desk *desk = *state;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Text path = {0};
        desk->save.stamp.time++;
        assert_true(save_store(shelf_path(desk->root, SHELF_SAVES, NAMES[i], &path), &desk->save,
                               &desk->text));
        assert_null(strchr(path.items + strlen(desk->root) + strlen("saves/"), '/'));
        listing(desk, SHELF_SAVES);
        assert_int_equal(desk->slots.list.count, i + 1);
        assert_string_equal(desk->slots.list.items[0].name, NAMES[i]);
        text_free(&path);
    }
}

static void only_the_oldest_unnamed_replays_go(void **state) {
    Desk *desk = *state;
    while (!battle_is_over(desk->save.battle)) {
        saved_play_turn(&desk->save);
    }
    assert_true(
        save_store(program_path(desk->files, "replays/Mine.replay"), &desk->save, &desk->text));
    program_write(desk->files, "recent-replays/odd.replay", "not one");
    for (uint64_t game = 1; game <= MAX_RECENT_REPLAYS + 2; game++) {
        assert_true(autosave(desk, game, 2));
    }
    assert_contains(listing(desk, SHELF_RECENT), " 4.2 3.2 !");
    assert_int_equal(desk->slots.list.count, MAX_RECENT_REPLAYS + 1);
    listing(desk, SHELF_REPLAYS);
    assert_string_equal(desk->slots.list.items[0].name, "Mine");
}

static void the_scribe_ends_on_the_newest_and_loses_no_other_game(void **state) {
    Desk *desk = *state;
    Scribe *scribe = scribe_new(shelf_autosave, desk->root);
    for (int i = 0; i < 200; i++) {
        desk->save.stamp = (SaveStamp){.game = 1 + (uint64_t)i / 100, .step = 1 + i % 100};
        scribe_post(scribe, &desk->save);
    }
    assert_true(scribe_finish(scribe, &desk->text));
    assert_string_equal(listing(desk, SHELF_AUTOSAVES), "2.100");
    assert_string_equal(listing(desk, SHELF_ASIDE), "1.100");
}

static void a_full_disk_is_reported_and_the_write_is_made_once_there_is_room(void **state) {
    Desk *desk = *state;
    assert_true(autosave(desk, 1, 2));
    Scribe *scribe = scribe_new(shelf_autosave, desk->root);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    desk->save.stamp.step = 3;
    scribe_post(scribe, &desk->save);
    scribe_flush(scribe);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(scribe_has_failed(scribe, &desk->text));
    assert_contains(text_string(&desk->text), "Battle.save: File too large");
    assert_string_equal(listing(desk, SHELF_AUTOSAVES), "1.2");
    assert_true(scribe_finish(scribe, &desk->text));
    assert_string_equal(listing(desk, SHELF_AUTOSAVES), "1.3");
}

static void a_read_only_folder_is_reported_and_keeps_its_save(void **state) {
    enum { NOBODY = 65534 };
    Desk *desk = *state;
    const char *folder = program_path(desk->files, "autosaves");
    assert_true(autosave(desk, 1, 2));
    chmod(desk->root, 0755);
    chmod(folder, 0555);
    chmod(program_path(desk->files, AUTOSAVE), 0644);
    /* Root may write anywhere, so for a moment this is somebody else. */
    const uid_t user = geteuid();
    if (user == 0 && seteuid(NOBODY) != 0) {
        skip();
    }
    const bool is_written = autosave(desk, 1, 3);
    assert_int_equal(seteuid(user), 0);
    chmod(folder, 0755);
    assert_false(is_written);
    assert_contains(text_string(&desk->text), "Battle.save: Permission denied");
    assert_string_equal(listing(desk, SHELF_AUTOSAVES), "1.2");
}

/* Tells the pipe each step that is on disk. */
_Noreturn static void save_for_ever(Desk *desk, int step, int pipe) {
    alarm(10);
    while (autosave(desk, 1, ++step) && write(pipe, &step, sizeof step) > 0) {
    }
    _exit(EXIT_FAILURE);
}

static void two_hundred_kills_never_lose_the_last_good_save(void **state) {
    Desk *desk = *state;
    Random random = random_from(1);
    int step = 2;
    for (int round = 0; round < 200; round++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            save_for_ever(desk, step, ends[1]);
        }
        close(ends[1]);
        /* After one write it is sure to be in the thick of the next. */
        assert_int_equal(read(ends[0], &step, sizeof step), sizeof step);
        nanosleep(&(struct timespec){.tv_nsec = 1000L * random_below(&random, 3000)}, NULL);
        int status = 0;
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status));
        while (read(ends[0], &step, sizeof step) > 0) {
        }
        close(ends[0]);
        Save save = saved_load(program_path(desk->files, AUTOSAVE));
        assert_in_range(save.stamp.step, step, step + 1);
        step = save.stamp.step;
        save_free(&save);
    }
}

#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(an_unfinished_game_is_set_aside_for_another_or_for_an_earlier_step),
        DESK_TEST(the_one_before_stands_in_for_a_damaged_or_missing_autosave),
        DESK_TEST(a_newer_autosave_is_kept_as_it_is_and_so_is_the_one_before),
        DESK_TEST(any_name_stays_a_name_in_its_own_folder),
        DESK_TEST(only_the_oldest_unnamed_replays_go),
        DESK_TEST(the_scribe_ends_on_the_newest_and_loses_no_other_game),
        DESK_TEST(a_full_disk_is_reported_and_the_write_is_made_once_there_is_room),
        DESK_TEST(a_read_only_folder_is_reported_and_keeps_its_save),
        DESK_TEST(two_hundred_kills_never_lose_the_last_good_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
