#include "board.h"

#include <string.h>

#include "gravesight/base/files.h"
#include "gravesight/base/numbers.h"

enum { PLAYER = 1, ENEMY = 2, SIDE_BITS = 2 };
enum { WALL, PLAIN, FOREST, HILL, MARSH };
enum { TILES_PER_UNIT = 24, MAX_ARMY = 40 };

/* Each terrain when empty, under a friend, under a foe and under both. */
static const uint8_t COSTS[] = {0, 0, 0, 0, 1, 1, 0, 0, 2, 2, 0, 0, 3, 3, 0, 0, 4, 4, 0, 0};
static const int PERCENT[] = {[WALL] = 10, [PLAIN] = 55, [FOREST] = 20, [HILL] = 10, [MARSH] = 5};

static Board board_of_walls(int width, int height) {
    const Grid grid = grid_make(width, height);
    return (Board){grid, memory_alloc((size_t)grid_cell_count(grid), sizeof(uint16_t))};
}

static void set_terrain(Board *board, Point point, int terrain) {
    board->tiles[grid_cell(board->grid, point)] = (uint16_t)(terrain << SIDE_BITS);
}

static int pick_terrain(Random *random) {
    int terrain = WALL;
    for (int roll = random_below(random, 100); roll >= PERCENT[terrain]; terrain++) {
        roll -= PERCENT[terrain];
    }
    return terrain;
}

static int count_open(const Board *board) {
    int count = 0;
    for (Cell cell = 0; cell < grid_cell_count(board->grid); cell++) {
        count += COSTS[board->tiles[cell]] != 0;
    }
    return count;
}

Board board_generate(int width, int height, Random *random) {
    Board board = board_of_walls(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            set_terrain(&board, (Point){x, y}, pick_terrain(random));
        }
    }
    return board;
}

/* The number after `key`, or 0 unless it can be the side of a grid. */
static int parse_side(const char *text, const char *key) {
    const char *found = strstr(text, key);
    const long side = found != NULL ? strtol(found + strlen(key), NULL, 10) : 0;
    return side > 0 && side <= GRID_MAX_SIDE ? (int)side : 0;
}

static bool parse_board(Board *board, const char *text) {
    *board = board_of_walls(parse_side(text, "\nwidth"), parse_side(text, "\nheight"));
    const char *row = strstr(text, "\nmap");
    for (int y = 0; y < board->grid.height; y++) {
        row = row != NULL ? strchr(row + 1, '\n') : NULL;
        if (row == NULL || strcspn(row + 1, "\r\n") != (size_t)board->grid.width) {
            return false;
        }
        for (int x = 0; x < board->grid.width; x++) {
            set_terrain(board, (Point){x, y}, strchr(".GS", row[1 + x]) != NULL ? PLAIN : WALL);
        }
    }
    return count_open(board) > 0;
}

bool board_load(Board *board, const char *path, Diagnostics *diagnostics) {
    Text text = {0};
    bool is_loaded = file_read(path, &text, diagnostics);
    if (is_loaded && !parse_board(board, text_string(&text))) {
        diagnostics_error(diagnostics, (Source){.file = path},
                          "expected a Moving AI map with open ground, at most %d tiles a side",
                          GRID_MAX_SIDE);
        board_free(board);
        is_loaded = false;
    }
    text_free(&text);
    return is_loaded;
}

void board_free(Board *board) {
    free(board->tiles);
    board->tiles = NULL;
}

void board_deploy(Board *board, Random *random) {
    for (Cell cell = 0; cell < grid_cell_count(board->grid); cell++) {
        board->tiles[cell] &= (uint16_t) ~(PLAYER | ENEMY);
    }
    const int army = min_int(count_open(board) / TILES_PER_UNIT, MAX_ARMY);
    for (int placed = 0; placed < 2 * army;) {
        uint16_t *tile = &board->tiles[board_pick_open(board, random)];
        if ((*tile & PLAYER) == 0) {
            *tile |= placed++ < army ? PLAYER : ENEMY;
        }
    }
}

CostMap board_cost_map(const Board *board) {
    return (CostMap){board->grid, board->tiles, COSTS};
}

Cell board_pick_open(const Board *board, Random *random) {
    Cell cell = NO_CELL;
    while (COSTS[board->tiles[cell]] == 0) {
        cell = random_below(random, grid_cell_count(board->grid));
    }
    return cell;
}
