/* How each kind of record is read: its keys are rows in a table, which also make the reference. */
#ifndef GRAVESIGHT_CONTENT_SCHEMA_H
#define GRAVESIGHT_CONTENT_SCHEMA_H

#include "content/library.h"
#include "gravesight/content/scanner.h"

typedef struct {
    int32_t character;
    int terrain;
    int layer;
} Symbol;

typedef enum { SECTION_NONE, SECTION_CONDITIONS, SECTION_ACTIONS } PackageSection;

typedef struct WarLines WarLines;
typedef struct TileLine TileLine;

typedef struct {
    const char *name; /* NULL if the record has none */
    Source source;
    int units_before;
} TiledLine;

typedef struct {
    Scanner scanner;
    Content *content;
    Library *library;
    int64_t tiled_bytes;
    Vocabulary vocabulary;
    NameIndex *move_types;
    Source move_type_sources[MAX_MOVE_TYPES];
    ARRAY(Symbol) symbols; /* sorted by character */
    ARRAY(AssetUse) asset_uses;

    /* The record being read, and its lists until it is finished. */
    void *record;
    Source key_at;
    int map_sources; /* its Map, Tiled and Generate keys */
    TiledLine tiled;
    ARRAY(TileLine) tile_lines;
    ARRAY(Placement) placements;
    ARRAY(PickupPlacement) pickups;
    ARRAY(Package) packages;
    ARRAY(Step) steps;
    PackageSection section;
    unsigned sections_seen;
    CabalDef *cabal;
    SigilPlacement sigils[SIDE_COUNT][MAX_SIGILS];
    WarLines *war_lines;
} Reader;

typedef struct Key Key;

struct Key {
    const char *name;
    const char *values; /* as the reference shows them */
    const char *help;
    void (*read)(Reader *reader, const Key *key, void *field);
    size_t offset; /* of the field in the definition */
    int low;
    int high;
    RecordKind refers_to;
    AssetKind asset;
    bool repeats;
    bool required;

    /* Under Like, a record's lines for a key replace all of its base's, except as these say. */
    bool has_subject;             /* a line replaces only the one with the same first value */
    bool is_own;                  /* it passes only to a record of the same name */
    bool starts_block;            /* the repeating keys of its group belong to the last such line */
    const char *group;            /* the key whose block it is in, or which it stands in place of */
    void (*skip)(Reader *reader); /* passes over the further lines that it reads */
};

enum { MAX_KEYS = 64 };

typedef struct {
    const char *name;
    const char *help;
    size_t size;
    const Key *keys;
    int key_count;
    /* Each of these may be NULL. */
    void (*begin)(Reader *reader);
    /* Reads a line whose keyword is no key, or returns false. */
    bool (*read_other)(Reader *reader);
    /* Reports a line that is neither, given the likeliest key, or returns false to leave that. */
    bool (*report_other)(Reader *reader, Guess *guess);
    void (*finish)(Reader *reader);
    /* Appends to the reference what the keys do not cover. */
    void (*describe)(Vocabulary vocabulary, Text *text);
} Schema;

extern const Schema TERRAIN_SCHEMA, PICKUP_SCHEMA, ABILITY_SCHEMA, SIGIL_SCHEMA, PROFILE_SCHEMA,
    UNIT_SCHEMA, UPGRADE_SCHEMA, STYLE_SCHEMA, BATTLE_SCHEMA, DIFFICULTY_SCHEMA;
extern const Schema SITE_KIND_SCHEMA, WAR_SPELL_SCHEMA, WAR_BOT_SCHEMA, WAR_SCHEMA, CAMPAIGN_SCHEMA;
extern const Schema *const SCHEMAS[KIND_COUNT];

/* The keys of every record. */
extern const Key ENTRY_KEYS[];
extern const int ENTRY_KEY_COUNT;

/* The middle of a row, for the common kinds of field. */
#define FIELD(type, member, reader) .read = (reader), .offset = offsetof(type, member)
#define FLAG(type, member) .values = "", FIELD(type, member, read_flag)
#define TEXT(type, member) .values = "TEXT", FIELD(type, member, read_text)
#define FILE_NAME(type, member, kind)                                                              \
    .values = "FILE", FIELD(type, member, read_file_name), .asset = (kind)
#define NUMBER(type, member, least)                                                                \
    .values = "N", FIELD(type, member, read_number), .low = (least), .high = MAX_STAT
#define REFERENCE(type, member, kind)                                                              \
    .values = "NAME", FIELD(type, member, read_reference), .refers_to = (kind)

void read_flag(Reader *reader, const Key *key, void *field);
void read_text(Reader *reader, const Key *key, void *field);
void read_file_name(Reader *reader, const Key *key, void *field);
void read_number(Reader *reader, const Key *key, void *field);
void read_colour(Reader *reader, const Key *key, void *field);
void read_reference(Reader *reader, const Key *key, void *field);
/* One more ability of a UnitDef. */
void read_uses(Reader *reader, const Key *key, void *field);

/* The last word read, kept for as long as the content. */
const char *reader_keep_word(Reader *reader);
/* Each reads one value. They return NULL or false after reporting a problem. */
const void *reader_definition(Reader *reader, RecordKind kind);
/* One that a unit, and not only a sigil, can have. */
const AbilityDef *reader_unit_ability(Reader *reader);
/* The name that starts a line of a list, if `count` lines leave room for it. */
const void *reader_list_item(Reader *reader, const Key *key, int count, int limit);
bool reader_side(Reader *reader, Side *side);
bool reader_point(Reader *reader, Point *point);

/* Among its own keys and those of every record. NULL if it has none of that name. */
const Key *schema_find_key(const Schema *schema, const char *name);
Guess schema_guess_key(const Schema *schema, const char *wrong);

/* If the keyword just read is a record's kind, alone on its line, gives that kind. */
bool reader_at_record_start(Reader *reader, RecordKind *kind);

#endif
