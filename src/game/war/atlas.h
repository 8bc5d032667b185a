/* Where a war's sites and its river lie in the camera's world, whatever scale the data was drawn
 * at. A site is about one and a half units wide, and a short road three long. */
#ifndef GRAVESIGHT_GAME_WAR_ATLAS_H
#define GRAVESIGHT_GAME_WAR_ATLAS_H

#include "game/kit/camera.h"
#include "gravesight/war/war.h"

#define RIVER_PITCH 0.25F

typedef struct {
    const WarDef *def;
    uint64_t key; /* differs between maps */
    Vec size;
    Vec *spots;   /* by site */
    float *river; /* its x, for each RIVER_PITCH of y */
    int river_count;
} Atlas;

Atlas atlas_new(const WarDef *def);
void atlas_free(Atlas *atlas);

/* The site at that place in the world, or NO_SITE. */
SiteId atlas_site_at(const Atlas *atlas, Vec world);
/* The site that lies next that way, or `from` if none does. */
SiteId atlas_site_toward(const Atlas *atlas, SiteId from, Vec way);

/* Sets the course that keeps farthest from the sites, and crosses roads rather than follow them. */
void atlas_trace_river(Atlas *atlas);
/* For any y, within the world or not. */
float atlas_river_x(const Atlas *atlas, float y);

static inline Vec atlas_on_screen(const Atlas *atlas, const Camera *camera, SiteId id) {
    return camera_to_screen(camera, atlas->spots[id]);
}

#endif
