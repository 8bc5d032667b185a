/* The few shapes of JSON that several subcommands print. */
#ifndef GRAVESIGHT_CLI_JSON_H
#define GRAVESIGHT_CLI_JSON_H

#include <cJSON.h>

#include "gravesight/battle/battle.h"

/* [x, y] */
cJSON *json_cell(Grid grid, Cell cell);
cJSON *json_cells(Grid grid, const Cell *cells, int count);

/* With all its digits, which a double would lose. */
void json_add_seed(cJSON *object, uint64_t seed);
/* "winner", "turns" and "hash". */
void json_add_result(cJSON *object, Outcome outcome, int turns, uint64_t hash);

/* Prints the object on a line of its own, and frees it. */
void json_print(cJSON *object);

#endif
