/* AI records. Indentation means nothing, so a word belongs to the last Package and to the last of
 * Conditions and Actions above it. */
#include "content/cabal_schema.h"

static void begin(Reader *reader) {
    ProfileDef *profile = reader->record;
    profile->range = MAX_STAT;
    reader->packages.count = 0;
    reader->steps.count = 0;
    reader->section = SECTION_NONE;
}

static void read_package(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    *ARRAY_APPEND(reader->packages) = (Package){.source = reader->key_at};
    reader->section = SECTION_NONE;
    reader->sections_seen = 0;
}

/* After a forgotten Package it starts one, so that only this line is reported. */
static Package *current_package(Reader *reader, const Key *key) {
    if (reader->packages.count == 0) {
        scanner_fail(&reader->scanner, "'%s' belongs under a Package", key->name);
        read_package(reader, key, NULL);
    }
    return &reader->packages.items[reader->packages.count - 1];
}

static void read_section(Reader *reader, const Key *key, void *field) {
    (void)field;
    current_package(reader, key);
    reader->section = (PackageSection)key->low;
    if ((reader->sections_seen & (1U << reader->section)) != 0) {
        scanner_fail(&reader->scanner, "repeated key '%s'; start another Package first", key->name);
    }
    reader->sections_seen |= 1U << reader->section;
}

static void read_because(Reader *reader, const Key *key, void *field) {
    (void)field;
    Package *package = current_package(reader, key);
    if (package->because != NULL) {
        scanner_fail(&reader->scanner, "repeated key '%s'", key->name);
    }
    read_text(reader, key, (void *)&package->because);
}

static void read_step(Reader *reader, int word, bool negated) {
    Scanner *scanner = &reader->scanner;
    const WordSpec *spec = reader->vocabulary(word);
    if (negated && !spec->is_condition) {
        scanner_fail(scanner, "'Not' goes before a condition, and '%s' is an action", spec->name);
        return;
    }
    if (reader->section != (spec->is_condition ? SECTION_CONDITIONS : SECTION_ACTIONS)) {
        scanner_fail(scanner, "'%s' belongs under a Package's %s", spec->name,
                     spec->is_condition ? "Conditions" : "Actions");
        return;
    }
    Step step = {.word = word,
                 .is_condition = spec->is_condition,
                 .negated = negated,
                 .source = reader->key_at};
    if (spec->value == TAKES_NUMBER) {
        scanner_number(scanner, "the number", 0, MAX_STAT, &step.number);
    } else if (spec->value == TAKES_ABILITY ||
               (spec->value == TAKES_OPTIONAL_ABILITY && scanner_has_value(scanner))) {
        step.ability = reader_definition(reader, KIND_ABILITY);
    }
    *ARRAY_APPEND(reader->steps) = step;
    reader->packages.items[reader->packages.count - 1].step_count++;
}

static bool read_word(Reader *reader, bool negated) {
    for (int word = 0; reader->vocabulary(word) != NULL; word++) {
        if (scanner_word_is(&reader->scanner, reader->vocabulary(word)->name)) {
            read_step(reader, word, negated);
            return true;
        }
    }
    return false;
}

static void report_word(Reader *reader, const char *what, Guess *guess) {
    for (int word = 0; reader->vocabulary(word) != NULL; word++) {
        guess_offer(guess, reader->vocabulary(word)->name);
    }
    scanner_fail_unknown(&reader->scanner, what, guess);
}

static bool read_plain_word(Reader *reader) {
    return read_word(reader, false);
}

static bool report_plain_word(Reader *reader, Guess *guess) {
    if (reader->section != SECTION_NONE) {
        report_word(reader, reader->section == SECTION_ACTIONS ? "action" : "condition", guess);
    }
    return reader->section != SECTION_NONE;
}

static void read_not(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    if (scanner_word(&reader->scanner, "the condition after Not") && !read_word(reader, true)) {
        Guess guess = guess_start(text_string(&reader->scanner.word));
        report_word(reader, "condition", &guess);
    }
}

static void finish(Reader *reader) {
    ProfileDef *profile = reader->record;
    Arena *arena = &reader->content->arena;
    const Step *steps =
        arena_copy(arena, reader->steps.items, (size_t)reader->steps.count, sizeof(Step));
    for (int i = 0; i < reader->packages.count; i++) {
        reader->packages.items[i].steps = steps;
        steps += reader->packages.items[i].step_count;
    }
    profile->package_count = reader->packages.count;
    profile->packages =
        arena_copy(arena, reader->packages.items, (size_t)profile->package_count, sizeof(Package));
    cabal_finish(reader);
}

