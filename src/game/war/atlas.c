#include "game/war/atlas.h"

#include "gravesight/base/hash.h"

#define SHORT_ROAD 2.8F
#define WIDEST_WORLD 4000.0F
#define PICKING_REACH 0.95F

static const Vec MARGINS = {2.4F, 2.8F};
static const Vec LEAST_SIZE = {14, 7.6F};

/* The mean length of each site's shortest road, or 0 if no road has any. */
static float usual_spacing(const Atlas *atlas) {
    float sum = 0;
    int count = 0;
    for (SiteId id = 0; id < atlas->def->site_count; id++) {
        const SiteDef *site = &atlas->def->sites[id];
        float shortest = INFINITY;
        for (int i = 0; i < site->neighbour_count; i++) {
            shortest = fminf(
                shortest, vec_length(vec_sub(atlas->spots[id], atlas->spots[site->neighbours[i]])));
        }
        if (site->neighbour_count > 0) {
            sum += shortest;
            count++;
        }
    }
    return count > 0 ? sum / (float)count : 0;
}

static Box bounds_of(const Atlas *atlas) {
    Vec least = atlas->spots[0];
    Vec most = least;
    for (const Vec *spot = atlas->spots; spot < atlas->spots + atlas->def->site_count; spot++) {
        least = (Vec){fminf(least.x, spot->x), fminf(least.y, spot->y)};
        most = (Vec){fmaxf(most.x, spot->x), fmaxf(most.y, spot->y)};
    }
    return (Box){least.x, least.y, most.x - least.x, most.y - least.y};
}

/* For data that puts all its sites on one spot, as data that is only meant for `run` may. */
static void spread_out(Atlas *atlas) {
    const int columns = (int)ceilf(sqrtf(2 * (float)atlas->def->site_count));
    for (SiteId id = 0; id < atlas->def->site_count; id++) {
        const int row = id / columns;
        atlas->spots[id] = (Vec){(float)(id % columns) + (float)(row % 2) / 2, (float)row};
    }
}

static void fit_to_world(Atlas *atlas) {
    const int count = atlas->def->site_count;
    const Box bounds = bounds_of(atlas);
    const float span = fmaxf(fmaxf(bounds.w, bounds.h), 1);
    const float spacing = usual_spacing(atlas);
    const float scale = fminf(SHORT_ROAD / (spacing > 0 ? spacing : span / sqrtf((float)count)),
                              WIDEST_WORLD / span);
    atlas->size = (Vec){fmaxf(bounds.w * scale + MARGINS.x, LEAST_SIZE.x),
                        fmaxf(bounds.h * scale + MARGINS.y, LEAST_SIZE.y)};
    /* A site's art reaches farther up than its name does down. */
    const Vec middle = {atlas->size.x / 2, atlas->size.y / 2 + 0.05F};
    for (SiteId id = 0; id < count; id++) {
        atlas->spots[id] =
            vec_add(middle, vec_scale(vec_sub(atlas->spots[id], box_centre(bounds)), scale));
    }
}

Atlas atlas_new(const WarDef *def) {
    Atlas atlas = {def, .spots = memory_alloc((size_t)def->site_count, sizeof(Vec))};
    for (SiteId id = 0; id < def->site_count; id++) {
        atlas.spots[id] = (Vec){(float)def->sites[id].at.x, (float)def->sites[id].at.y};
    }
    const Box bounds = bounds_of(&atlas);
    if (bounds.w + bounds.h == 0) {
        spread_out(&atlas);
    }
    fit_to_world(&atlas);
    atlas.key = hash_bytes(hash_bytes(3, atlas.spots, sizeof(Vec) * (size_t)def->site_count),
                           def->roads, sizeof(Road) * (size_t)def->road_count);
    atlas_trace_river(&atlas);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    free(atlas->spots);
    free(atlas->river);
}

SiteId atlas_site_at(const Atlas *atlas, Vec world) {
    SiteId nearest = NO_SITE;
    float least = PICKING_REACH;
    for (SiteId id = 0; id < atlas->def->site_count; id++) {
        const float distance = vec_length(vec_sub(atlas->spots[id], world));
        if (distance < least) {
            least = distance;
            nearest = id;
        }
    }
    return nearest;
}

SiteId atlas_site_toward(const Atlas *atlas, SiteId from, Vec way) {
    SiteId best = from;
    float least = INFINITY;
    for (SiteId id = 0; id < atlas->def->site_count; id++) {
        const Vec offset = vec_sub(atlas->spots[id], atlas->spots[from]);
        const float along = offset.x * way.x + offset.y * way.y;
        const float across = fabsf(offset.x * way.y - offset.y * way.x);
        const float cost = along + 1.5F * across;
        if (along > across / 3 && cost < least) {
            least = cost;
            best = id;
        }
    }
    return best;
}
