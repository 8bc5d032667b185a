/* Saves as text: what they keep, and what they refuse. */
#include "gravesight/base/files.h"
#include "gravesight/content/generator.h"
#include "support/random_battle.h"
#include "support/saved.h"

static void swap_for_reopened(Save *save, const Content *known) {
    Save reopened = saved_reopen(save, known);
    save_free(save);
    *save = reopened;
}

/* Gives a twin each command of a whole game, and saves and loads it after every one. */
static void assert_survives_every_command(const Match *match, int turns) {
    Save whole = save_of_match(match);
    Save twin = save_of_match(match);
    Battle *unbroken = battle_clone(whole.battle);
    const Journal *journal = &whole.replay.journal;
    for (int next = 0; !battle_is_over(whole.battle) && whole.battle->turn <= turns;) {
        /* The bots go on from the loaded state as they do from the other. */
        Save resumed = saved_reopen(&twin, match->content);
        saved_play_turn(&resumed);
        saved_play_turn(&whole);
        assert_int_equal(battle_hash(resumed.battle), battle_hash(whole.battle));
        save_free(&resumed);
        for (; next < journal->deeds.count; next++) {
            assert_int_equal(journal_apply(journal, next, unbroken, NULL), ACCEPTED);
            assert_int_equal(journal_apply(journal, next, twin.battle, NULL), ACCEPTED);
            swap_for_reopened(&twin, match->content);
            assert_int_equal(battle_hash(twin.battle), battle_hash(unbroken));
        }
    }
    swap_for_reopened(&whole, NULL);
    assert_int_equal(battle_hash(whole.battle), battle_hash(unbroken));
    assert_int_equal(replay_desync_turn(&whole.replay, whole.battle, NULL, NULL), 0);
    free(unbroken);
    save_free(&twin);
    save_free(&whole);
}

static Match match_of_bots(const Scene *scene, const BattleDef *def, uint64_t seed) {
    return (Match){
        *def, NULL, seed, {{.kind = BOT_RANDOM}, {.kind = BOT_PROFILES}}, scene->content};
}

static void a_random_battle_survives_a_save_at_every_command(void **state) {
    Scene *scene = *state;
    scene->kit_only = true;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        random_battle_start(scene, seed);
        const Match match = match_of_bots(scene, content_battle(scene->content, 0), seed);
        assert_survives_every_command(&match, 4);
    }
}

static void so_do_a_siege_and_a_skirmish(void **state) {
    Scene *scene = *state;
    scene_load_shipped(scene);
    const BattleDef skirmish = generator_skirmish(content_style(scene->content, 0), 16, 9, 12);
    Match match = match_of_bots(scene, &skirmish, UINT64_MAX);
    assert_survives_every_command(&match, 2);
    match = match_of_bots(scene, content_find(scene->content, KIND_BATTLE, "Gatehouse"), 1);
    assert_survives_every_command(&match, 4);
}

static void every_shipped_battle_opens_as_it_was_and_restarts(void **state) {
    Scene *scene = *state;
    scene_load_shipped(scene);
    for (int id = 0; id < content_count(scene->content, KIND_BATTLE); id++) {
        Match match = match_of_bots(scene, content_battle(scene->content, id), 7);
        match.difficulty = content_difficulty(scene->content, 0);
        Save save = save_of_match(&match);
        const uint64_t hash = battle_hash(save.battle);
        swap_for_reopened(&save, scene->content);
        Save again = save_of_match(&save.match);
        assert_int_equal(battle_hash(save.battle), hash);
        assert_int_equal(battle_hash(again.battle), hash);
        save_free(&again);
        save_free(&save);
    }
}

/* The Hero has moved to x = 2 and on to 4, and undone the second move. */
static Save half_undone(void **state) {
    Scene *scene = *state;
    scene->kit_only = true;
    scene_stage(state, "1........2", "Hero vs Brute", "Title Trial # of one\n");
    Save save = saved_battle(scene, "Stage");
    assert_int_equal(saved_order(&save, command_move(1, scene_cell(scene, 2, 0))), ACCEPTED);
    assert_int_equal(saved_order(&save, command_move(1, scene_cell(scene, 4, 0))), ACCEPTED);
    history_undo(&save.history, save.battle, scene->mind->pathfinder);
    replay_undo(&save.replay);
    return save;
}

static void undo_and_redo_work_after_loading(void **state) {
    Scene *scene = *state;
    Save save = half_undone(state);
    swap_for_reopened(&save, NULL);
    Pathfinder *pathfinder = scene->mind->pathfinder;
    assert_true(history_redo(&save.history, save.battle, pathfinder, NULL));
    assert_int_equal(battle_unit(save.battle, 1)->cell, scene_cell(scene, 4, 0));
    assert_true(history_undo(&save.history, save.battle, pathfinder));
    assert_true(history_undo(&save.history, save.battle, pathfinder));
    assert_int_equal(battle_hash(save.battle), battle_hash(scene->battle));
    save_free(&save);
}

static Text text_of(Save *save) {
    Text text = {0};
    Text reason = {0};
    assert_true(save_write(save, &text, &reason));
    save_free(save);
    return text;
}

