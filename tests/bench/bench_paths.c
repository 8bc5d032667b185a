/* Times path queries beside libtcod's, and prints the table in docs/performance.md.
 *     [BENCH_SEED=N] bench_paths [MAP_FOLDER] */
#include <string.h>

#include "contest.h"
#include "gravesight/base/files.h"
#include "mean.h"

enum { BOARDS_PER_ROW = 10 };

static const Point SIZES[] = {{16, 9}, {24, 16}, {32, 32}, {64, 64}, {128, 128}, {256, 256}};

typedef struct {
    Random random;
    Score row[CONTEST_COUNT];
    GeometricMean speedups[CONTEST_COUNT];
    int mismatches;
} Table;

static void print_heading(void) {
    printf("| Map |");
    for (Contest contest = 0; contest < CONTEST_COUNT; contest++) {
        printf(" %s, µs | libtcod, µs | Ratio |", contest_name(contest));
    }
    printf("\n|---|");
    for (Contest contest = 0; contest < CONTEST_COUNT; contest++) {
        printf("--:|--:|--:|");
    }
    printf("\n");
}

static void measure(Table *table, Board *board) {
    board_deploy(board, &table->random);
    for (Contest contest = 0; contest < CONTEST_COUNT; contest++) {
        contest_run(contest, board, &table->random, &table->row[contest]);
    }
}

static void finish_row(Table *table) {
    for (Contest contest = 0; contest < CONTEST_COUNT; contest++) {
        const Score score = table->row[contest];
        const double speedup = score.peer_seconds / score.our_seconds;
        printf(" %.2f | %.2f | %.1f× |", score.our_seconds * 1e6 / score.queries,
               score.peer_seconds * 1e6 / score.queries, speedup);
        mean_add(&table->speedups[contest], speedup);
        table->mismatches += score.mismatches;
        table->row[contest] = (Score){0};
    }
    printf("\n");
}

static void add_generated_row(Table *table, Point size) {
    for (int i = 0; i < BOARDS_PER_ROW; i++) {
        Board board = board_generate(size.x, size.y, &table->random);
        measure(table, &board);
        board_free(&board);
    }
    printf("| generated %d × %d |", size.x, size.y);
    finish_row(table);
}

static void add_file_row(Table *table, const char *path, Diagnostics *diagnostics) {
    Board board;
    if (!board_load(&board, path, diagnostics)) {
        return;
    }
    for (int i = 0; i < BOARDS_PER_ROW; i++) {
        measure(table, &board);
    }
    board_free(&board);
    const char *slash = strrchr(path, '/');
    printf("| %s |", slash != NULL ? slash + 1 : path);
    finish_row(table);
}

/* Of the rows since the last means. */
static void finish_means(Table *table, const char *name) {
    printf("| **%s** |", name);
    for (Contest contest = 0; contest < CONTEST_COUNT; contest++) {
        printf(" | | **%.1f×** |", mean_value(table->speedups[contest]));
        table->speedups[contest] = (GeometricMean){0};
    }
    printf("\n");
}

int main(int argc, char **argv) {
    if (argc > 2) {
        fputs("usage: [BENCH_SEED=N] bench_paths [MAP_FOLDER]\n", stderr);
        return EXIT_FAILURE;
    }
    const char *seed = getenv("BENCH_SEED");
    Table table = {.random = random_from(seed != NULL ? strtoull(seed, NULL, 10) : 1)};
    Diagnostics diagnostics = {0};
    Arena arena = {0};
    const Paths files = argc == 2 ? files_list(argv[1], ".map", &arena, &diagnostics) : (Paths){0};

    print_heading();
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        add_generated_row(&table, SIZES[i]);
    }
    finish_means(&table, "Mixed costs");
    for (int i = 0; i < files.count; i++) {
        add_file_row(&table, files.items[i], &diagnostics);
    }
    if (files.count > 0) {
        finish_means(&table, "Even costs");
    }
    printf("\nAnswers that differ from libtcod's: %d\n", table.mismatches);
    diagnostics_print(&diagnostics, stderr);

    const bool is_sound = table.mismatches == 0 && diagnostics.errors == 0;
    free((void *)files.items);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
