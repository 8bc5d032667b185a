#include "game/kit/preferences.h"

#include "game/kit/audio.h"
#include "gravesight/content/scanner.h"

/* Raise it with any new keyword, and go on reading the older formats. */
enum { FORMAT = 1 };

static const char *const SWITCH_WORDS[] = {"Off", "On", NULL};

typedef struct {
    const char *keyword;
    size_t offset;
    enum { NUMBER, SWITCH, NAME } kind;
    int low;
    int high;
} Field;

#define AT(member) offsetof(Preferences, member)

static const Field FIELDS[] = {
    {"Music", AT(music_volume), NUMBER, 0, LOUDEST},
    {"Effects", AT(effects_volume), NUMBER, 0, LOUDEST},
    {"Mute", AT(is_muted), .kind = SWITCH},
    {"FullScreen", AT(is_full_screen), .kind = SWITCH},
    {"Scale", AT(scale), NUMBER, SCALE_TO_FIT, LARGEST_SCALE},
    {"Speed", AT(speed), NUMBER, 1, FASTEST},
    {"ReducedMotion", AT(reduces_motion), .kind = SWITCH},
    {"Difficulty", AT(difficulty_name), .kind = NAME},
};

typedef struct {
    Scanner scanner;
    Preferences preferences;
    bool has_field[COUNT_OF(FIELDS)];
    bool has_key[MAX_BINDINGS];
} Reading;

Preferences preferences_usual(void) {
    return (Preferences){.music_volume = 7, .effects_volume = 8, .speed = 1};
}

void preferences_free(Preferences *preferences) {
    text_free(&preferences->difficulty_name);
}

static bool is_first_mention(Scanner *scanner, bool *is_mentioned) {
    const bool is_first = !*is_mentioned;
    *is_mentioned = true;
    return is_first || scanner_fail(scanner, "%s is given twice", text_string(&scanner->word));
}

static void read_value(Scanner *scanner, const Field *field, void *value) {
    int word = 0;
    if (field->kind == NUMBER) {
        scanner_number(scanner, field->keyword, field->low, field->high, value);
    } else if (field->kind == SWITCH) {
        *(bool *)value = scanner_choice(scanner, "value", SWITCH_WORDS, &word) && word != 0;
    } else if (scanner_word(scanner, field->keyword)) {
        text_set(value, "%s", text_string(&scanner->word));
    }
}

static void read_field(Reading *reading) {
    Scanner *scanner = &reading->scanner;
    Guess guess = guess_start(text_string(&scanner->word));
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        if (scanner_word_is(scanner, FIELDS[i].keyword) &&
            is_first_mention(scanner, &reading->has_field[i])) {
            read_value(scanner, &FIELDS[i], (char *)&reading->preferences + FIELDS[i].offset);
            return;
        }
        guess_offer(&guess, FIELDS[i].keyword);
    }
    if (!scanner->failed) {
        scanner_fail_unknown(scanner, "setting", &guess);
    }
}

static void read_key(Reading *reading) {
    Scanner *scanner = &reading->scanner;
    const char *names[MAX_BINDINGS] = {0};
    for (int i = 0; i < BINDING_COUNT; i++) {
        names[i] = BINDINGS[i].name;
    }
    int binding = 0;
    if (!scanner_choice(scanner, "action", names, &binding) ||
        !is_first_mention(scanner, &reading->has_key[binding]) || !scanner_rest(scanner, "a key")) {
        return;
    }
    const char *name = text_string(&scanner->word);
    const SDL_Keycode key = SDL_GetKeyFromName(name);
    /* SDL takes any text that starts with an accented letter for that letter's key. */
    if (!key_can_be_bound(key) || !scanner_word_is(scanner, SDL_GetKeyName(key))) {
        scanner_fail(scanner, "'%s' is not a key that can be bound", name);
        return;
    }
    const int swapped = keymap_bind(&reading->preferences.keymap, binding, key);
    if (swapped != NO_BINDING && reading->has_key[swapped]) {
        scanner_fail(scanner, "%s is already the key for %s", name, BINDINGS[swapped].name);
    }
}

static bool read_format(Scanner *scanner) {
    int format = 0;
    if (!scanner_next_keyword(scanner) || !scanner_word_is(scanner, "Format")) {
        return scanner_fail(scanner, "it does not start with its Format");
    }
    return scanner_number(scanner, "Format", 1, INT32_MAX, &format) &&
           (format <= FORMAT ||
            scanner_fail(scanner, "it is of format %d, from a newer Gravesight", format)) &&
           scanner_finish_line(scanner);
}

static void read_lines(Reading *reading) {
    Scanner *scanner = &reading->scanner;
    while (scanner_next_keyword(scanner)) {
        /* Without it, a file cut off in "Music 10" would pass for a whole one. */
        if (scanner_word_is(scanner, "End")) {
            if (scanner_finish_line(scanner) && scanner_next_keyword(scanner)) {
                scanner_fail(scanner, "there is more after End");
            }
            return;
        }
        if (scanner_word_is(scanner, "Key")) {
            read_key(reading);
        } else {
            read_field(reading);
        }
        scanner_finish_line(scanner);
    }
    scanner_fail(scanner, "it stops before its End");
}

Preferences preferences_read(const char *path, Diagnostics *diagnostics) {
    const Source start = {path, 1, 1};
    Reading reading = {.scanner = {.word_at = start, .diagnostics = diagnostics},
                       .preferences = preferences_usual()};
    Text text = {0};
    if (file_read(path, &text, diagnostics) &&
        scanner_open(&reading.scanner, text.items, text.count, start) &&
        read_format(&reading.scanner)) {
        read_lines(&reading);
    }
    scanner_free(&reading.scanner);
    text_free(&text);
    if (diagnostics->errors > 0) {
        preferences_free(&reading.preferences);
        return preferences_usual();
    }
    return reading.preferences;
}

static void write_value(Text *text, const Field *field, const void *value) {
    if (field->kind == NUMBER) {
        text_append(text, "%s %d\n", field->keyword, *(const int *)value);
    } else if (field->kind == SWITCH) {
        text_append(text, "%s %s\n", field->keyword, SWITCH_WORDS[*(const bool *)value]);
    } else if (text_string(value)[0] != '\0') {
        text_append(text, "%s %s\n", field->keyword, text_string(value));
    }
}

void preferences_write(const Preferences *preferences, Text *text) {
    text_set(text, "# Gravesight's settings\nFormat %d\n", FORMAT);
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        write_value(text, &FIELDS[i], (const char *)preferences + FIELDS[i].offset);
    }
    for (int i = 0; BINDINGS[i].name != NULL; i++) {
        const SDL_Keycode key = keymap_key(&preferences->keymap, i);
        if (key != BINDINGS[i].key) {
            text_append(text, "Key %s %s\n", BINDINGS[i].name, SDL_GetKeyName(key));
        }
    }
    text_append(text, "End\n");
}
