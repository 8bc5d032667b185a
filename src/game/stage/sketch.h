/* Draws events that have not happened: the order under the cursor, Foresight and the hint. A walk
 * is a line and a blow is an arc of dots, whatever their colour. */
#ifndef GRAVESIGHT_GAME_STAGE_SKETCH_H
#define GRAVESIGHT_GAME_STAGE_SKETCH_H

#include "game/stage/views.h"

typedef struct {
    Colour colour;
    float weight; /* 1 is bold; less is for what is not emphasised */
    bool is_dashed;
    float lane; /* in tiles, off the middle, so that routes over the same tiles stay apart */
} Stroke;

/* `ends` is false where the unit's next move goes straight on from this one. */
void sketch_walk(App *app, const Stage *stage, const Cell *path, int length, Stroke stroke,
                 bool ends);
/* An ability's use, a push, or the manning or repair of a sigil. */
void sketch_blow(App *app, const Stage *stage, const Event *event, Stroke stroke);
/* A unit as it will stand in `future`, seen through. */
void sketch_figure(App *app, const Stage *stage, const Battle *future, UnitId id, float fade);

#endif