static void describe_words(Vocabulary vocabulary, bool conditions, Text *text) {
    static const char *const VALUES[] = {[TAKES_NOTHING] = "",
                                         [TAKES_NUMBER] = " N",
                                         [TAKES_ABILITY] = " ABILITY",
                                         [TAKES_OPTIONAL_ABILITY] = " [ABILITY]"};
    text_append(text, "\n| %s |\n|---|---|\n",
                conditions ? "Condition | Holds when" : "Action | Does");
    for (int word = 0; vocabulary(word) != NULL; word++) {
        const WordSpec *spec = vocabulary(word);
        if (spec->is_condition == conditions) {
            text_append(text, "| `%s%s` | %s |\n", spec->name, VALUES[spec->value], spec->help);
        }
    }
}

static void describe(Vocabulary vocabulary, Text *text) {
    describe_words(vocabulary, true, text);
    describe_words(vocabulary, false, text);
    cabal_describe(text);
}

static const Key KEYS[] = {
    {"Range", NUMBER(ProfileDef, range, 0),
     .help = "How far it notices foes, through walls. Each pass starts with these foes as its "
             "candidates. Default: the whole map."},
    {"Package", .values = "", .read = read_package, .repeats = true, .starts_block = true,
     .help = "Starts a package. The first whose conditions all hold runs its actions."},
    {"Because", .values = "TEXT", .read = read_because, .repeats = true, .group = "Package",
     .help = "The package's reason, for players: it finishes \"It does this because\". Default: "
             "its conditions."},
    {"Conditions", .values = "", .read = read_section, .low = SECTION_CONDITIONS, .repeats = true,
     .group = "Package", .help = "The package's conditions follow, one on a line."},
    {"Not", .values = "CONDITION", .read = read_not, .repeats = true, .group = "Package",
     .help = "Holds when the condition does not."},
    {"Actions", .values = "", .read = read_section, .low = SECTION_ACTIONS, .repeats = true,
     .group = "Package",
     .help = "The package's actions follow, one on a line. One that cannot be done is skipped."},
    {"Importance", .values = "SIGIL WEIGHT", .read = cabal_read_importance, .repeats = true,
     .has_subject = true,
     .help = "This key and those below make a utility profile, for sieges, in place of packages. "
             "Weights run from 0 to 1 and default to 0. A sigil of no importance gets no mage."},
    {"HurtCurve", .values = "SIGIL WEIGHT POWER", .read = cabal_read_hurt_curve, .repeats = true,
     .has_subject = true,
     .help = "Adds to its importance the weight, up to 9, times the part of the mage's health that "
             "is missing, raised to a power from 1 to 4."},
    {"Inertia", .values = "[SIGIL] WEIGHT", .read = cabal_read_inertia, .repeats = true,
     .has_subject = true, .help = "Added for the sigil that a mage mans or is assigned to."},
    {"Vacancy", .values = "[SIGIL] WEIGHT", .read = cabal_read_vacancy, .repeats = true,
     .has_subject = true, .help = "Added for a sigil that would otherwise have no mage."},
    {"Weight", .values = "NAME WEIGHT", .read = cabal_read_weight, .repeats = true,
     .has_subject = true, .help = "Sets one of the weights listed below."},
    {"Strategy", .values = "WORD", .read = cabal_read_strategy, .repeats = true,
     .starts_block = true,
     .help = "Starts a strategy. Each turn the cabal takes the one that scores highest above 0."},
    {"From", .values = "TURN", .read = cabal_read_from, .low = 1, .high = MAX_STAT, .repeats = true,
     .group = "Strategy", .help = "The first turn on which the strategy can be taken."},
    {"Consider", .values = "NAME WEIGHT", .read = cabal_read_consider, .repeats = true,
     .group = "Strategy",
     .help = "Adds to the strategy's score a consideration, listed below, times a weight from -1 "
             "to 1."},
    {"Shift", .values = "SIGIL WEIGHT", .read = cabal_read_shift, .repeats = true,
     .group = "Strategy",
     .help = "Added to the sigil's importance under the strategy, from -1 to 1."},
    {"Boarders", .values = "N", .read = cabal_read_boarders, .high = MAX_UNITS, .repeats = true,
     .group = "Strategy",
     .help = "How many mages the strategy keeps in the other sanctum. Default: 0."},
};

const Schema PROFILE_SCHEMA = {
    .name = "AI",
    .help = "A profile: the mind of a unit. \"Players\" are its foes, whichever side it is on. "
            "Where a word's ability is left out, it is the unit's first usable damaging one.",
    .size = sizeof(ProfileDef),
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .begin = begin,
    .read_other = read_plain_word,
    .report_other = report_plain_word,
    .finish = finish,
    .describe = describe};
