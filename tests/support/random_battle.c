#include "support/random_battle.h"

#include "gravesight/ai/profiles.h"

enum { ABILITIES = 6, PROFILES = 3, UNIT_KINDS = 4, MAX_WIDTH = 14, MAX_HEIGHT = 10 };

#define PICK(random, list) ((list)[random_below(random, COUNT_OF(list))])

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

static void write_battle(Text *text, Random *random) {
    static const char ROUGH[] = "####,,~^;|t";
    const int width = random_between(random, 4, MAX_WIDTH);
    const int height = random_between(random, 3, MAX_HEIGHT);
    const int roughness = random_below(random, 55);
    char map[MAX_HEIGHT][MAX_WIDTH + 1] = {{0}};
    text_append(text, "Battle\nName Random\n");
    for (int number = 0, count = random_between(random, 2, 10); number < count;) {
        const int x = random_below(random, width);
        const int y = random_below(random, height);
        if (map[y][x] == '\0') {
            map[y][x] = '.';
            write_placement(text, random, number++, (Point){x, y});
        }
    }
    text_append(text, "Map\n");
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const bool rough = map[y][x] == '\0' && random_chance(random, roughness);
            map[y][x] = (char)(rough ? ROUGH[random_below(random, COUNT_OF(ROUGH) - 1)] : '.');
        }
        text_append(text, "%s\n", map[y]);
    }
    text_append(text, "End\nPlacePickup Tonic %d 1\n", random_below(random, width));
    maybe(text, random, 15, "Goal Reach 3", 0, 2);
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
    scene_load(scene, text_string(&text));
    text_free(&text);
    scene->seed = seed;
    scene_start(scene, "Random", NULL);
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
