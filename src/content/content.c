#include "gravesight/content/content.h"

#include <string.h>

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

static bool have_same_lines(const char *a, const char *b) {
    while (*a != '\0' && *b != '\0') {
        const char *lines[] = {a, b};
        const int length = text_pass_line(&a);
        if (text_pass_line(&b) != length || memcmp(lines[0], lines[1], (size_t)length) != 0) {
            return false;
        }
    }
    return *a == *b;
}

bool content_is_made_of(const Content *content, const DataFile *files, int count) {
    bool is_same = content->file_count == count;
    for (int i = 0; i < count && is_same; i++) {
        is_same = content->files[i].layer == files[i].layer &&
                  content->files[i].is_linked == files[i].is_linked &&
                  have_same_lines(content->files[i].text, files[i].text);
    }
    return is_same;
}
