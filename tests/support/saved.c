#include "support/saved.h"

Save saved_reopen(const Save *save, const Content *known) {
    Text text = {0};
    Text reason = {0};
    Save copy = save_clone(save);
    Save reopened = {0};
    if (!save_write(&copy, &text, &reason) || !save_read(&text, known, &reopened, &reason)) {
        fail_msg("%s", text_string(&reason));
    }
    save_free(&copy);
    text_free(&text);
    return reopened;
}

Save saved_load(const char *path) {
    Text reason = {0};
    Save save;
    if (!save_load(path, NULL, &save, &reason)) {
        fail_msg("%s: %s", path, text_string(&reason));
    }
    return save;
}

void saved_edit(Text *text, const char *after, const char *old, const char *replacement) {
    const char *start = text_string(text);
    assert_non_null(strstr(start, after));
    assert_non_null(strstr(strstr(start, after), old));
    const char *found = strstr(strstr(start, after), old);
    Text edited = {0};
    text_set(&edited, "%.*s%s%s", (int)(found - start), start, replacement, found + strlen(old));
    text_free(text);
    *text = edited;
}

Save saved_battle(const Scene *scene, const char *name) {
    const BattleDef *def = content_find(scene->content, KIND_BATTLE, name);
    return save_of_match(
        &(Match){*def, NULL, 1, {{.kind = BOT_PERSON}, {.kind = BOT_PROFILES}}, scene->content});
}

static void follow(Save *save, EventLog *log) {
    replay_follow(&save->replay, log->journal, save->battle);
    journal_free(log->journal);
    event_log_free(log);
    save->stamp.step++;
}

Refusal saved_order(Save *save, Command order) {
    Journal fresh = {0};
    EventLog log = {.journal = &fresh};
    Pathfinder *pathfinder = pathfinder_new(save->battle->grid);
    const Refusal refusal = history_order(&save->history, save->battle, pathfinder, order, &log);
    pathfinder_free(pathfinder);
    follow(save, &log);
    return refusal;
}

void saved_play_turn(Save *save) {
    Journal fresh = {0};
    EventLog log = {.journal = &fresh};
    Mind *mind = mind_new(save->battle->grid);
    bot_play_turn(mind, save->battle, save->match.bots, &log);
    mind_free(mind);
    history_restart(&save->history, save->battle);
    follow(save, &log);
}
