#include "games.h"
#include "gravesight/battle/journal.h"
#include "gravesight/content/generator.h"
#include "gravesight/content/upgrade.h"
#include "support/invariants.h"
#include "support/random_battle.h"

enum { MOST_SEARCH_STEPS = 6000, STRAY_ORDERS = 4, LONGEST_SKIRMISH = 30 };

static Bot pick_bot(Random *random) {
    static const BotKind KINDS[] = {BOT_IDLE,     BOT_RANDOM,   BOT_RANDOM, BOT_PROFILES,
                                    BOT_PROFILES, BOT_PROFILES, BOT_GREEDY, BOT_GREEDY,
                                    BOT_GREEDY,   BOT_SEARCH};
    const BotKind kind = PICK(random, KINDS);
    return (Bot){kind, random_between(random, 1, MOST_SEARCH_STEPS)};
}

/* A bot plays its turn in one call, so its commands are given again to a copy, one at a time. */
static void follow(Battle *copy, const Journal *journal, const Battle *battle) {
    for (int i = 0; i < journal->deeds.count; i++) {
        assert_int_equal(journal_apply(journal, i, copy, NULL), ACCEPTED);
        assert_sound(copy);
    }
    assert_int_equal(battle_hash(copy), battle_hash(battle));
}

static int play_out(Scene *scene, Random *random) {
    Battle *battle = scene->battle;
    Battle *copy = battle_clone(battle);
    Journal journal = {0};
    EventLog log = {.explains = random_chance(random, 20), .journal = &journal};
    const int stray_orders = random_chance(random, 20) ? STRAY_ORDERS : 0;
    scene->bots[SIDE_PLAYER] = pick_bot(random);
    scene->bots[SIDE_ENEMY] = pick_bot(random);
    int commands = 0;
    assert_sound(battle);
    while (!battle_is_over(battle)) {
        for (int i = 0; i < stray_orders; i++) {
            battle_order(battle, scene->mind->pathfinder, random_order(battle, random), &log);
        }
        bot_play_turn(scene->mind, battle, scene->bots, &log);
        assert_int_equal(scene->mind->refusals, 0);
        follow(copy, &journal, battle);
        commands += journal.deeds.count;
        journal_cut(&journal, 0);
        event_log_clear(&log);
    }
    event_log_free(&log);
    journal_free(&journal);
    free(copy);
    return commands;
}

static int play_shipped(Scene *scene, const BattleDef *def, Random *random) {
    const Content *content = scene->content;
    scene->seed = random_next(random);
    scene_start_def(scene, def,
                    content_difficulty(content, pick_record(content, KIND_DIFFICULTY, random)));
    return play_out(scene, random);
}

/* Most maps are small, as they are in play, and a few reach the limit. */
static int pick_longest_side(Random *random) {
    const int roll = random_below(random, 1000);
    if (roll < 2) {
        return GRID_MAX_SIDE;
    }
    return roll < 40 ? 64 : 24;
}

int play_skirmish(const Venue *venue, Random *random) {
    static const Mirror MIRRORS[] = {MIRROR_NONE, MIRROR_NONE, MIRROR_GHOSTS, MIRROR_MAGES};
    Scene *scene = venue->shipped->scene;
    const Content *content = scene->content;
    const StyleDef *style = content_style(content, pick_record(content, KIND_STYLE, random));
    const int longest = pick_longest_side(random);
    const int width = random_between(random, RECIPE_MIN_WIDTH, longest);
    const int height = random_between(random, RECIPE_MIN_HEIGHT, longest);
    BattleDef def =
        generator_skirmish(style, width, height, random_between(random, 1, width + height));
    def.recipe.mirror = PICK(random, MIRRORS);
    def.turn_limit = random_between(random, 1, LONGEST_SKIRMISH);
    return play_shipped(scene, &def, random);
}

int play_designed_battle(const Venue *venue, Random *random) {
    Scene *scene = venue->shipped->scene;
    const Content *content = scene->content;
    BattleDef def;
    do {
        def = *content_battle(content, pick_record(content, KIND_BATTLE, random));
    } while (def.recipe.style != NULL);
    def.odds = (Odds){.militia = content_find(content, KIND_UNIT, "Militia")};
    def.odds.militia_count = random_between(random, 0, def.barrow.muster_count);
    def.odds.growth = random_between(random, 0, def.barrow.growth_count);
    for (int left = random_below(random, content_count(content, KIND_UPGRADE)); left > 0; left--) {
        upgrades_add(&def.odds.upgrades,
                     content_upgrade(content, pick_record(content, KIND_UPGRADE, random)));
    }
    return play_shipped(scene, &def, random);
}

int play_invented_battle(const Venue *venue, Random *random) {
    random_battle_start(venue->scratch, random_next(random));
    return play_out(venue->scratch, random);
}

int play_generated_siege(const Venue *venue, Random *random) {
    random_siege_start(venue->scratch, random_next(random));
    return play_out(venue->scratch, random);
}
