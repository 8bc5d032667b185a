/* The fixture for tests of data, rules and AI: loaded content, a battle, and what last happened.
 *
 *     static void a_brute_walks_up_and_strikes(void **state) {
 *         Scene *scene = scene_stage(state, "1...2", "Hero vs Brute", "");
 *         scene_play_round(scene);
 *         assert_string_equal(scene_picture(scene), "12...");
 *     }
 *     ... SCENE_TEST(a_brute_walks_up_and_strikes) ...
 *
 * A test may load or stage any number of times. Strings last until the next call that gives one. */
#ifndef GRAVESIGHT_SUPPORT_SCENE_H
#define GRAVESIGHT_SUPPORT_SCENE_H

#include "gravesight/ai/bot.h"
#include "gravesight/content/load.h"
#include "gravesight/save/scribe.h"
#include "support/testing.h"

typedef struct {
    Content *content; /* NULL after errors */
    Diagnostics diagnostics;
    Battle *battle;
    Mind *mind;
    Bot bots[SIDE_COUNT]; /* idle and profiles, until a test changes them */
    uint64_t seed;        /* of the next battle started */
    bool kit_only;        /* loads just the profiles of the shipped data, which is quicker */
    EventLog log;         /* of the last order, turn or round */
    Text text;
    Scribe *const *scribe; /* if set, it is flushed before the content that it writes is freed */
} Scene;

int scene_setup(void **state);
int scene_teardown(void **state);
#define SCENE_TEST(test) cmocka_unit_test_setup_teardown(test, scene_setup, scene_teardown)

/* Loads the layers, and returns every problem as it would be printed. */
const char *scene_load_layers(Scene *scene, const Layer *layers, int count);
/* The same for `text`, as test.txt, over the shipped data and the kit. */
const char *scene_problems(Scene *scene, const char *text);
/* The same, but any error fails the test. */
void scene_load(Scene *scene, const char *text);
/* The shipped data alone. */
void scene_load_shipped(Scene *scene);

/* `difficulty` may be NULL. */
void scene_start(Scene *scene, const char *battle, const char *difficulty);
void scene_start_def(Scene *scene, const BattleDef *def, const DifficultyDef *difficulty);

/* Loads and starts a battle named Stage. `picture` is its map, with spaces between the rows and the
 * digits 1 to 9 for units, which stand on floor. `cast` names them in order, as in "Hero Hero vs
 * Brute Brute:Sentry". `more` is the rest of the Battle record, and any other records. */
Scene *scene_stage(void **state, const char *picture, const char *cast, const char *more);

Refusal scene_move(Scene *scene, UnitId id, int x, int y);
Refusal scene_use(Scene *scene, UnitId id, const char *ability, int x, int y);
/* Ends the acting side's turn without asking its bot. */
void scene_end_turn(Scene *scene);
/* Lets the bots play until the Player's next turn or the battle's end. */
void scene_play_round(Scene *scene);

/* The board, drawn as for scene_stage. */
const char *scene_picture(Scene *scene);
/* The log without its turns and whys: "move 2 1,0; use 2 Punch 0,0; damage 1 2; death 1". */
const char *scene_events(Scene *scene);
/* The first event of that kind about the unit, or NULL. */
const Event *scene_find(const Scene *scene, EventKind kind, UnitId id);

static inline Cell scene_cell(const Scene *scene, int x, int y) {
    return grid_cell(scene->battle->grid, (Point){x, y});
}

static inline const Unit *scene_unit(const Scene *scene, UnitId id) {
    return battle_unit(scene->battle, id);
}

static inline int scene_distance(const Scene *scene, UnitId a, UnitId b) {
    return grid_distance(scene->battle->grid, scene_unit(scene, a)->cell,
                         scene_unit(scene, b)->cell);
}

#endif
