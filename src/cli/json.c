#include "cli/json.h"

#include <inttypes.h>
#include <utf8proc.h>

enum { DIGITS = 24 };

cJSON *json_event(const char *name) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "event", name);
    return object;
}

const char *json_winner(Outcome outcome) {
    if (outcome != OUTCOME_PLAYER_WON && outcome != OUTCOME_ENEMY_WON) {
        return NULL;
    }
    return SIDE_NAMES[outcome == OUTCOME_PLAYER_WON ? SIDE_PLAYER : SIDE_ENEMY];
}

cJSON *json_cell(Grid grid, Cell cell) {
    const Point point = grid_point(grid, cell);
    return cJSON_CreateIntArray((const int[]){point.x, point.y}, 2);
}

cJSON *json_cells(Grid grid, const Cell *cells, int count) {
    cJSON *array = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(array, json_cell(grid, cells[i]));
    }
    return array;
}

void json_add_seed(cJSON *object, uint64_t seed) {
    char digits[DIGITS];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    cJSON_AddRawToObject(object, "seed", digits);
}

void json_add_result(cJSON *object, const char *winner, int turns, uint64_t hash) {
    if (winner != NULL) {
        cJSON_AddStringToObject(object, "winner", winner);
    } else {
        cJSON_AddNullToObject(object, "winner");
    }
    char digits[DIGITS];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    cJSON_AddNumberToObject(object, "turns", turns);
    cJSON_AddStringToObject(object, "hash", digits);
}

/* JSON must be UTF-8, and a file's name need not be. */
static void mask_stray_bytes(char *text) {
    while (*text != '\0') {
        int32_t character = 0;
        const utf8proc_ssize_t length = utf8proc_iterate((utf8proc_uint8_t *)text, -1, &character);
        if (length < 1) {
            *text = '?';
        } else {
            text += length;
        }
    }
}

void json_print(cJSON *object) {
    char *line = cJSON_PrintUnformatted(object);
    mask_stray_bytes(line);
    puts(line);
    cJSON_free(line);
    cJSON_Delete(object);
}
