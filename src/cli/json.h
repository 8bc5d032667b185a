/* The few shapes of JSON that several subcommands print. */
#ifndef GRAVESIGHT_CLI_JSON_H
#define GRAVESIGHT_CLI_JSON_H

#include <cJSON.h>

#include "gravesight/battle/battle.h"

/* {"event": name} */
cJSON *json_event(const char *name);

/* The name of the side that won, or NULL. */
const char *json_winner(Outcome outcome);

/* [x, y] */
cJSON *json_cell(Grid grid, Cell cell);
cJSON *json_cells(Grid grid, const Cell *cells, int count);

/* With all its digits, which a double would lose. */
void json_add_seed(cJSON *object, uint64_t seed);
/* "winner", which may be NULL, "turns" and "hash". */
void json_add_result(cJSON *object, const char *winner, int turns, uint64_t hash);

/* Prints the object on a line of its own, and frees it. */
void json_print(cJSON *object);

#endif
