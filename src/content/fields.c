/* Readers for the values that many records have. */
#include <string.h>

#include "content/schema.h"

const char *reader_keep_word(Reader *reader) {
    const Text *word = &reader->scanner.word;
    return arena_string(&reader->content->arena, text_string(word), (size_t)word->count);
}

const void *reader_definition(Reader *reader, RecordKind kind) {
    static const char *const NOUNS[KIND_COUNT] = {[KIND_TERRAIN] = "terrain",
                                                  [KIND_PICKUP] = "pickup",
                                                  [KIND_ABILITY] = "ability",
                                                  [KIND_SIGIL] = "sigil",
                                                  [KIND_AI] = "profile",
                                                  [KIND_UPGRADE] = "upgrade",
                                                  [KIND_UNIT] = "unit",
                                                  [KIND_STYLE] = "style",
                                                  [KIND_BATTLE] = "battle",
                                                  [KIND_DIFFICULTY] = "difficulty",
                                                  [KIND_SITE_KIND] = "kind of site",
                                                  [KIND_WAR_SPELL] = "spell",
                                                  [KIND_WAR_BOT] = "war bot",
                                                  [KIND_CAMPAIGN] = "campaign",
                                                  [KIND_WAR] = "war"};
    Scanner *scanner = &reader->scanner;
    if (!scanner_word(scanner, NOUNS[kind])) {
        return NULL;
    }
    const char *name = text_string(&scanner->word);
    const void *definition = content_find(reader->content, kind, name);
    if (definition == NULL) {
        const Guess guess = diagnostics_are_full(scanner->diagnostics)
                                ? guess_start(name)
                                : content_guess(reader->content, kind, name);
        scanner_fail_unknown(scanner, NOUNS[kind], &guess);
    }
    return definition;
}

const void *reader_list_item(Reader *reader, const Key *key, int count, int limit) {
    if (count == limit) {
        scanner_fail(&reader->scanner, "more than the limit of %d %s lines", limit, key->name);
        return NULL;
    }
    return reader_definition(reader, key->refers_to);
}

bool reader_side(Reader *reader, Side *side) {
    int choice = 0;
    const bool known = scanner_choice(&reader->scanner, "side", SIDE_NAMES, &choice);
    *side = (Side)choice;
    return known;
}

bool reader_point(Reader *reader, Point *point) {
    return scanner_number(&reader->scanner, "x", 0, GRID_MAX_SIDE - 1, &point->x) &&
           scanner_number(&reader->scanner, "y", 0, GRID_MAX_SIDE - 1, &point->y);
}

void read_flag(Reader *reader, const Key *key, void *field) {
    (void)reader;
    (void)key;
    *(bool *)field = true;
}

void read_text(Reader *reader, const Key *key, void *field) {
    if (scanner_rest(&reader->scanner, key->name)) {
        *(const char **)field = reader_keep_word(reader);
    }
}

void read_file_name(Reader *reader, const Key *key, void *field) {
    Scanner *scanner = &reader->scanner;
    if (!scanner_rest(scanner, key->name)) {
        return;
    }
    const char *name = text_string(&scanner->word);
    if (name[0] == '/' || strchr(name, '\\') != NULL || strstr(name, "..") != NULL) {
        scanner_fail(scanner, "%s names a file inside the game's folders, as in units/ember",
                     key->name);
        return;
    }
    const AssetUse use = {key->asset, reader_keep_word(reader), scanner->word_at};
    *ARRAY_APPEND(reader->asset_uses) = use;
    *(const char **)field = use.name;
}

void read_number(Reader *reader, const Key *key, void *field) {
    scanner_number(&reader->scanner, key->name, key->low, key->high, field);
}

void read_reference(Reader *reader, const Key *key, void *field) {
    const void *definition = reader_definition(reader, key->refers_to);
    memcpy(field, (const void *)&definition, sizeof definition);
}

/* The name was taken when the records were listed. */
static void read_name(Reader *reader, const Key *key, void *field) {
    (void)field;
    Scanner *scanner = &reader->scanner;
    if (scanner_word(scanner, key->name) && scanner_has_value(scanner)) {
        scanner_fail(scanner, "Name is one word; use Title for a name with spaces");
    }
}

/* So was the name of its base. */
static void read_like(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    scanner_word(&reader->scanner, "the name after Like");
}

void read_colour(Reader *reader, const Key *key, void *field) {
    (void)key;
    Scanner *scanner = &reader->scanner;
    if (!scanner_word(scanner, "the colour, which is written without '#',")) {
        return;
    }
    const char *word = text_string(&scanner->word);
    if (strlen(word) != 6 || strspn(word, "0123456789abcdefABCDEF") != 6) {
        scanner_fail(scanner, "a colour is six hex digits, as in ff9330, not '%s'", word);
        return;
    }
    *(uint32_t *)field = (uint32_t)strtoul(word, NULL, 16);
}

const Key ENTRY_KEYS[] = {
    {"Name", .values = "WORD", .read = read_name, .required = true, .is_own = true,
     .help = "What other records and the command line call it."},
    {"Like", .values = "NAME", .read = read_like,
     .help = "Starts from that record of the same kind. In a mod, its own name means the record "
             "that it replaces."},
    {"Also", .values = "KEY VALUES",
     .help = "With Like: adds a line to the base's list, which the key alone would replace."},
    {"Without", .values = "KEY [VALUES]",
     .help = "With Like: leaves out the base's lines that begin with these words."},
    {"Title", TEXT(Entry, title), .is_own = true, .help = "What players see. Default: the name."},
    {"About", TEXT(Entry, about), .help = "A description for players."},
    {"Art", FILE_NAME(Entry, art, ASSET_ART),
     .help = "An SVG or PNG file under gfx, without its ending. Default: a placeholder."},
    {"Sound", FILE_NAME(Entry, sound, ASSET_SOUND),
     .help = "A unit's voice, or the sound of an ability or a pickup, without its ending."},
    {"Colour", .values = "RRGGBB", FIELD(Entry, colour, read_colour),
     .help = "The colour of its sparks or, for terrain, of the light that it casts."},
};
const int ENTRY_KEY_COUNT = COUNT_OF(ENTRY_KEYS);
