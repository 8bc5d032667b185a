#include "content/cabal_schema.h"

#include "gravesight/content/cabal.h"

enum { MOST_POWER = 4, MOST_CURVE = 9 * UNITY };

/* Until the record is finished, every number that no line has set. */
enum { UNSET = INT32_MIN };

static const char *const WEIGHT_NAMES[WEIGHT_COUNT + 1] = {
    "Distance", "Mana",  "Staffed",  "Falloff", "Resolve",     "Work",
    "Repair",   "Fight", "FarFight", "Raid",    "Persistence", "Harm",
    "Finish",   "Value", "Malice",   "Thrift",  "Rescue",      NULL};

static const char *const WEIGHT_HELP[WEIGHT_COUNT] = {
    [WEIGHT_DISTANCE] = "Assigning: taken off for the longest walk, and in proportion for others.",
    [WEIGHT_MANA] = "Assigning: added for a sigil that has mana.",
    [WEIGHT_STAFFED] = "Spreading mana: added for the first mana of a sigil that has a mage.",
    [WEIGHT_FALLOFF] = "Spreading mana: the part of a sigil's score that each point leaves it.",
    [WEIGHT_RESOLVE] = "Added for the strategy in force.",
    [WEIGHT_WORK] = "A mage's action: go to its sigil, man it and use it.",
    [WEIGHT_REPAIR] = "A mage's action: repair a broken sigil that no other mage is nearer to.",
    [WEIGHT_FIGHT] = "A mage's action: fight a boarder.",
    [WEIGHT_FAR_FIGHT] =
        "Taken off Fight for each tile of the walk, unless it is the nearest mage.",
    [WEIGHT_RAID] = "A mage's action: attack what is nearest in the other sanctum.",
    [WEIGHT_PERSISTENCE] = "Added for the action that the mage took last.",
    [WEIGHT_HARM] = "A siege spell: for each point of damage to foes, less that to friends.",
    [WEIGHT_FINISH] = "A siege spell: for breaking or slaying, and in part for coming near it.",
    [WEIGHT_VALUE] = "A siege spell: times the Importance of a target sigil that is working.",
    [WEIGHT_MALICE] = "A siege spell: for a target that is a mage.",
    [WEIGHT_THRIFT] = ("A siege spell: a fiftieth of it is taken off for each mana. Against a "
                       "ward, the whole score is this divided by the mana."),
    [WEIGHT_RESCUE] = "A boarder is recalled once it has lost this part of its health.",
};

const char *const CABAL_ACTION_NAMES[CABAL_ACTION_COUNT + 1] = {"Idle",  "Work", "Repair",
                                                                "Fight", "Raid", NULL};

const char *const FEELING_NAMES[FEELING_COUNT + 1] = {"Always",        "Time",      "HeartsLost",
                                                      "FoeHeartsLost", "FoeWarded", "FoeAnchored",
                                                      "Boarded",       "Wounded",   NULL};

static const char *const FEELING_HELP[FEELING_COUNT] = {
    [FEEL_ALWAYS] = "1.",
    [FEEL_TIME] = "The turn divided by 10, up to 1.",
    [FEEL_HEARTS_LOST] = "The part of its hearts that is gone.",
    [FEEL_FOE_HEARTS_LOST] = "The part of the foe's hearts that is gone.",
    [FEEL_FOE_WARDED] = "1 if the foe has a ward.",
    [FEEL_FOE_ANCHORED] = "1 if the foe's Anchor is working.",
    [FEEL_BOARDED] = "1 if a foe is in its sanctum.",
    [FEEL_WOUNDED] = "The part of its mages' health that is gone.",
};

const Post *cabal_post(const CabalDef *cabal, const SigilDef *sigil) {
    for (int i = 0; i < cabal->post_count; i++) {
        if (cabal->posts[i].sigil == sigil) {
            return &cabal->posts[i];
        }
    }
    return &cabal->usual;
}

static void replace_all(int *numbers, int count, int from, int to) {
    for (int i = 0; i < count; i++) {
        numbers[i] = numbers[i] == from ? to : numbers[i];
    }
}

