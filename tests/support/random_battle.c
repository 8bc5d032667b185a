#include "support/random_battle.h"

#include "gravesight/ai/profiles.h"

enum { ABILITIES = 6, PROFILES = 3, UNIT_KINDS = 4, MAX_WIDTH = 14, MAX_HEIGHT = 10 };

/* That often, appends the key with a number from `low` to `high`. */
static void maybe(Text *text, Random *random, int percent, const char *key, int low, int high) {
    if (random_chance(random, percent)) {
        text_append(text, "%s %d\n", key, random_between(random, low, high));
    }
}

static void maybe_flag(Text *text, Random *random, int percent, const char *key) {
    if (random_chance(random, percent)) {
        text_append(text, "%s\n", key);
    }
}

static void write_ability(Text *text, Random *random, int number) {
    static const char *const TRICKS[] = {
        "Push 1",       "Push 3",  "Pull 2",          "Swap",
        "Summon Kind0", "Raise 2", "Raise 1\nPush 1", "Summon Straw"};
    static const char *const COVERS[] = {"Leaves Fire 2", "Leaves Slime 1", "Leaves Bog",
                                         "Leaves Wall 2", "Leaves Water"};
    const int min_range = random_below(random, 3);
    text_append(text, "Ability\nName Skill%d\nRange %d %d\n", number, min_range,
                min_range + random_below(random, 4));
    maybe(text, random, 70, "Damage", 1, 3);
    maybe(text, random, 15, "Heal", 1, 2);
    maybe(text, random, 30, "Area", 1, 2);
    maybe(text, random, 30, "Cost", 0, 2);
    maybe(text, random, 20, "Charges", 1, 2);
    maybe(text, random, 30, "Cooldown", 1, 2);
    maybe_flag(text, random, 55, PICK(random, TRICKS));
    maybe_flag(text, random, 25, PICK(random, COVERS));
    maybe_flag(text, random, 30, "EndsTurn");
    maybe_flag(text, random, 30, "Arcs");
    maybe_flag(text, random, 6, "Sacrifice");
}

static void write_words(Text *text, Random *random, bool conditions, int count) {
    int known = 0;
    while (profiles_vocabulary(known) != NULL) {
        known++;
    }
    while (count > 0) {
        const WordSpec *word = profiles_vocabulary(random_below(random, known));
        if (word->is_condition != conditions) {
            continue;
        }
        count--;
        text_append(text, "%s%s", conditions && random_chance(random, 40) ? "Not " : "",
                    word->name);
        if (word->value == TAKES_NUMBER) {
            text_append(text, " %d", random_below(random, 5));
        } else if (word->value == TAKES_ABILITY ||
                   (word->value == TAKES_OPTIONAL_ABILITY && random_chance(random, 40))) {
            text_append(text, " Skill%d", random_below(random, ABILITIES));
        }
        text_append(text, "\n");
    }
}

static void write_profile(Text *text, Random *random, int number) {
    text_append(text, "AI\nName Habit%d\n", number);
    maybe(text, random, 30, "Range", 0, 6);
    for (int left = random_between(random, 1, 3); left > 0; left--) {
        text_append(text, "Package\nConditions\n");
        write_words(text, random, true, random_below(random, left + 1));
        text_append(text, "Actions\n");
        write_words(text, random, false, random_between(random, 1, 6));
        maybe_flag(text, random, 60, "MoveTo");
        maybe_flag(text, random, 60, "Attack");
    }
}

static void write_unit(Text *text, Random *random, int number) {
    static const char *const MOVE_TYPES[] = {"Walk", "Walk", "Float", "Phase"};
    text_append(text, "Unit\nName Kind%d\nMoveType %s\n", number, PICK(random, MOVE_TYPES));
    maybe(text, random, 100, "Health", 1, 8);
    maybe(text, random, 30, "AP", 0, 4);
    maybe(text, random, 60, "Move", 0, 5);
    text_append(text, "Profile Habit%d\n", random_below(random, PROFILES));
    const int first = random_below(random, ABILITIES);
    for (int i = random_between(random, 1, 4); i > 0; i--) {
        text_append(text, "Uses Skill%d\n", (first + i) % ABILITIES);
    }
    if (random_chance(random, 25)) {
        text_append(text, "OnDeath Skill%d\n", random_below(random, ABILITIES));
    }
    maybe_flag(text, random, 50, "Mage");
}

static void write_placement(Text *text, Random *random, int number, Point at) {
    static const char *const KIT_GHOSTS[] = {"Drifter", "Brute",   "Bowman", "Guard", "Medic",
                                             "Spitter", "Blister", "Shade",  "Lich"};
    if (number > 1 && random_chance(random, 10)) {
        text_append(text, "Reinforce %d ", random_between(random, 2, 4));
    } else {
        text_append(text, "Place ");
    }
    text_append(text, "%s ", SIDE_NAMES[number % 3 == 0 ? SIDE_PLAYER : SIDE_ENEMY]);
    if (random_chance(random, 40)) {
        text_append(text, "%s %d %d\n", PICK(random, KIT_GHOSTS), at.x, at.y);
    } else {
        text_append(text, "Kind%d %d %d\n", random_below(random, UNIT_KINDS), at.x, at.y);
    }
}

typedef struct {
    int width;
    int height;
    int roughness;
    char rows[MAX_HEIGHT][MAX_WIDTH + 1];
} Sketch;

