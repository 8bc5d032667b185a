#include "support/scene.h"

#include <ctype.h>

#include "gravesight/ai/profiles.h"
#include "gravesight/battle/targeting.h"

int scene_setup(void **state) {
    Scene *scene = memory_alloc(1, sizeof *scene);
    scene->bots[SIDE_PLAYER].kind = BOT_IDLE;
    scene->bots[SIDE_ENEMY].kind = BOT_PROFILES;
    scene->seed = 1;
    *state = scene;
    return 0;
}

static void end_battle(Scene *scene) {
    if (scene->mind != NULL) {
        assert_int_equal(scene->mind->refusals, 0);
        mind_free(scene->mind);
    }
    free(scene->battle);
    scene->mind = NULL;
    scene->battle = NULL;
    event_log_clear(&scene->log);
}

static void unload(Scene *scene) {
    end_battle(scene);
    if (scene->scribe != NULL) {
        scribe_flush(*scene->scribe);
    }
    if (scene->content != NULL) {
        content_free(scene->content);
    }
    diagnostics_free(&scene->diagnostics);
    scene->diagnostics = (Diagnostics){0};
}

int scene_teardown(void **state) {
    Scene *scene = *state;
    unload(scene);
    event_log_free(&scene->log);
    text_free(&scene->text);
    free(scene);
    return 0;
}

const char *scene_load_layers(Scene *scene, const Layer *layers, int count) {
    unload(scene);
    scene->content = content_load(layers, count, profiles_vocabulary, &scene->diagnostics);
    char *printed = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&printed, &size);
    diagnostics_print(&scene->diagnostics, stream);
    assert_int_equal(fclose(stream), 0);
    text_set(&scene->text, "%s", printed);
    free(printed);
    return text_string(&scene->text);
}

const char *scene_problems(Scene *scene, const char *text) {
    const Layer layers[] = {
        {scene->kit_only ? GRAVESIGHT_DATA_DIR "/ai" : GRAVESIGHT_DATA_DIR, NULL},
        {KIT_PATH, NULL},
        {"test.txt", text}};
    return scene_load_layers(scene, layers, COUNT_OF(layers));
}

void scene_load(Scene *scene, const char *text) {
    const char *problems = scene_problems(scene, text);
    if (scene->content == NULL) {
        fail_msg("%s\nin:\n%s", problems, text);
    }
}

void scene_load_shipped(Scene *scene) {
    assert_string_equal(scene_load_layers(scene, &(Layer){GRAVESIGHT_DATA_DIR, NULL}, 1), "");
}

void scene_start_def(Scene *scene, const BattleDef *def, const DifficultyDef *difficulty) {
    end_battle(scene);
    scene->battle = battle_new(scene->content, def, difficulty, scene->seed);
    scene->mind = mind_new(scene->battle->grid);
}

void scene_start(Scene *scene, const char *battle, const char *difficulty) {
    const Content *content = scene->content;
    const BattleDef *def = content_find(content, KIND_BATTLE, battle);
    assert_non_null(def);
    scene_start_def(scene, def,
                    difficulty != NULL ? content_find(content, KIND_DIFFICULTY, difficulty) : NULL);
}

static Point find_digit(const char *picture, int digit) {
    const char *found = strchr(picture, '0' + digit);
    assert_non_null(found);
    const int offset = (int)(found - picture);
    const int stride = (int)strcspn(picture, " ") + 1;
    return (Point){offset % stride, offset / stride};
}

static void write_cast(Text *text, const char *picture, const char *cast) {
    Side side = SIDE_PLAYER;
    int digit = 0;
    while (*cast != '\0') {
        const int length = (int)strcspn(cast, " ");
        const int name_length = (int)strcspn(cast, " :");
        const int colon = name_length < length;
        if (strncmp(cast, "vs ", 3) == 0) {
            side = side_other(side);
        } else {
            const Point at = find_digit(picture, ++digit);
            text_append(text, "Place %s %.*s %d %d %.*s\n", SIDE_NAMES[side], name_length, cast,
                        at.x, at.y, length - name_length - colon, cast + name_length + colon);
        }
        cast += length + (cast[length] == ' ');
    }
}

Scene *scene_stage(void **state, const char *picture, const char *cast, const char *more) {
    Scene *scene = *state;
    Text text = {0};
    text_append(&text, "Battle\nName Stage\nMap\n");
    for (const char *symbol = picture; *symbol != '\0'; symbol++) {
        const int terrain = isdigit((unsigned char)*symbol) ? '.' : *symbol;
        text_append(&text, "%c", terrain == ' ' ? '\n' : terrain);
    }
    text_append(&text, "\nEnd\n");
    write_cast(&text, picture, cast);
    text_append(&text, "%s", more);
    scene_load(scene, text_string(&text));
    text_free(&text);
    scene_start(scene, "Stage", NULL);
    return scene;
}

