/* Reads orders a line at a time and never ahead, so that a program can play through a pipe. */
#ifndef GRAVESIGHT_CLI_ORDER_FILE_H
#define GRAVESIGHT_CLI_ORDER_FILE_H

#include "gravesight/content/scanner.h"

enum { LONGEST_ORDER = 4096 };

typedef struct {
    FILE *stream; /* NULL once the orders have run out */
    Source next_line;
    Scanner scanner;
    bool follows_return;
    char line[LONGEST_ORDER];
} OrderFile;

/* `path` is a file, "-" for standard input, or NULL for no orders. Problems go to `diagnostics`. */
void order_file_open(OrderFile *file, const char *path, Diagnostics *diagnostics);
void order_file_close(OrderFile *file);

/* Has the scanner read the next order's keyword. False at the end, or after a problem. */
bool order_file_next(OrderFile *file);

/* The row that is named by the keyword just read, or NULL after reporting that there is none. Each
 * row of the table starts with its name. */
const void *order_find(Scanner *scanner, const void *rows, int count, size_t row_size);

#endif
