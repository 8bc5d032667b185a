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
        sheet_check(&sheet, !sheet.has_line, "all of it is read");
    }
    const bool is_good = sheet_is_good(&sheet);
    if (!is_good) {
        text_set(reason, "%s",
                 save->campaign.def != NULL ? "its chapter has changed too much"
                                            : "its map has changed, so restart it to see that");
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

/* A designed war in which nothing has happened yet can take any new map. */
static bool begin_war_again(const Save *save, const Content *content, Save *refitted) {
    if (save_kind(save) != SAVE_WAR) {
        return false;
    }
    const War *war = save->war;
    const WarDef *old = content_namesake(war->content, KIND_WAR, war->def);
    const WarDef *def = content_namesake(content, KIND_WAR, war->def);
    if (old == NULL || def == NULL || old->sites_each > 0 || def->sites_each > 0) {
        return false;
    }
    War *opening = war_new(war->content, war->def, war->seed);
    const bool is_untouched = war_hash(opening) == war_hash(war);
    free(opening);
    if (!is_untouched) {
        return false;
    }
    refitted->war = war_new(content, def, war->seed);
    refitted->seats = war_seats(def);
    if (def->faction_count != old->faction_count) {
        return true;
    }
    for (FactionId id = 1; id <= def->faction_count; id++) {
        refitted->seats.of[id] = save->seats.of[id];
        refitted->seats.of[id].bot =
            content_namesake(content, KIND_WAR_BOT, save->seats.of[id].bot);
    }
    return true;
}

bool save_refit(const Save *save, const Content *content, Save *refitted, Text *reason) {
    *refitted = (Save){.stamp = save->stamp};
    if (begin_war_again(save, content, refitted)) {
        return true;
    }
    const bool is_done = refit_map(save, content, refitted, reason) &&
                         (save->battle == NULL || refit_battle(save, content, refitted, reason));
    if (!is_done) {
        save_free(refitted);
    }
    return is_done;
}
