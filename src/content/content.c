#include "gravesight/content/content.h"

#include "content/names.h"
#include "content/schema.h"

const char *const SIDE_NAMES[SIDE_COUNT + 1] = {"Player", "Enemy", NULL};

const Schema *const SCHEMAS[KIND_COUNT] = {
    [KIND_TERRAIN] = &TERRAIN_SCHEMA,
    [KIND_PICKUP] = &PICKUP_SCHEMA,
    [KIND_ABILITY] = &ABILITY_SCHEMA,
    [KIND_SIGIL] = &SIGIL_SCHEMA,
    [KIND_AI] = &PROFILE_SCHEMA,
    [KIND_UPGRADE] = &UPGRADE_SCHEMA,
    [KIND_UNIT] = &UNIT_SCHEMA,
    [KIND_STYLE] = &STYLE_SCHEMA,
    [KIND_BATTLE] = &BATTLE_SCHEMA,
    [KIND_DIFFICULTY] = &DIFFICULTY_SCHEMA,
    [KIND_SITE_KIND] = &SITE_KIND_SCHEMA,
    [KIND_WAR_SPELL] = &WAR_SPELL_SCHEMA,
    [KIND_WAR_BOT] = &WAR_BOT_SCHEMA,
    [KIND_CAMPAIGN] = &CAMPAIGN_SCHEMA,
    [KIND_WAR] = &WAR_SCHEMA,
};

const char *content_kind_name(RecordKind kind) {
    return SCHEMAS[kind]->name;
}

const Entry *content_entry(const Content *content, RecordKind kind, int id) {
    const char *items = content->tables[kind].items;
    return (const void *)(items + (size_t)id * SCHEMAS[kind]->size);
}

const void *content_find(const Content *content, RecordKind kind, const char *name) {
    const int id = names_find(content->tables[kind].names, name);
    return id == NO_NAME ? NULL : content_entry(content, kind, id);
}

Guess content_guess(const Content *content, RecordKind kind, const char *wrong) {
    Guess guess = guess_start(wrong);
    for (int id = 0; id < content_count(content, kind); id++) {
        guess_offer(&guess, content_entry(content, kind, id)->name);
    }
    return guess;
}

void content_free(Content *content) {
    if (content != NULL) {
        arena_free(&content->arena);
        free(content);
    }
}
