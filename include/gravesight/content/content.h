/* All loaded definitions. */
#ifndef GRAVESIGHT_CONTENT_CONTENT_H
#define GRAVESIGHT_CONTENT_CONTENT_H

#include "gravesight/base/asset_files.h"
#include "gravesight/content/campaign_definitions.h"

/* In the order read: a record may look into those of the kinds before its own. */
typedef enum {
    KIND_TERRAIN,
    KIND_PICKUP,
    KIND_ABILITY,
    KIND_SIGIL,
    KIND_AI,
    KIND_UNIT,
    KIND_UPGRADE,
    KIND_STYLE,
    KIND_BATTLE,
    KIND_SITE_KIND,
    KIND_WAR_SPELL,
    KIND_WAR_BOT,
    KIND_WAR,
    KIND_CAMPAIGN,
    KIND_DIFFICULTY,
} RecordKind;
enum { KIND_COUNT = KIND_DIFFICULTY + 1, MAX_RECORDS = 4096 };

typedef struct {
    void *items;
    int count;
    NameIndex *names;
} Table;

/* `text` ends with a zero after `length` bytes. */
typedef struct {
    const char *path;
    const char *text;
    int length;
    int layer;
    bool is_linked; /* it holds no records, and is read where another file names it */
} DataFile;

/* Which file a name in another file led to. */
typedef struct {
    uint64_t key;
    int file; /* its place among the files */
} FileLink;

/* `from` is the place of the file that has the name in it. Saves depend on these values. */
uint64_t file_link_key(int from, const char *name);

/* A line that names art or a sound. */
typedef struct {
    AssetKind kind;
    const char *name;
    Source source;
} AssetUse;

typedef struct {
    const DataFile *files; /* all that it was read from, in order, for saves to carry */
    int file_count;
    const FileLink *links;
    int link_count;
    const AssetUse *asset_uses;
    int asset_use_count;
    Table tables[KIND_COUNT];
    const char *move_types[MAX_MOVE_TYPES];
    int move_type_count;
    const UnitDef *const *bodies; /* units, then sigils, then upgraded units */
    const bool *opaque;           /* by tile */
    Arena arena;
} Content;

const char *content_kind_name(RecordKind kind);
const Entry *content_entry(const Content *content, RecordKind kind, int id);
/* The definition of that name in any letter case, or NULL. */
const void *content_find(const Content *content, RecordKind kind, const char *name);
/* The same for the name of a definition from other content, which may be NULL. */
static inline const void *content_namesake(const Content *content, RecordKind kind,
                                           const void *definition) {
    const Entry *entry = definition;
    return entry != NULL ? content_find(content, kind, entry->name) : NULL;
}
Guess content_guess(const Content *content, RecordKind kind, const char *wrong);

/* Whether it was read from files with these layers and lines, whatever their paths and line ends.
 */
bool content_is_made_of(const Content *content, const DataFile *files, int count);

void content_free(Content *content);

static inline int content_count(const Content *content, RecordKind kind) {
    return content->tables[kind].count;
}

static inline const TerrainDef *content_terrain(const Content *content, int id) {
    return (const TerrainDef *)content->tables[KIND_TERRAIN].items + id;
}

static inline const PickupDef *content_pickup(const Content *content, int id) {
    return (const PickupDef *)content->tables[KIND_PICKUP].items + id;
}

static inline const AbilityDef *content_ability(const Content *content, int id) {
    return (const AbilityDef *)content->tables[KIND_ABILITY].items + id;
}

static inline const SigilDef *content_sigil(const Content *content, int id) {
    return (const SigilDef *)content->tables[KIND_SIGIL].items + id;
}

static inline const UpgradeDef *content_upgrade(const Content *content, int id) {
    return (const UpgradeDef *)content->tables[KIND_UPGRADE].items + id;
}

static inline const ProfileDef *content_profile(const Content *content, int id) {
    return (const ProfileDef *)content->tables[KIND_AI].items + id;
}

static inline const UnitDef *content_unit(const Content *content, int id) {
    return (const UnitDef *)content->tables[KIND_UNIT].items + id;
}

static inline const StyleDef *content_style(const Content *content, int id) {
    return (const StyleDef *)content->tables[KIND_STYLE].items + id;
}

static inline const BattleDef *content_battle(const Content *content, int id) {
    return (const BattleDef *)content->tables[KIND_BATTLE].items + id;
}

static inline const DifficultyDef *content_difficulty(const Content *content, int id) {
    return (const DifficultyDef *)content->tables[KIND_DIFFICULTY].items + id;
}

static inline const SiteKindDef *content_site_kind(const Content *content, int id) {
    return (const SiteKindDef *)content->tables[KIND_SITE_KIND].items + id;
}

static inline const WarSpellDef *content_war_spell(const Content *content, int id) {
    return (const WarSpellDef *)content->tables[KIND_WAR_SPELL].items + id;
}

static inline const WarBotDef *content_war_bot(const Content *content, int id) {
    return (const WarBotDef *)content->tables[KIND_WAR_BOT].items + id;
}

static inline const CampaignDef *content_campaign(const Content *content, int id) {
    return (const CampaignDef *)content->tables[KIND_CAMPAIGN].items + id;
}

static inline const WarDef *content_war(const Content *content, int id) {
    return (const WarDef *)content->tables[KIND_WAR].items + id;
}

#endif
