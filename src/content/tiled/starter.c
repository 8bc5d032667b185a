/* A walled yard with a few units on either side, cast from whatever data is loaded. */
#include "gravesight/content/swatches.h"

enum { WIDTH = 14, HEIGHT = 9, TROOP = 3 };

typedef struct {
    const Swatch *ground;
    const Swatch *wall;
    const Swatch *troops[SIDE_COUNT][TROOP];
    int counts[SIDE_COUNT];
} Cast;

/* Higher for a unit that is more often on that side, and 0 for one that cannot be used. */
static int fitness(const Cast *cast, const Swatch *swatch, Side side) {
    if (swatch->unit == NULL || swatch->unit->is_decoy ||
        !terrain_is_safe_for(cast->ground->terrain, swatch->unit)) {
        return 0;
    }
    for (int i = 0; i < cast->counts[side]; i++) {
        if (cast->troops[side][i] == swatch) {
            return 0;
        }
    }
    /* One from the other side will do only so that no side is empty. */
    return swatch_side(swatch) == side ? 2 + swatch->placings[side] : cast->counts[side] == 0;
}

static void recruit(Cast *cast, const Swatches *swatches, Side side) {
    for (int slot = 0; slot < TROOP && slot == cast->counts[side]; slot++) {
        int best = 0;
        for (int i = 0; i < swatches->list.count; i++) {
            const int fit = fitness(cast, &swatches->list.items[i], side);
            if (fit > best) {
                best = fit;
                cast->troops[side][slot] = &swatches->list.items[i];
            }
        }
        cast->counts[side] += best > 0;
    }
}

static Cast choose_cast(const Swatches *swatches) {
    Cast cast = {0};
    for (int i = 0; i < swatches->list.count; i++) {
        const Swatch *swatch = &swatches->list.items[i];
        const TerrainDef *terrain = swatch->terrain;
        if (terrain != NULL && cast.wall == NULL && terrain->blocks_sight &&
            terrain->costs[MOVE_WALK] == 0) {
            cast.wall = swatch;
        } else if (terrain != NULL && cast.counts[SIDE_PLAYER] == 0) {
            cast.ground = swatch;
            recruit(&cast, swatches, SIDE_PLAYER);
            recruit(&cast, swatches, SIDE_ENEMY);
        }
    }
    cast.wall = cast.wall != NULL ? cast.wall : cast.ground;
    return cast;
}

static void write_ground(const Cast *cast, Text *text) {
    text_append(text,
                " <layer id=\"1\" name=\"Terrain\" width=\"%d\" height=\"%d\">\n"
                "  <data encoding=\"csv\">\n",
                WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Point at = {i % WIDTH, i / WIDTH};
        const bool is_edge = at.x % (WIDTH - 1) == 0 || at.y % (HEIGHT - 1) == 0;
        text_append(text, "%u%s%s", (unsigned)(is_edge ? cast->wall : cast->ground)->id + 1,
                    i < WIDTH * HEIGHT - 1 ? "," : "", at.x == WIDTH - 1 ? "\n" : "");
    }
    text_append(text, "</data>\n </layer>\n");
}

static void write_units(const Cast *cast, Text *text) {
    int id = 0;
    text_append(text, " <objectgroup id=\"2\" name=\"Units\">\n");
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < cast->counts[side]; i++) {
            const Point at = {side == SIDE_PLAYER ? 2 : WIDTH - 3, 2 + 2 * i};
            text_append(text,
                        "  <object id=\"%d\" gid=\"%u\" x=\"%d\" y=\"%d\" width=\"%d\" "
                        "height=\"%d\">\n"
                        "   <properties>\n    <property name=\"side\" value=\"%s\"/>\n"
                        "   </properties>\n  </object>\n",
                        ++id, (unsigned)cast->troops[side][i]->id + 1, at.x * SWATCH_PIXELS,
                        (at.y + 1) * SWATCH_PIXELS, SWATCH_PIXELS, SWATCH_PIXELS, SIDE_NAMES[side]);
        }
    }
    text_append(text, " </objectgroup>\n");
}

bool starter_write_map(const Swatches *swatches, Text *text) {
    const Cast cast = choose_cast(swatches);
    if (cast.counts[SIDE_PLAYER] == 0) {
        return false;
    }
    text_set(text,
             "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
             "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
             "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
             "nextlayerid=\"3\" nextobjectid=\"%d\">\n"
             " <tileset firstgid=\"1\" source=\"" SWATCHES_FILE "\"/>\n",
             WIDTH, HEIGHT, SWATCH_PIXELS, SWATCH_PIXELS, SIDE_COUNT * TROOP + 1);
    write_ground(&cast, text);
    write_units(&cast, text);
    text_append(text, "</map>\n");
    return true;
}

void starter_write_battle(Text *text) {
    text_set(text, "# Goals, tips and the other keys of a battle go here.\n"
                   "Battle\n  Name Starter\n  Tiled " STARTER_MAP_FILE "\n");
}
