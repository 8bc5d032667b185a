#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gravesight/base/files.h"
#include "gravesight/base/storage.h"
#include "support/program.h"

/* Returns the reason for a failure, or "". */
static const char *store(Program *program, const char *name, const char *text, const char *kept) {
    Text reason = {0};
    const bool is_done = storage_write(program_path(program, name), text, strlen(text),
                                       kept != NULL ? program_path(program, kept) : NULL, &reason);
    assert_int_equal(is_done, reason.count == 0);
    const char *copy = arena_string(&program->strings, text_string(&reason), (size_t)reason.count);
    text_free(&reason);
    return copy;
}

static void the_users_folder_follows_xdg_then_home(void **state) {
    (void)state;
    Text path = {0};
    setenv("HOME", "/home/zoë", 1);
    setenv("XDG_DATA_HOME", "/данные", 1);
    assert_true(storage_path("a.txt", &path));
    assert_string_equal(path.items, "/данные/gravesight/a.txt");
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_true(storage_path("a.txt", &path));
    assert_string_equal(path.items, "/home/zoë/.local/share/gravesight/a.txt");
    unsetenv("XDG_DATA_HOME");
    unsetenv("HOME");
    assert_false(storage_path("a.txt", &path));
    text_free(&path);
}

static void a_write_makes_its_folders_and_keeps_the_file_before(void **state) {
    Program *program = *state;
    assert_string_equal(store(program, "дом/é/a", "one", "дом/é/b"), "");
    assert_false(file_exists(program_path(program, "дом/é/b")));
    assert_string_equal(store(program, "дом/é/a", "two", "дом/é/b"), "");
    assert_string_equal(store(program, "дом/é/a", "three", "дом/é/b"), "");
    assert_string_equal(store(program, "дом/é/a", "four", NULL), "");
    assert_string_equal(program_read(program, "дом/é/a"), "four");
    assert_string_equal(program_read(program, "дом/é/b"), "two");
    assert_false(file_exists(program_path(program, "дом/é/a.draft")));
}

static void a_write_that_runs_out_of_room_loses_nothing(void **state) {
    Program *program = *state;
    program_write(program, "a", "good");
    program_write(program, "b", "older");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    const char *reason = store(program, "a", "more than there is room for", "b");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(reason, "/a: File too large");
    assert_string_equal(program_read(program, "a"), "good");
    assert_string_equal(program_read(program, "b"), "older");
    assert_false(file_exists(program_path(program, "a.draft")));
}

static void a_file_in_place_of_the_folder_is_reported(void **state) {
    Program *program = *state;
    program_write(program, "a", "good");
    assert_contains(store(program, "a/b/c", "new", NULL), "/a/b/c: Not a directory");
}

static void a_read_only_folder_is_reported(void **state) {
    Program *program = *state;
    if (geteuid() == 0) {
        skip(); /* root writes anywhere */
    }
    program_write(program, "locked/a", "good");
    chmod(program_path(program, "locked"), S_IRUSR | S_IXUSR);
    const char *reason = store(program, "locked/a", "new", "locked/b");
    chmod(program_path(program, "locked"), S_IRWXU);
    assert_contains(reason, "Permission denied");
    assert_string_equal(program_read(program, "locked/a"), "good");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_users_folder_follows_xdg_then_home),
        PROGRAM_TEST(a_write_makes_its_folders_and_keeps_the_file_before),
        PROGRAM_TEST(a_write_that_runs_out_of_room_loses_nothing),
        PROGRAM_TEST(a_file_in_place_of_the_folder_is_reported),
        PROGRAM_TEST(a_read_only_folder_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
