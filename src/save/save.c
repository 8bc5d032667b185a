/* A Save in memory. */
#include <string.h>

#include "gravesight/battle/siege.h"
#include "save/parts.h"

const char *const SAVE_KIND_NAMES[] = {[SAVE_BATTLE] = "Battle",
                                       [SAVE_SIEGE] = "Siege",
                                       [SAVE_WAR] = "War",
                                       [SAVE_CAMPAIGN] = "Campaign",
                                       NULL};

Save save_of_match(const Match *match) {
    Battle *battle = battle_new(match->content, &match->def, match->difficulty, match->seed);
    return (Save){.battle = battle,
                  .match = *match,
                  .history = history_new(battle),
                  .replay = replay_new(battle)};
}

Save save_of_campaign(const Campaign *campaign, const DifficultyDef *difficulty) {
    Save save = {.campaign = *campaign, .difficulty = difficulty, .war = campaign->war};
    if (save.war != NULL) {
        save.seats = war_seats(save.war->def);
    }
    return save;
}

Save save_of_battle(const Save *save) {
    return (Save){save->stamp, save->battle, save->match, save->history, .replay = save->replay};
}

const Content *save_content(const Save *save) {
    if (save->campaign.def != NULL) {
        return save->campaign.content;
    }
    return save->war != NULL ? save->war->content : save->battle->content;
}

SaveKind save_kind(const Save *save) {
    if (save->campaign.def != NULL) {
        return SAVE_CAMPAIGN;
    }
    if (save->war != NULL) {
        return SAVE_WAR;
    }
    return battle_is_siege(save->battle) ? SAVE_SIEGE : SAVE_BATTLE;
}

bool save_is_over(const Save *save) {
    if (save->campaign.def != NULL) {
        return save->campaign.phase == PHASE_ENDED;
    }
    return save->war != NULL ? war_is_decided(save->war, &save->seats)
                             : battle_is_over(save->battle);
}

static void summarise_battle(const Save *save, Text *text) {
    static const char *const OUTCOMES[] = {[OUTCOME_OPEN] = "Turn",
                                           [OUTCOME_PLAYER_WON] = "Won on turn",
                                           [OUTCOME_ENEMY_WON] = "Lost on turn",
                                           [OUTCOME_DRAW] = "Drawn on turn"};
    text_append(text, "%s %d", OUTCOMES[save->battle->outcome], save->battle->turn);
}

static const char *summarise(const Save *save, Text *text) {
    const Campaign *campaign = &save->campaign;
    if (campaign->def != NULL && campaign->chapter != PROLOGUE) {
        text_append(text, "Chapter %d · ", campaign->chapter + 1);
    }
    if (campaign->def != NULL && save->battle != NULL) {
        text_append(text, "%s · ", save->match.def.entry.title);
    }
    if (save->battle != NULL) {
        summarise_battle(save, text);
    } else if (save->war != NULL) {
        text_append(text, "%s %d", save_is_over(save) ? "Ended on turn" : "Turn", save->war->turn);
    } else {
        text_append(text, "Prologue");
    }
    if (campaign->def != NULL) {
        return campaign->def->entry.title;
    }
    return save->war != NULL ? save->war->def->entry.title : save->match.def.entry.title;
}

SaveLabel save_label(const Save *save, Arena *arena) {
    Text summary = {0};
    const char *title = summarise(save, &summary);
    const SaveLabel label = {save_kind(save), arena_string(arena, title, strlen(title)),
                             arena_string(arena, summary.items, (size_t)summary.count),
                             save_is_over(save), save->stamp};
    text_free(&summary);
    return label;
}

static void clone_battle(Save *clone, const Save *save) {
    const char *title = save->match.def.entry.title;
    clone->battle = battle_clone(save->battle);
    clone->match = save->match;
    clone->match.def.entry.title = arena_string(&clone->arena, title, strlen(title));
    clone->history = history_new(save->history.start);
    clone->history.done = save->history.done;
    for (int i = 0; i < save->history.orders.count; i++) {
        *ARRAY_APPEND(clone->history.orders) = save->history.orders.items[i];
    }
    clone->replay = replay_clone(&save->replay);
}

static void clone_war(Save *clone, const Save *save) {
    const WarHistory *history = &save->war_history;
    clone->war = war_clone(save->war);
    clone->war->def = atlas_clone(save->war->content, save->war->def, &clone->arena);
    clone->seats = save->seats;
    for (int i = 0; i < save->chronicle.count; i++) {
        *ARRAY_APPEND(clone->chronicle) = save->chronicle.items[i];
    }
    if (history->start != NULL) {
        clone->war_history = (WarHistory){war_clone(history->start), .done = history->done};
        clone->war_history.start->def = clone->war->def;
    }
    for (int i = 0; i < history->orders.count; i++) {
        *ARRAY_APPEND(clone->war_history.orders) = history->orders.items[i];
    }
}

Save save_clone(const Save *save) {
    Save clone = {.stamp = save->stamp, .campaign = save->campaign, .difficulty = save->difficulty};
    if (save->battle != NULL) {
        clone_battle(&clone, save);
    }
    if (save->war != NULL) {
        clone_war(&clone, save);
    }
    clone.campaign.war = clone.war;
    return clone;
}

void save_free(Save *save) {
    free(save->battle);
    history_free(&save->history);
    replay_free(&save->replay);
    free(save->war);
    war_history_forget(&save->war_history);
    free(save->chronicle.items);
    content_free(save->own_content);
    arena_free(&save->arena);
    *save = (Save){0};
}