/* Lays floor on a tile that has nothing yet, in the `count` columns from `first`. */
static Point claim_tile(Sketch *map, Random *random, int first, int count) {
    Point at;
    do {
        at.x = first + random_below(random, count);
        at.y = random_below(random, map->height);
    } while (map->rows[at.y][at.x] != '\0');
    map->rows[at.y][at.x] = '.';
    return at;
}

static void write_map(Text *text, Random *random, Sketch *map) {
    static const char ROUGH[] = "####,,~^;|t";
    text_append(text, "Map\n");
    for (int y = 0; y < map->height; y++) {
        for (char *tile = map->rows[y]; tile < map->rows[y] + map->width; tile++) {
            if (*tile == '\0') {
                const bool rough = random_chance(random, map->roughness);
                *tile = (char)(rough ? ROUGH[random_below(random, COUNT_OF(ROUGH) - 1)] : '.');
            }
        }
        text_append(text, "%s\n", map->rows[y]);
    }
    text_append(text, "End\n");
}

static Sketch sketch_new(Random *random, int least_width, int least_height) {
    Sketch map = {.width = random_between(random, least_width, MAX_WIDTH)};
    map.height = random_between(random, least_height, MAX_HEIGHT);
    map.roughness = random_below(random, 55);
    return map;
}

static void write_battle(Text *text, Random *random) {
    Sketch map = sketch_new(random, 4, 3);
    text_append(text, "Battle\nName Random\n");
    for (int number = 0, count = random_between(random, 2, 10); number < count; number++) {
        write_placement(text, random, number, claim_tile(&map, random, 0, map.width));
    }
    write_map(text, random, &map);
    text_append(text, "PlacePickup Tonic %d 1\n", random_below(random, map.width));
    maybe(text, random, 15, "Goal Reach 3", 0, 2);
}

/* Frees the text. */
static void start(Scene *scene, Text *text, uint64_t seed) {
    scene_load(scene, text_string(text));
    text_free(text);
    scene->seed = seed;
    scene_start(scene, "Random", NULL);
}

void random_battle_start(Scene *scene, uint64_t seed) {
    Random random = random_from(seed);
    Text text = {0};
    for (int i = 0; i < ABILITIES; i++) {
        write_ability(&text, &random, i);
    }
    for (int i = 0; i < PROFILES; i++) {
        write_profile(&text, &random, i);
    }
    for (int i = 0; i < UNIT_KINDS; i++) {
        write_unit(&text, &random, i);
    }
    write_battle(&text, &random);
    scene->kit_only = true;
    start(scene, &text, seed);
}

static void write_sanctum(Text *text, Random *random, Sketch *map, Side side) {
    static const char *const SIGILS[] = {"Evocation", "Abjuration", "Teleport",
                                         "Scrying",   "Anchor",     "Alchemy"};
    static const char *const CREW[] = {"Ember",  "Gale",   "Thorn",    "Acolyte", "Pyromancer",
                                       "Warden", "Reaver", "Shambler", "Wraith",  "Bloat"};
    static const char *const CABALS[] = {"", "Cabalist", "Zealot", "Corsair"};
    const char *name = SIDE_NAMES[side];
    const int columns = (map->width - 1) / 2;
    const int first = side == SIDE_PLAYER ? 0 : map->width - columns;
    for (int i = 0; i < COUNT_OF(SIGILS); i++) {
        if (i == 0 || random_chance(random, 85)) {
            const Point at = claim_tile(map, random, first, columns);
            text_append(text, "PlaceSigil %s %s %d %d\n", name, SIGILS[i], at.x, at.y);
        }
    }
    for (int left = random_between(random, 1, 6); left > 0; left--) {
        const Point at = claim_tile(map, random, first, columns);
        const char *unit = PICK(random, CREW);
        text_append(text, "Place %s %s %d %d %s\n", name, unit, at.x, at.y, PICK(random, CABALS));
    }
    text_append(text, "Mana %s %d\n", name, random_below(random, 15));
    text_append(text, "Hearts %s %d\n", name, random_between(random, 1, 6));
}

void random_siege_start(Scene *scene, uint64_t seed) {
    Random random = random_from(seed);
    Sketch map = sketch_new(&random, 7, 5);
    Text text = {0};
    text_append(&text, "Battle\nName Random\nTurns 30\n");
    maybe(&text, &random, 70, "WardsFail", 1, 12);
    write_sanctum(&text, &random, &map, SIDE_PLAYER);
    write_sanctum(&text, &random, &map, SIDE_ENEMY);
    for (int y = 0, has_rift = random_chance(&random, 75); y < map.height && has_rift; y++) {
        map.rows[y][map.width / 2] = '*';
    }
    write_map(&text, &random, &map);
    scene->kit_only = false;
    start(scene, &text, seed);
}

Command random_order(const Battle *battle, Random *random) {
    UnitId id = random_between(random, 1, battle->unit_count);
    for (int tries = 0; tries < 8 && battle_check_actor(battle, id) != ACCEPTED; tries++) {
        id = random_between(random, 1, battle->unit_count);
    }
    Cell cell = battle_unit(battle, id)->cell;
    for (int steps = random_below(random, 4); steps > 0; steps--) {
        cell = grid_neighbour(battle->grid, cell, random_below(random, GRID_DIRECTIONS));
    }
    if (random_chance(random, 40)) {
        return command_move(id, cell);
    }
    if (random_chance(random, 50)) {
        cell = battle_unit(battle, random_between(random, 1, battle->unit_count))->cell;
    }
    return command_use(id, random_below(random, battle_unit_def(battle, id)->ability_count), cell);
}