static Refusal give(Scene *scene, Command order) {
    event_log_clear(&scene->log);
    const uint64_t before = battle_hash(scene->battle);
    const Refusal refusal =
        battle_order(scene->battle, scene->mind->pathfinder, order, &scene->log);
    if (refusal != ACCEPTED) {
        assert_int_equal(battle_hash(scene->battle), before);
        assert_int_equal(scene->log.events.count, 0);
    }
    return refusal;
}

Refusal scene_move(Scene *scene, UnitId id, int x, int y) {
    return give(scene, command_move(id, scene_cell(scene, x, y)));
}

Refusal scene_use(Scene *scene, UnitId id, const char *ability, int x, int y) {
    const AbilityDef *def = content_find(scene->content, KIND_ABILITY, ability);
    assert_non_null(def);
    const int slot = battle_slot_of(scene->battle, id, def);
    return give(scene, command_use(id, slot, scene_cell(scene, x, y)));
}

void scene_end_turn(Scene *scene) {
    assert_int_equal(give(scene, command_end_turn()), ACCEPTED);
}

void scene_play_round(Scene *scene) {
    event_log_clear(&scene->log);
    do {
        bot_play_turn(scene->mind, scene->battle, scene->bots, &scene->log);
    } while (scene->battle->side != SIDE_PLAYER && !battle_is_over(scene->battle));
}

const char *scene_picture(Scene *scene) {
    const Battle *battle = scene->battle;
    text_clear(&scene->text);
    for (int y = 0; y < battle->grid.height; y++) {
        text_append(&scene->text, "%s", y > 0 ? " " : "");
        for (int x = 0; x < battle->grid.width; x++) {
            const Cell cell = scene_cell(scene, x, y);
            const UnitId id = battle_occupant(battle, cell);
            text_append(&scene->text, "%c",
                        id != NO_UNIT ? '0' + id : battle_terrain(battle, cell)->symbol);
        }
    }
    return text_string(&scene->text);
}

static void describe_event(const Battle *battle, const Event *event, Text *text) {
    static const char *const NAMES[] = {
        [EVENT_MOVE] = "move",    [EVENT_USE] = "use",         [EVENT_DAMAGE] = "damage",
        [EVENT_HEAL] = "heal",    [EVENT_PUSH] = "push",       [EVENT_SWAP] = "swap",
        [EVENT_DEATH] = "death",  [EVENT_TERRAIN] = "terrain", [EVENT_SUMMON] = "summon",
        [EVENT_OMEN] = "omen",    [EVENT_RISE] = "rise",       [EVENT_PICKUP] = "pickup",
        [EVENT_MAN] = "man",      [EVENT_REPAIR] = "repair",   [EVENT_MANA] = "mana",
        [EVENT_WARD] = "ward",    [EVENT_BREAK] = "break",     [EVENT_TELEPORT] = "teleport",
        [EVENT_ASSIGN] = "assign"};
    text_append(text, "%s", NAMES[event->kind]);
    if (event->kind == EVENT_WARD) {
        return;
    }
    if (event->kind == EVENT_TERRAIN) {
        text_append(text, " %s", content_terrain(battle->content, event->amount)->entry.name);
    } else {
        text_append(text, " %d", event->unit);
    }
    if (event->kind == EVENT_USE) {
        text_append(text, " %s", event->ability->entry.name);
    }
    if (event->kind == EVENT_DAMAGE || event->kind == EVENT_HEAL) {
        text_append(text, " %d", event->amount);
    } else if (event->kind != EVENT_DEATH) {
        const Point at = grid_point(battle->grid, event->cell);
        text_append(text, " %d,%d", at.x, at.y);
    }
}

const char *scene_events(Scene *scene) {
    text_clear(&scene->text);
    for (int i = 0; i < scene->log.events.count; i++) {
        const Event *event = &scene->log.events.items[i];
        if (event->kind != EVENT_TURN && event->kind != EVENT_WHY) {
            text_append(&scene->text, "%s", scene->text.count > 0 ? "; " : "");
            describe_event(scene->battle, event, &scene->text);
        }
    }
    return text_string(&scene->text);
}

const Event *scene_find(const Scene *scene, EventKind kind, UnitId id) {
    for (int i = 0; i < scene->log.events.count; i++) {
        const Event *event = &scene->log.events.items[i];
        if (event->kind == kind && event->unit == id) {
            return event;
        }
    }
    return NULL;
}