static Post unset_post(const SigilDef *sigil) {
    Post post = {sigil, UNSET, UNSET, UNSET, UNSET, 0, {0}};
    replace_all(post.shifts, MAX_STRATEGIES, 0, UNSET);
    return post;
}

static CabalDef *current_cabal(Reader *reader) {
    if (reader->cabal == NULL) {
        reader->cabal = arena_alloc(&reader->content->arena, 1, sizeof(CabalDef));
        reader->cabal->usual = unset_post(NULL);
        replace_all(reader->cabal->weights, WEIGHT_COUNT, 0, UNSET);
    }
    return reader->cabal;
}

static Post *read_post(Reader *reader) {
    CabalDef *cabal = current_cabal(reader);
    const SigilDef *sigil = reader_definition(reader, KIND_SIGIL);
    if (sigil == NULL) {
        return NULL;
    }
    const Post *known = cabal_post(cabal, sigil);
    if (known != &cabal->usual) {
        return &cabal->posts[known - cabal->posts];
    }
    if (cabal->post_count == MAX_POSTS) {
        scanner_fail(&reader->scanner, "more than the limit of %d sigils in one AI", MAX_POSTS);
        return NULL;
    }
    cabal->posts[cabal->post_count] = unset_post(sigil);
    return &cabal->posts[cabal->post_count++];
}

static bool is_first(Reader *reader, const Key *key, int value) {
    if (value != UNSET) {
        reader->scanner.word_at = reader->key_at;
        return scanner_fail(&reader->scanner, "repeated key '%s'; it is set above", key->name);
    }
    return true;
}

static void read_fraction(Reader *reader, const Key *key, int low, int high, int *value) {
    if (is_first(reader, key, *value)) {
        scanner_thousandths(&reader->scanner, "the weight", low, high, value);
    }
}

void cabal_read_importance(Reader *reader, const Key *key, void *field) {
    (void)field;
    Post *post = read_post(reader);
    if (post != NULL) {
        read_fraction(reader, key, 0, UNITY, &post->importance);
    }
}

void cabal_read_hurt_curve(Reader *reader, const Key *key, void *field) {
    (void)field;
    Post *post = read_post(reader);
    if (post != NULL) {
        read_fraction(reader, key, 0, MOST_CURVE, &post->hurt_weight);
        scanner_number(&reader->scanner, "the power", 1, MOST_POWER, &post->hurt_power);
    }
}

/* For one sigil if its name comes before the number, and otherwise for all the rest. */
static Post *read_optional_post(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    const Cursor before = scanner->cursor;
    const bool has_two = scanner_word(scanner, "the weight") && scanner_has_value(scanner);
    scanner->cursor = before;
    return has_two ? read_post(reader) : &current_cabal(reader)->usual;
}

void cabal_read_inertia(Reader *reader, const Key *key, void *field) {
    (void)field;
    Post *post = read_optional_post(reader);
    if (post != NULL) {
        read_fraction(reader, key, 0, UNITY, &post->inertia);
    }
}

void cabal_read_vacancy(Reader *reader, const Key *key, void *field) {
    (void)field;
    Post *post = read_optional_post(reader);
    if (post != NULL) {
        read_fraction(reader, key, 0, UNITY, &post->vacancy);
    }
}

void cabal_read_weight(Reader *reader, const Key *key, void *field) {
    (void)field;
    int weight = 0;
    if (scanner_choice(&reader->scanner, "weight", WEIGHT_NAMES, &weight)) {
        read_fraction(reader, key, 0, UNITY, &current_cabal(reader)->weights[weight]);
    }
}

void cabal_read_strategy(Reader *reader, const Key *key, void *field) {
    (void)field;
    CabalDef *cabal = current_cabal(reader);
    if (!scanner_word(&reader->scanner, "the strategy's name")) {
        return;
    }
    for (int i = 0; i < cabal->strategy_count; i++) {
        if (scanner_word_is(&reader->scanner, cabal->strategies[i].name)) {
            is_first(reader, key, 0);
        }
    }
    if (cabal->strategy_count == MAX_STRATEGIES) {
        scanner_fail(&reader->scanner, "more than the limit of %d strategies", MAX_STRATEGIES);
        return;
    }
    Strategy *strategy = &cabal->strategies[cabal->strategy_count++];
    *strategy = (Strategy){reader_keep_word(reader), reader->key_at.line, UNSET, UNSET, {0}};
    replace_all(strategy->weights, FEELING_COUNT, 0, UNSET);
}

