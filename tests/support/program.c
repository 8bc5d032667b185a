#include "support/program.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 32, PATIENCE_SECONDS = 60 };

int program_setup(void **state) {
    Program *program = memory_alloc(1, sizeof *program);
    *program = (Program){.folder = "/tmp/gravesight-XXXXXX"};
    *state = program;
    return mkdtemp(program->folder) == NULL || setenv("XDG_DATA_HOME", program->folder, 1) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int program_teardown(void **state) {
    Program *program = *state;
    const int failed = nftw(program->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    arena_free(&program->strings);
    free(program);
    return failed;
}

static char *keep(Program *program, Text *text) {
    char *kept = arena_string(&program->strings, text_string(text), (size_t)text->count);
    text_free(text);
    return kept;
}

const char *program_path(Program *program, const char *name) {
    Text path = {0};
    text_append(&path, "%s/%s", program->folder, name);
    return keep(program, &path);
}

static const char *read_to_end(Program *program, FILE *stream) {
    assert_non_null(stream);
    Text text = {0};
    char block[BUFSIZ];
    for (size_t size = 0; (size = fread(block, 1, sizeof block, stream)) > 0;) {
        text_append(&text, "%.*s", (int)size, block);
    }
    assert_int_equal(fclose(stream), 0);
    return keep(program, &text);
}

const char *program_read(Program *program, const char *path) {
    return read_to_end(program, fopen(path[0] == '/' ? path : program_path(program, path), "rb"));
}

void program_write_bytes(Program *program, const char *name, const void *bytes, size_t size) {
    for (const char *slash = strchr(name, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        const char *folder = arena_string(&program->strings, name, (size_t)(slash - name));
        mkdir(program_path(program, folder), S_IRWXU);
    }
    FILE *file = fopen(program_path(program, name), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void program_write(Program *program, const char *name, const char *text) {
    program_write_bytes(program, name, text, strlen(text));
}

/* Takes over `input`, a file descriptor. */
static void spawn(Program *program, const char *arguments, int input) {
    Text line = {0};
    text_append(&line, "gravesight %s", arguments);
    char *words[MAX_ARGUMENTS + 1] = {strtok(keep(program, &line), " ")};
    for (int i = 1; i < MAX_ARGUMENTS && words[i - 1] != NULL; i++) {
        words[i] = strtok(NULL, " ");
    }
    int output[2];
    assert_int_equal(pipe(output), 0);
    program->child = fork();
    assert_true(program->child >= 0);
    if (program->child == 0) {
        dup2(input, STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(creat(program_path(program, ".stderr"), S_IRUSR | S_IWUSR), STDERR_FILENO);
        /* The alarm outlives exec, so a program that hangs fails its test. */
        alarm(PATIENCE_SECONDS);
        if (chdir(program->folder) == 0) {
            execv(BUILD_DIR "/gravesight", words);
        }
        _exit(127);
    }
    close(input);
    close(output[1]);
    program->from_child = fdopen(output[0], "r");
}

int program_run(Program *program, const char *arguments, const char *input) {
    program_write(program, ".stdin", input);
    spawn(program, arguments, open(program_path(program, ".stdin"), O_RDONLY));
    return program_finish(program);
}

void program_start(Program *program, const char *arguments) {
    int input[2];
    assert_int_equal(pipe(input), 0);
    fcntl(input[1], F_SETFD, FD_CLOEXEC);
    spawn(program, arguments, input[0]);
    program->to_child = fdopen(input[1], "w");
}

void program_say(Program *program, const char *line) {
    assert_true(fprintf(program->to_child, "%s\n", line) > 0);
    assert_int_equal(fflush(program->to_child), 0);
}

const char *program_hear(Program *program) {
    char *line = NULL;
    size_t room = 0;
    const ssize_t length = getline(&line, &room, program->from_child);
    const char *kept = length > 0 ? arena_string(&program->strings, line, (size_t)length) : NULL;
    free(line);
    return kept;
}

int program_finish(Program *program) {
    if (program->to_child != NULL) {
        assert_int_equal(fclose(program->to_child), 0);
        program->to_child = NULL;
    }
    program->out = read_to_end(program, program->from_child);
    int status = 0;
    assert_int_equal(waitpid(program->child, &status, 0), program->child);
    program->err = program_read(program, ".stderr");
    /* A sanitizer exits with 1, as bad data does. */
    assert_lacks(program->err, "Sanitizer");
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

const char *program_table(Program *program) {
    const char *from = program->out;
    char *table = arena_alloc(&program->strings, strlen(from) + 1, 1);
    for (char *to = table; *from != '\0'; from++) {
        if (from[0] != ' ' || from[1] != ' ') {
            *to++ = *from;
        }
    }
    return table;
}
