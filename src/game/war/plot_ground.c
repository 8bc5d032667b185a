/* The flat layers of the landscape, written as one SVG picture. */
#include "game/kit/art.h"
#include "game/war/heraldry.h"
#include "game/war/landscape.h"

enum { PATCH = 2 };

typedef struct {
    float width;
    const char *style;
} Layer;

static void write_point(const Plot *plot, Text *svg, char verb, Vec world) {
    const Vec at = plot_pixel(plot, world);
    text_append(svg, "%c%.2f %.2f", verb, (double)at.x, (double)at.y);
}

static void write_layers(const Plot *plot, Text *svg, const Text *path, const Layer *layers,
                         int count) {
    for (int i = 0; i < count && path->count > 0; i++) {
        text_append(svg,
                    "<path d='%s' fill='none' stroke-linejoin='round' stroke-width='%.2f' %s/>",
                    text_string(path), (double)(layers[i].width * plot->scale), layers[i].style);
    }
}

static void write_ellipse(const Plot *plot, Text *svg, Vec centre, Vec radii) {
    const Vec at = plot_pixel(plot, centre);
    text_append(svg, "<ellipse cx='%.2f' cy='%.2f' rx='%.2f' ry='%.2f' ", (double)at.x,
                (double)at.y, (double)(radii.x * plot->scale), (double)(radii.y * plot->scale));
}

static void write_meadows(const Plot *plot, Text *svg) {
    static const char *const SHADES[] = {"#3f5f43", "#26403c", "#46603f", "#28443a"};
    const Point first = {(int)plot->box.x / PATCH - 1, (int)plot->box.y / PATCH - 1};
    const int across = (int)plot->box.w / PATCH + 2;
    for (int i = 0; i < across * across; i++) {
        const Point cell = {first.x + i % across, first.y + i / across};
        const Vec centre = {((float)cell.x + plot_chance(plot, cell, 0)) * PATCH,
                            ((float)cell.y + plot_chance(plot, cell, 1)) * PATCH};
        const float radius = 0.8F + 1.1F * plot_chance(plot, cell, 2);
        write_ellipse(plot, svg, centre, (Vec){radius, radius * 0.45F});
        text_append(svg, "fill='%s' opacity='.3'/>",
                    SHADES[(int)(plot_chance(plot, cell, 3) * COUNT_OF(SHADES))]);
    }
}

static void write_realms(const Plot *plot, Text *svg) {
    const float radius = 2.1F;
    for (int i = 0; i < plot->sites.count; i++) {
        const SiteId id = plot->sites.items[i];
        const FactionId owner = plot->war->sites[id].owner;
        const unsigned rgb = heraldry_colour(plot->atlas->def, owner) >> 8;
        const Vec at = plot_pixel(plot, plot->atlas->spots[id]);
        if (owner == WILD) {
            continue;
        }
        text_append(svg,
                    "<defs><radialGradient id='g%d' gradientUnits='userSpaceOnUse' cx='%.2f' "
                    "cy='%.2f' r='%.2f'>"
                    "<stop offset='0' stop-color='#%06x' stop-opacity='.42'/><stop offset='1' "
                    "stop-color='#%06x' stop-opacity='0'/>"
                    "</radialGradient></defs>",
                    i, (double)at.x, (double)at.y, (double)(radius * plot->scale), rgb, rgb);
        write_ellipse(plot, svg, plot->atlas->spots[id], (Vec){radius, radius});
        text_append(svg, "fill='url(#g%d)'/>", i);
    }
}

static Vec river_point(const Plot *plot, int step, float aside) {
    const float y = (float)step * RIVER_PITCH;
    return (Vec){atlas_river_x(plot->atlas, y) + aside, y};
}

static void write_river(const Plot *plot, Text *svg, Text *path) {
    static const Layer WATER[] = {{0.86F, "stroke='#4a5a44' opacity='.55'"},
                                  {0.66F, "stroke='#1f3340'"},
                                  {0.56F, "stroke='#275680'"},
                                  {0.3F, "stroke='#2d6394'"}};
    static const Layer RIPPLES = {0.03F, "stroke='#8fc0e6' opacity='.6' stroke-linecap='round'"};
    const int first = (int)((plot->box.y - 1) / RIVER_PITCH);
    const int last = (int)((plot->box.y + plot->box.h + 1) / RIVER_PITCH);
    text_clear(path);
    for (int step = first; step <= last; step++) {
        write_point(plot, path, step == first ? 'M' : 'L', river_point(plot, step, 0));
    }
    write_layers(plot, svg, path, WATER, COUNT_OF(WATER));
    text_clear(path);
    for (int step = first; step <= last; step++) {
        const float aside = 0.26F * (plot_chance(plot, (Point){0, step}, 4) - 0.5F);
        if (step % 3 == 0) {
            write_point(plot, path, 'M', river_point(plot, step, aside));
            write_point(plot, path, 'L', river_point(plot, step + 1, aside));
        }
    }
    write_layers(plot, svg, path, &RIPPLES, 1);
}

static float east_of_river(const Plot *plot, Vec at) {
    return at.x - atlas_river_x(plot->atlas, at.y);
}

/* Adds the stretch of a road that is over water to `path`. */
static void trace_bridge(const Plot *plot, Text *path, Vec from, Vec to) {
    enum { SAMPLES = 64 };
    bool was_wet = false;
    for (int i = 0; i <= SAMPLES; i++) {
        const Vec at = vec_mix(from, to, (float)i / SAMPLES);
        const bool is_wet = fabsf(east_of_river(plot, at)) < 0.48F && i < SAMPLES;
        if (is_wet != was_wet) {
            write_point(plot, path, is_wet ? 'M' : 'L', at);
        }
        was_wet = is_wet;
    }
}

static void write_roads(const Plot *plot, Text *svg, Text *path) {
    static const Layer ROAD[] = {
        {0.2F, "stroke='#232b27'"}, {0.13F, "stroke='#93815c'"}, {0.04F, "stroke='#a8956b'"}};
    static const Layer BRIDGE[] = {
        {0.36F, "stroke='#14121f'"}, {0.29F, "stroke='#6e4d30'"}, {0.18F, "stroke='#b88e58'"}};
    Text bridges = {0};
    text_clear(path);
    for (int i = 0; i < plot->roads.count; i++) {
        const Vec from = plot->atlas->spots[plot->roads.items[i].ends[0]];
        const Vec to = plot->atlas->spots[plot->roads.items[i].ends[1]];
        write_point(plot, path, 'M', from);
        write_point(plot, path, 'L', to);
        trace_bridge(plot, &bridges, from, to);
    }
    write_layers(plot, svg, path, ROAD, COUNT_OF(ROAD));
    write_layers(plot, svg, &bridges, BRIDGE, COUNT_OF(BRIDGE));
    text_free(&bridges);
}

SDL_Surface *plot_paint_ground(const Plot *plot) {
    const int pixels = (int)(plot->box.w * plot->scale);
    Text svg = {0};
    Text path = {0};
    text_append(
        &svg,
        "<svg width='%d' height='%d'><rect x='-2' y='-2' width='%d' height='%d' fill='#314c3f'/>",
        pixels, pixels, pixels + 4, pixels + 4);
    write_meadows(plot, &svg);
    write_realms(plot, &svg);
    write_river(plot, &svg, &path);
    write_roads(plot, &svg, &path);
    text_append(&svg, "</svg>");
    SDL_Surface *surface = art_rasterise(SDL_RWFromConstMem(svg.items, svg.count), pixels, pixels);
    text_free(&path);
    text_free(&svg);
    return surface;
}
