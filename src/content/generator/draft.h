/* A map while it is being generated. Its cells hold roles, which become terrain at the end. */
#ifndef GRAVESIGHT_CONTENT_GENERATOR_DRAFT_H
#define GRAVESIGHT_CONTENT_GENERATOR_DRAFT_H

#include "gravesight/base/random.h"
#include "gravesight/content/definitions.h"

/* After the roles that have names come one for each of the style's scatters, and then the one for
 * cells beyond the map. */
enum { ROLE_SCATTER = ROLE_COUNT, ROLE_OUTSIDE = ROLE_SCATTER + MAX_STYLE_ITEMS };

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Rect;

typedef struct {
    const Recipe *recipe;
    const StyleDef *style;
    Grid grid;
    Rect area;  /* what there is to design: inside the border, and only the west half if mirrored */
    Point camp; /* where the mages gather */
    uint16_t *roles;
    Random random;
    Arena *arena;
} Draft;

/* Open ground inside a border. */
Draft draft_new(const Recipe *recipe, uint64_t seed, Arena *arena);

/* These leave the border alone, and keep a mirrored map symmetric. */
void draft_paint(Draft *draft, Point at, int role);
void draft_fill(Draft *draft, Rect rect, int role);

/* The point may lie one step beyond the map. */
int draft_role(const Draft *draft, Point at);
const TerrainDef *draft_terrain(const Draft *draft, int role);
/* Whether any unit may start there. */
bool draft_is_footing(const Draft *draft, Point at);
int draft_count_neighbours(const Draft *draft, Point at, int role);
Point draft_twin(const Draft *draft, Point at);
Point draft_pick(Draft *draft, Rect rect);
/* How many things of that density the area holds. A fraction is a chance of one more. */
int draft_quota(Draft *draft, int density);

static inline int rect_size(Rect rect) {
    return rect.width * rect.height;
}

/* Its tiles in reading order, from 0 to rect_size - 1. */
static inline Point rect_point(Rect rect, int index) {
    return (Point){rect.x + index % rect.width, rect.y + index / rect.width};
}

static inline bool rect_contains(Rect rect, Point at) {
    return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.width &&
           at.y < rect.y + rect.height;
}

#endif
