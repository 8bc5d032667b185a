/* The river is the cheapest way down a band in the middle of the map, smoothed. */
#include "game/war/atlas.h"

#include "gravesight/base/numbers.h"

enum { LANES = 64, WIDEST_BEND = 2, SMOOTHINGS = 7 };
#define LANE_WIDTH 0.125F

typedef struct {
    float left;
    int rows;
    float (*costs)[LANES];
} Band;

static void repel(const Band *band, Vec from, float reach, float strength) {
    if (fabsf(from.x - band->left - LANES * LANE_WIDTH / 2) > LANES * LANE_WIDTH / 2 + reach) {
        return;
    }
    const int last = min_int((int)((from.y + reach) / RIVER_PITCH), band->rows - 1);
    for (int row = max_int((int)((from.y - reach) / RIVER_PITCH), 0); row <= last; row++) {
        for (int lane = 0; lane < LANES; lane++) {
            const Vec at = {band->left + (float)lane * LANE_WIDTH, (float)row * RIVER_PITCH};
            const float near = fmaxf(1 - vec_length(vec_sub(at, from)) / reach, 0);
            band->costs[row][lane] += strength * near * near;
        }
    }
}

static void price_band(const Band *band, const Atlas *atlas) {
    enum { SAMPLES = 12 };
    for (int row = 0; row < band->rows; row++) {
        const float meander =
            LANES * (0.5F + 0.12F * sinf((float)row / 5 + (float)(atlas->key % 7)));
        for (int lane = 0; lane < LANES; lane++) {
            band->costs[row][lane] = 0.04F * fabsf((float)lane - meander);
        }
    }
    for (SiteId id = 0; id < atlas->def->site_count; id++) {
        repel(band, atlas->spots[id], 1.9F, 60);
    }
    for (int i = 0; i < atlas->def->road_count * SAMPLES; i++) {
        const SiteId *ends = atlas->def->roads[i / SAMPLES].ends;
        repel(band,
              vec_mix(atlas->spots[ends[0]], atlas->spots[ends[1]], (float)(i % SAMPLES) / SAMPLES),
              0.9F, 2);
    }
}

/* The lane of `costs` from which `lane`, in the row next to it, is cheapest to reach. */
static int best_lane(const float *costs, int lane, float *total) {
    int best = lane;
    *total = INFINITY;
    for (int other = max_int(lane - WIDEST_BEND, 0);
         other <= min_int(lane + WIDEST_BEND, LANES - 1); other++) {
        const int bend = other - lane;
        const float cost = costs[other] + 0.08F * (float)(bend * bend);
        if (cost < *total) {
            *total = cost;
            best = other;
        }
    }
    return best;
}

void atlas_trace_river(Atlas *atlas) {
    Band band = {(atlas->size.x - LANES * LANE_WIDTH) / 2, (int)(atlas->size.y / RIVER_PITCH) + 2,
                 NULL};
    band.costs = memory_alloc((size_t)band.rows, sizeof *band.costs);
    price_band(&band, atlas);
    float total = 0;
    for (int row = band.rows - 2; row >= 0; row--) {
        for (int lane = 0; lane < LANES; lane++) {
            best_lane(band.costs[row + 1], lane, &total);
            band.costs[row][lane] += total;
        }
    }
    float *river = memory_alloc((size_t)band.rows, sizeof *river);
    int source = 0;
    for (int lane = 1; lane < LANES; lane++) {
        source = band.costs[0][lane] < band.costs[0][source] ? lane : source;
    }
    for (int row = 0, lane = source; row < band.rows; row++) {
        lane = best_lane(band.costs[row], lane, &total);
        river[row] = band.left + (float)lane * LANE_WIDTH;
    }
    for (int pass = 0; pass < SMOOTHINGS; pass++) {
        float above = river[0];
        for (int row = 0; row < band.rows; row++) {
            const float here = river[row];
            river[row] = (above + 2 * here + river[min_int(row + 1, band.rows - 1)]) / 4;
            above = here;
        }
    }
    free(band.costs);
    atlas->river = river;
    atlas->river_count = band.rows;
}

float atlas_river_x(const Atlas *atlas, float y) {
    const float inside = clamp_float(y / RIVER_PITCH, 0, (float)atlas->river_count - 1.001F);
    const int row = (int)inside;
    const float beyond = y - inside * RIVER_PITCH;
    return mix_float(atlas->river[row], atlas->river[row + 1], inside - (float)row) +
           0.6F * (1 - cosf(beyond));
}
