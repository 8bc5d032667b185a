#include "support/siege_scene.h"

Scene *siege_stage(void **state, const char *more) {
    static const struct {
        const char *name;
        Point at;
        int mana;
    } SIGILS[] = {{"Abjuration", {0, 0}, 4}, {"Evocation", {2, 0}, 5}, {"Teleport", {4, 0}, 1},
                  {"Scrying", {0, 4}, 1},    {"Anchor", {2, 4}, 1},    {"Alchemy", {4, 4}, 2}};
    Scene *scene = *state;
    Text text = {0};
    text_append(&text, "Battle\nName Stage\nMap\n");
    for (int y = 0; y < 5; y++) {
        text_append(&text, ".....#*#.....\n");
    }
    text_append(&text, "End\nMana Player 14\nMana Enemy 14\n");
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < COUNT_OF(SIGILS); i++) {
            text_append(&text, "PlaceSigil %s %s %d %d %d\n", SIDE_NAMES[side], SIGILS[i].name,
                        side == SIDE_PLAYER ? SIGILS[i].at.x : 12 - SIGILS[i].at.x, SIGILS[i].at.y,
                        SIGILS[i].mana);
        }
    }
    text_append(&text, "%s", more);
    scene_load(scene, text_string(&text));
    text_free(&text);
    scene_start(scene, "Stage", NULL);
    return scene;
}

UnitId siege_sigil(const Scene *scene, Side side, const char *name) {
    FOR_EACH_SIGIL (id, scene->battle, side) {
        if (strcmp(battle_unit_def(scene->battle, id)->entry.name, name) == 0) {
            return id;
        }
    }
    fail_msg("there is no sigil named %s", name);
    return NO_UNIT;
}

static Refusal give(Scene *scene, Command command) {
    event_log_clear(&scene->log);
    return battle_apply(scene->battle, &command, &scene->log);
}

Refusal siege_man(Scene *scene, UnitId id, const char *sigil) {
    return give(scene, command_man(id, siege_sigil(scene, scene->battle->side, sigil)));
}

Refusal siege_repair(Scene *scene, UnitId id, const char *sigil) {
    return give(scene, command_repair(id, siege_sigil(scene, scene->battle->side, sigil)));
}

Refusal siege_mana(Scene *scene, const char *sigil, int mana) {
    return give(scene, command_mana(siege_sigil(scene, scene->battle->side, sigil), mana));
}
