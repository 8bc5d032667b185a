#include "melee.h"

#include "gravesight/ai/profiles.h"
#include "gravesight/base/numbers.h"
#include "gravesight/content/load.h"

enum { CAMP_RADIUS = 4 };

static const char *const MAGES[] = {"Ember", "Gale", "Thorn"};

/* One symbol for each 5% of the map: wall, floor, and ground that costs 2, 3 and 4. */
static const char GROUND[] = "##...........2222334";
static const char TERRAINS[] = "Terrain\nName Cost2\nSymbol 2\nCost All 2\n"
                               "Terrain\nName Cost3\nSymbol 3\nCost All 3\n"
                               "Terrain\nName Cost4\nSymbol 4\nCost All 4\n";

Content *melee_load(const char *text) {
    const Layer layers[] = {{GRAVESIGHT_DATA_DIR, NULL}, {"melee", text}};
    Diagnostics diagnostics = {0};
    Content *content = content_load(layers, COUNT_OF(layers), profiles_vocabulary, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (content == NULL) {
        exit(EXIT_FAILURE);
    }
    return content;
}

/* The mages start in a camp at the centre, and the ghosts anywhere outside it. */
static int from_centre(const MeleePlan *plan, Point at) {
    return point_distance(at, (Point){plan->size.x / 2, plan->size.y / 2});
}

static void place_units(const MeleePlan *plan, Random *random, bool *taken, Text *text) {
    for (int placed = 0; placed < COUNT_OF(MAGES) + plan->ghost_count;) {
        const int index = random_below(random, plan->size.x * plan->size.y);
        const Point at = {index % plan->size.x, index / plan->size.x};
        const bool is_mage = placed < COUNT_OF(MAGES);
        if (taken[index] || sign_int(CAMP_RADIUS - from_centre(plan, at)) != (is_mage ? 1 : -1)) {
            continue;
        }
        taken[index] = true;
        text_append(text, "Place %s %s %d %d\n", SIDE_NAMES[is_mage ? SIDE_PLAYER : SIDE_ENEMY],
                    is_mage ? MAGES[placed]
                            : plan->ghosts[(placed - COUNT_OF(MAGES)) % plan->kinds],
                    at.x, at.y);
        placed++;
    }
}

static void write_map(const MeleePlan *plan, Random *random, const bool *taken, Text *text) {
    text_append(text, "Map\n");
    for (Point at = {0, 0}; at.y < plan->size.y; at.y++) {
        for (at.x = 0; at.x < plan->size.x; at.x++) {
            char symbol = GROUND[random_below(random, COUNT_OF(GROUND) - 1)];
            if (taken[at.y * plan->size.x + at.x]) {
                symbol = '.';
            } else if (plan->walled_off && from_centre(plan, at) == CAMP_RADIUS) {
                symbol = '#';
            }
            text_append(text, "%c", symbol);
        }
        text_append(text, "\n");
    }
    text_append(text, "End\n");
}

Melee melee_new(const MeleePlan *plan, Random *random) {
    bool *taken = memory_alloc((size_t)plan->size.x * (size_t)plan->size.y, sizeof *taken);
    Text text = {0};
    text_append(&text, "%sBattle\nName Melee\n", TERRAINS);
    place_units(plan, random, taken, &text);
    write_map(plan, random, taken, &text);
    Content *content = melee_load(text_string(&text));
    text_free(&text);
    free(taken);
    const DifficultyDef difficulty = {.extra_health[SIDE_PLAYER] = plan->extra_health};
    Battle *battle = battle_new(content, content_find(content, KIND_BATTLE, "Melee"), &difficulty,
                                random_next(random));
    return (Melee){content, battle, mind_new(battle->grid)};
}

void melee_free(Melee *melee) {
    mind_free(melee->mind);
    free(melee->battle);
    content_free(melee->content);
}