static void changed_rules_cost_the_undo_and_the_replay_but_not_the_game(void **state) {
    Scene *scene = *state;
    Save save = half_undone(state);
    const uint64_t hash = battle_hash(save.battle);
    Text text = text_of(&save);
    saved_edit(&text, "\nTurnStart", "AP 2", "AP 1");
    saved_edit(&text, "\nOpening", "AP 2", "AP 0");
    save_seal(&text);
    assert_true(save_read(&text, NULL, &save, &scene->text));
    assert_int_equal(battle_hash(save.battle), hash);
    assert_false(history_can_undo(&save.history));
    assert_int_equal(replay_desync_turn(&save.replay, save.battle, NULL, NULL), 1);
    save_mend_replay(&save);
    saved_play_turn(&save);
    assert_int_equal(replay_desync_turn(&save.replay, save.battle, NULL, NULL), 0);
    save_free(&save);
    text_free(&text);
}

typedef struct {
    const char *after;
    const char *old;
    const char *replacement;
    const char *reason;
} Edit;

static void assert_refused(Scene *scene, const Text *sound, const Edit *edits, int count) {
    for (const Edit *edit = edits; edit < edits + count; edit++) {
        Text text = {0};
        Save save;
        text_set(&text, "%s", text_string(sound));
        saved_edit(&text, edit->after, edit->old, edit->replacement);
        save_seal(&text);
        assert_false(save_read(&text, scene->content, &save, &scene->text));
        assert_contains(text_string(&scene->text), edit->reason);
        text_free(&text);
    }
}

static void an_edited_battle_is_refused_with_the_reason(void **state) {
    static const Edit EDITS[] = {
        {"Save", "Format 1", "Format 2", "newer version of the game (format 2"},
        {"Save", "Checksum", "Sum", "does not start as a save does"},
        {"\nFile", "|Unit", "|Unti", "in "},
        {"\nMatch", "Width 10", "Width 11", "the map has the battle's size"},
        {"\nMatch", "Seed 1", "Seed 1\nGrowth 1", "room for its militia"},
        {"\nPresent", "Turn 1", "Turn 101", "within the limit"},
        {"\nPresent", "Turn 1", "Turn 1\nTurn 1", "repeated key 'Turn'"},
        {"\nPresent", "Is Banish", "Is Slay", "each goal has its unit"},
        {"\nPresent", "Floor 10", "Floor 11", "must be from 1 to 10"},
        {"\nPresent", "Is Hero", "Is Nobody", "unknown Unit 'Nobody'"},
        {"\nPresent", "At 2 0", "At 9 0", "a tile to itself"},
        {"\nPresent", "At 2 0", "At 2 1", "y must be from 0 to 0"},
        {"\nPresent", "AP 1", "AP 9", "AP suit it"},
        {"\nPresent", "AP 1", "Mans 2", "can man its sigil"},
        {"\nPresent", "AP 1", "Target 3 SeenAt 1 0", "remember exists"},
        {"\nPresent", "AP 1", "Status Broken", "health suits it"},
        {"\nPresent", "AP 1", "Luck 1", "unknown key 'Luck'"},
        {"\nPresent", "Side Enemy", "Side Player", "still open"},
        {"\nReplay", "Move", "Fly", "the save ends here"},
    };
    Save save = half_undone(state);
    Text text = text_of(&save);
    assert_refused(*state, &text, EDITS, COUNT_OF(EDITS));
    text_free(&text);
}

static void any_cut_or_changed_byte_is_noticed_and_line_endings_are_not(void **state) {
    Scene *scene = *state;
    Save save = half_undone(state);
    Text text = text_of(&save);
    Text crlf = {0};
    for (int i = 0; i < text.count; i++) {
        text_append(&crlf, text.items[i] == '\n' ? "\r%c" : "%c", text.items[i]);
    }
    assert_true(save_read(&crlf, NULL, &save, &scene->text));
    assert_string_equal(save.match.def.entry.title, "Trial");
    save_free(&save);
    for (int i = 0; i < text.count; i += i < 40 ? 1 : 37) {
        text_set(&crlf, "%.*s", i, text.items);
        assert_false(save_read(&crlf, NULL, &save, &scene->text));
        text.items[i] ^= 1;
        assert_false(save_read(&text, NULL, &save, &scene->text));
        text.items[i] ^= 1;
    }
    text_free(&crlf);
    text_free(&text);
}

static void a_save_has_room_for_mods_larger_than_any_one_file(void **state) {
    Scene *scene = *state;
    Text comment = {0};
    while (comment.count < MAX_FILE_BYTES / 2) {
        text_append(&comment, "#%0999d\n", 0);
    }
    const Layer layers[] = {
        {"a", "Terrain\nName Dirt\nSymbol .\nCost Walk 1\nUnit\nName Man\nHealth 1\n"
              "Battle\nName Big\nMap\n..\nEnd\nPlace Player Man 0 0\nPlace Enemy Man 1 0\n"},
        {"b\xFF\n", comment.items},
        {"c", comment.items},
        {"d", comment.items}};
    assert_string_equal(scene_load_layers(scene, layers, COUNT_OF(layers)), "");
    Save save = saved_battle(scene, "Big");
    swap_for_reopened(&save, NULL);
    assert_string_equal(save.own_content->files[1].path, "b??");
    assert_int_equal(save.own_content->files[3].length, comment.count);
    save_free(&save);
    text_free(&comment);
}

