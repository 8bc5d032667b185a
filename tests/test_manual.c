/* The manual's examples, run as a reader would type them. */
#include "support/program.h"

/* The text of the next block that is fenced as `language`, or NULL. */
static char *next_block(Program *program, const char **next, const char *language) {
    Text fence = {0};
    const char *start = strstr(*next, text_set(&fence, "```%s\n", language));
    text_free(&fence);
    if (start == NULL) {
        return NULL;
    }
    start = strchr(start, '\n') + 1;
    *next = strstr(start, "```");
    return arena_string(&program->strings, start, (size_t)(*next - start));
}

/* Each block of data opens with a comment that names its file. */
static void save_files(Program *program, const char *page) {
    for (const char *block; (block = next_block(program, &page, "gravesight")) != NULL;) {
        const char *name = block + strlen("# ");
        program_write(program, arena_string(&program->strings, name, strcspn(name, "\n")), block);
    }
}

/* A console block is a command, and then lines from what it prints. */
static void run_console(Program *program, char *block) {
    const char *arguments = strtok(block + strlen("$ gravesight "), "\n");
    assert_int_equal(program_run(program, arguments, ""), 0);
    assert_string_equal(program->err, "");
    for (const char *line; (line = strtok(NULL, "\n")) != NULL;) {
        assert_contains(program->out, line);
    }
}

static void follow(Program *program, const char *files_page, const char *commands_page) {
    save_files(program, program_read(program, files_page));
    const char *page = program_read(program, commands_page);
    int commands = 0;
    for (char *block; (block = next_block(program, &page, "console")) != NULL; commands++) {
        run_console(program, block);
    }
    assert_true(commands > 0);
}

static void the_tutorials_commands_print_what_it_shows(void **state) {
    follow(*state, SOURCE_DIR "/docs/tutorial.md", SOURCE_DIR "/docs/tutorial.md");
}

static void the_data_pages_example_plays(void **state) {
    follow(*state, SOURCE_DIR "/docs/data.md", SOURCE_DIR "/docs/ghosts.md");
}

static void the_example_mod_is_clean_and_its_ghost_fights(void **state) {
    Program *program = *state;
    assert_int_equal(program_run(program, "check " SOURCE_DIR "/examples/moths", ""), 0);
    assert_string_equal(program->err, "");
    assert_int_equal(program_run(program, "run Lamplight --mod " SOURCE_DIR "/examples/moths", ""),
                     0);
    assert_contains(program->out, "uses Lure");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(the_data_pages_example_plays),
        PROGRAM_TEST(the_tutorials_commands_print_what_it_shows),
        PROGRAM_TEST(the_example_mod_is_clean_and_its_ghost_fights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
