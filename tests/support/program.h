/* The fixture for tests of the built `gravesight`. It runs in a scratch folder of the test's own,
 * so files are named by short relative paths. It is also XDG_DATA_HOME, so the user's own folder is
 * "gravesight" inside it. */
#ifndef GRAVESIGHT_SUPPORT_PROGRAM_H
#define GRAVESIGHT_SUPPORT_PROGRAM_H

#include <stdio.h>
#include <sys/types.h>

#include "gravesight/base/text.h"
#include "support/testing.h"

typedef struct {
    char folder[32];
    const char *out; /* of the last run */
    const char *err;
    pid_t child;
    FILE *to_child;
    FILE *from_child;
    Arena strings;
} Program;

int program_setup(void **state);
int program_teardown(void **state);
#define PROGRAM_TEST(test) cmocka_unit_test_setup_teardown(test, program_setup, program_teardown)

/* These strings last as long as the fixture. */
const char *program_path(Program *program, const char *name);
/* `path` is absolute or in the scratch folder. */
const char *program_read(Program *program, const char *path);

/* Writes a file in the scratch folder, making any folders on the way. */
void program_write_bytes(Program *program, const char *name, const void *bytes, size_t size);
void program_write(Program *program, const char *name, const char *text);

/* Runs it to its end and returns its exit status. `arguments` are split at spaces. */
int program_run(Program *program, const char *arguments, const char *input);
/* The last run's output with each run of spaces made one, so that columns' widths do not matter. */
const char *program_table(Program *program);

/* A conversation through pipes. program_hear waits for one line, and is NULL at the end. */
void program_start(Program *program, const char *arguments);
void program_say(Program *program, const char *line);
const char *program_hear(Program *program);
/* Closes its input, gathers the rest of its output, and returns its exit status. */
int program_finish(Program *program);

#endif