static Save new_war(const Content *content, const WarDef *def) {
    Save save = {.seats = war_seats(def)};
    save.war = war_new(content, war_def_draw(def, 3, &save.arena), 3);
    return save;
}

/* What a bot would do in this turn, as orders. */
static int plan_orders(const Save *save, WarCommand *orders, int most) {
    War *war = war_clone(save->war);
    Council *council = council_new(war);
    WarLog log = {0};
    int count = 0;
    war_play_turn(council, war, content_war_bot(war->content, 0), &log);
    for (const WarEvent *event = log.events.items;
         event < log.events.items + log.events.count && count < most; event++) {
        if (event->kind == WAR_EVENT_MARCH) {
            orders[count++] = war_march(event->from, event->site, event->amount);
        } else if (event->kind == WAR_EVENT_UPGRADE) {
            orders[count++] = war_upgrade(event->site);
        } else if (event->kind == WAR_EVENT_CAST) {
            orders[count++] = war_cast(event->spell, event->site);
        }
    }
    war_log_free(&log);
    council_free(council);
    free(war);
    return count;
}

static void end_war_turn(Save *save) {
    Council *council = council_new(save->war);
    war_play_turn(council, save->war, NULL, NULL);
    council_free(council);
    war_history_forget(&save->war_history);
}

static void a_war_survives_a_save_at_every_command(void **state) {
    Scene *scene = *state;
    scene_load_shipped(scene);
    for (int id = 0, wars = 0; id < content_count(scene->content, KIND_WAR); id++) {
        const WarDef *def = content_war(scene->content, id);
        if (def->is_chapter || (wars >> (def->sites_each > 0) & 1) != 0) {
            continue;
        }
        wars |= 1 << (def->sites_each > 0);
        Save whole = new_war(scene->content, def);
        Save twin = new_war(scene->content, def);
        for (int given = 0; given < 70 && !whole.war->is_over; given++) {
            WarCommand orders[8] = {war_supply(whole.war->turn % 2 == 0)};
            const int count = 1 + plan_orders(&whole, orders + 1, COUNT_OF(orders) - 1);
            for (int i = 0; i < count; i++, given++) {
                assert_int_equal(war_apply(whole.war, orders[i], NULL), WAR_ACCEPTED);
                war_history_order(&twin.war_history, twin.war, orders[i], NULL);
                swap_for_reopened(&twin, scene->content);
                assert_true(war_history_undo(&twin.war_history, twin.war));
                assert_true(war_history_redo(&twin.war_history, twin.war, NULL));
                assert_int_equal(war_hash(twin.war), war_hash(whole.war));
            }
            end_war_turn(&whole);
            end_war_turn(&twin);
            assert_int_equal(war_hash(twin.war), war_hash(whole.war));
        }
        save_free(&twin);
        save_free(&whole);
    }
}

static void an_edited_war_is_refused_with_the_reason(void **state) {
    static const Edit EDITS[] = {
        {"\nMap", "Seat Of Us", "Seat Of Nobody", "the war has that faction"},
        {"\nWarPresent", "Acting Us", "Acting Wild", "a war to fight"},
        {"\nWarPresent", "Owner Them", "Owner Us", "a war to fight"},
        {"\nWarPresent", "Name A", "Name B", "in its place"},
        {"\nWarPresent", "Army 5", "Army -1", "must be from 0 to 999999"},
        {"\nWarPresent", "Army 5", "Rally A", "standing orders lead along roads"},
        {"\nWarPresent", "Army 5", "Rally B", "standing orders lead along roads"},
    };
    Scene *scene = *state;
    scene_load(scene, "War\nName Tiny\nFaction Us Player\nFaction Them Plain\nRoad A B\n"
                      "Site A Village Us 1 5 0 0\nSite B Village Them 1 5 1 0\n");
    Save save = new_war(scene->content, content_find(scene->content, KIND_WAR, "Tiny"));
    Text text = text_of(&save);
    assert_refused(scene, &text, EDITS, COUNT_OF(EDITS));
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_random_battle_survives_a_save_at_every_command),
        SCENE_TEST(so_do_a_siege_and_a_skirmish),
        SCENE_TEST(every_shipped_battle_opens_as_it_was_and_restarts),
        SCENE_TEST(undo_and_redo_work_after_loading),
        SCENE_TEST(changed_rules_cost_the_undo_and_the_replay_but_not_the_game),
        SCENE_TEST(an_edited_battle_is_refused_with_the_reason),
        SCENE_TEST(any_cut_or_changed_byte_is_noticed_and_line_endings_are_not),
        SCENE_TEST(a_save_has_room_for_mods_larger_than_any_one_file),
        SCENE_TEST(a_war_survives_a_save_at_every_command),
        SCENE_TEST(an_edited_war_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
