/* Moves a game in progress onto other content. */
#include "gravesight/battle/refit.h"

#include "gravesight/content/generator.h"
#include "save/parts.h"

/* A war and a campaign are written with names alone, so they are carried over by reading them back
 * against the new definitions. */
static bool refit_map(const Save *save, const Content *content, Save *refitted, Text *reason) {
    Text text = {0};
    Sheet written = {.text = &text, .content = save_content(save)};
    if (save->war != NULL) {
        conquest_put(&written, save);
    }
    if (save->campaign.def != NULL) {
        saga_put(&written, save);
    }
    Diagnostics diagnostics = {0};
    Sheet sheet = {
        .scanner.diagnostics = &diagnostics, .arena = &refitted->arena, .content = content};
    if (scanner_open(&sheet.scanner, text_string(&text), text.count, (Source){"", 1, 1}) &&
        sheet_next_line(&sheet)) {
        if (save->war != NULL) {
            conquest_take(&sheet, refitted);
        }
        saga_take(&sheet, refitted);
    }
    const bool is_good = sheet_is_good(&sheet);
    if (!is_good) {
        text_set(reason, "%s", diagnostics.list.items[0].message);
    }
    scanner_free(&sheet.scanner);
    diagnostics_free(&diagnostics);
    text_free(&text);
    return is_good;
}

static bool refit_def(const BattleDef *old, const Content *content, Save *refitted, Text *reason) {
    BattleDef *def = &refitted->match.def;
    if (refitted->campaign.def != NULL) {
        *def = campaign_battle(&refitted->campaign);
        return true;
    }
    const RecordKind kind = generator_is_skirmish(old) ? KIND_STYLE : KIND_BATTLE;
    const void *found = content_namesake(content, kind, old);
    if (found == NULL) {
        text_set(reason, "there is no longer a %s named %s", content_kind_name(kind),
                 old->entry.name);
    } else if (kind == KIND_STYLE) {
        *def =
            generator_skirmish(found, old->recipe.width, old->recipe.height, old->recipe.strength);
    } else {
        *def = *(const BattleDef *)found;
    }
    return found != NULL;
}

static Battle *opening_of(const Match *match) {
    return battle_new(match->content, &match->def, match->difficulty, match->seed);
}

static bool refit_battle(const Save *save, const Content *content, Save *refitted, Text *reason) {
    Match *match = &refitted->match;
    *match = save->match;
    match->content = content;
    match->difficulty = content_namesake(content, KIND_DIFFICULTY, save->match.difficulty);
    if (!refit_def(&save->match.def, content, refitted, reason)) {
        return false;
    }
    Battle *opening = opening_of(&save->match);
    Battle *fresh = opening_of(match);
    refitted->battle = battle_refit(opening, save->battle, fresh);
    refitted->history = history_new(refitted->battle);
    refitted->replay = replay_new(refitted->battle);
    free(fresh);
    free(opening);
    return true;
}

bool save_refit(const Save *save, const Content *content, Save *refitted, Text *reason) {
    *refitted = (Save){.stamp = save->stamp};
    const bool is_done = refit_map(save, content, refitted, reason) &&
                         (save->battle == NULL || refit_battle(save, content, refitted, reason));
    if (!is_done) {
        save_free(refitted);
    }
    return is_done;
}
