/* The AI's working memory. It holds nothing that affects a decision, so one mind serves any number
 * of battles and copies of battles that share a grid size and their content. One for each thread.
 */
#ifndef GRAVESIGHT_AI_MIND_H
#define GRAVESIGHT_AI_MIND_H

#include "gravesight/battle/movement.h"

enum { CACHED_FIELDS = 32 };

typedef struct {
    Flood flood; /* made when first needed */
    uint64_t key;
    uint64_t errand;
    int limit;
} CachedField;

/* A tile that a unit can stop on, and how many moves that takes. */
typedef struct {
    Cell cell;
    int moves;
} Stand;

typedef ARRAY(Stand) Stands;

typedef struct {
    Pathfinder *pathfinder;
    Flood flood;     /* for any one function's use */
    Cell *cells;     /* the same: room for every cell */
    uint16_t *tiles; /* the same: a tile plane to try changes on */
    ARRAY(Cell) goals;
    Stands stands;
    Stands threat_stands;
    CachedField fields[CACHED_FIELDS];
    int oldest_field;
    int refusals; /* commands that the AI made and the rules refused: always 0, which tests check */
} Mind;

Mind *mind_new(Grid grid);
void mind_free(Mind *mind);

/* Sets mind->tiles to the battle's. */
void mind_copy_tiles(Mind *mind, const Battle *battle);

#endif