static Strategy *current_strategy(Reader *reader, const Key *key) {
    CabalDef *cabal = current_cabal(reader);
    if (cabal->strategy_count == 0) {
        scanner_fail(&reader->scanner, "'%s' belongs under a Strategy", key->name);
        return NULL;
    }
    return &cabal->strategies[cabal->strategy_count - 1];
}

void cabal_read_from(Reader *reader, const Key *key, void *field) {
    (void)field;
    Strategy *strategy = current_strategy(reader, key);
    if (strategy != NULL && is_first(reader, key, strategy->from)) {
        read_number(reader, key, &strategy->from);
    }
}

void cabal_read_boarders(Reader *reader, const Key *key, void *field) {
    (void)field;
    Strategy *strategy = current_strategy(reader, key);
    if (strategy != NULL && is_first(reader, key, strategy->boarders)) {
        read_number(reader, key, &strategy->boarders);
    }
}

void cabal_read_consider(Reader *reader, const Key *key, void *field) {
    (void)field;
    Strategy *strategy = current_strategy(reader, key);
    int feeling = 0;
    if (strategy != NULL &&
        scanner_choice(&reader->scanner, "consideration", FEELING_NAMES, &feeling)) {
        read_fraction(reader, key, -UNITY, UNITY, &strategy->weights[feeling]);
    }
}

void cabal_read_shift(Reader *reader, const Key *key, void *field) {
    (void)field;
    Post *post = current_strategy(reader, key) != NULL ? read_post(reader) : NULL;
    if (post != NULL) {
        read_fraction(reader, key, -UNITY, UNITY, &post->shifts[reader->cabal->strategy_count - 1]);
    }
}

static void finish_post(Post *post, int inertia, int vacancy) {
    replace_all(&post->importance, 1, UNSET, 0);
    replace_all(&post->hurt_weight, 1, UNSET, 0);
    replace_all(&post->inertia, 1, UNSET, inertia);
    replace_all(&post->vacancy, 1, UNSET, vacancy);
    replace_all(post->shifts, MAX_STRATEGIES, UNSET, 0);
}

void cabal_finish(Reader *reader) {
    ProfileDef *profile = reader->record;
    CabalDef *cabal = reader->cabal;
    reader->cabal = NULL;
    profile->cabal = cabal;
    if (cabal == NULL) {
        return;
    }
    if (profile->package_count > 0) {
        diagnostics_error(reader->scanner.diagnostics, profile->entry.source,
                          "an AI has either packages or a cabal's weights, not both");
    }
    replace_all(cabal->weights, WEIGHT_COUNT, UNSET, 0);
    finish_post(&cabal->usual, 0, 0);
    for (int i = 0; i < cabal->post_count; i++) {
        finish_post(&cabal->posts[i], cabal->usual.inertia, cabal->usual.vacancy);
    }
    for (int i = 0; i < cabal->strategy_count; i++) {
        replace_all(&cabal->strategies[i].from, 1, UNSET, 1);
        replace_all(&cabal->strategies[i].boarders, 1, UNSET, 0);
        replace_all(cabal->strategies[i].weights, FEELING_COUNT, UNSET, 0);
    }
}

void cabal_describe(Text *text) {
    text_append(text, "\n| Weight | Meaning |\n|---|---|\n");
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        text_append(text, "| `%s` | %s |\n", WEIGHT_NAMES[i], WEIGHT_HELP[i]);
    }
    text_append(text, "\n| Consideration | Its value |\n|---|---|\n");
    for (int i = 0; i < FEELING_COUNT; i++) {
        text_append(text, "| `%s` | %s |\n", FEELING_NAMES[i], FEELING_HELP[i]);
    }
}
