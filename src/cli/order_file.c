#include "cli/order_file.h"

#include <string.h>

#include "gravesight/base/files.h"

void order_file_open(OrderFile *file, const char *path, Diagnostics *diagnostics) {
    *file = (OrderFile){.scanner.diagnostics = diagnostics, .next_line = {path, 1, 1}};
    if (path != NULL && strcmp(path, "-") == 0) {
        file->stream = stdin;
        file->next_line.file = "<stdin>";
    } else if (path != NULL) {
        file->stream = fopen(path, "rb");
        if (file->stream == NULL) {
            file_report_unreadable(path, diagnostics);
        }
    }
}

void order_file_close(OrderFile *file) {
    if (file->stream != NULL && file->stream != stdin) {
        fclose(file->stream);
    }
    file->stream = NULL;
    scanner_free(&file->scanner);
}

/* Returns the line's length, or -1 if there is none. */
static int read_line(OrderFile *file) {
    Diagnostics *diagnostics = file->scanner.diagnostics;
    int byte = getc(file->stream);
    if (byte == '\n' && file->follows_return) {
        byte = getc(file->stream);
    }
    int length = 0;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getc(file->stream)) {
        if (length == LONGEST_ORDER) {
            diagnostics_error(diagnostics, file->next_line,
                              "the line is longer than the limit of %d bytes", LONGEST_ORDER);
            return -1;
        }
        file->line[length++] = (char)byte;
    }
    if (ferror(file->stream) != 0) {
        file_report_unreadable(file->next_line.file, diagnostics);
        return -1;
    }
    file->follows_return = byte == '\r';
    return byte == EOF && length == 0 ? -1 : length;
}

bool order_file_next(OrderFile *file) {
    while (file->stream != NULL) {
        const int length = read_line(file);
        if (length < 0 || !scanner_open(&file->scanner, file->line, length, file->next_line)) {
            order_file_close(file);
            return false;
        }
        file->next_line.line++;
        if (scanner_next_keyword(&file->scanner)) {
            return true;
        }
    }
    return false;
}

const void *order_find(Scanner *scanner, const void *rows, int count, size_t row_size) {
    Guess guess = guess_start(text_string(&scanner->word));
    for (int i = 0; i < count; i++) {
        const void *row = (const char *)rows + (size_t)i * row_size;
        const char *name = *(const char *const *)row;
        if (scanner_word_is(scanner, name)) {
            return row;
        }
        guess_offer(&guess, name);
    }
    scanner_fail_unknown(scanner, "order", &guess);
    return NULL;
}
