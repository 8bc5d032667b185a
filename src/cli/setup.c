#include "gravesight/cli/setup.h"

#include "gravesight/ai/profiles.h"
#include "gravesight/cli/layers.h"
#include "gravesight/content/load.h"
#include "gravesight/save/shelf.h"

static const Source COMMAND_LINE = {.file = "gravesight"};

static const void *find_named(const Content *content, RecordKind kind, const char *noun,
                              const char *name, Diagnostics *diagnostics) {
    const void *found = content_find(content, kind, name);
    if (found == NULL) {
        const Guess guess = content_guess(content, kind, name);
        diagnostics_unknown(diagnostics, COMMAND_LINE, noun, &guess);
    }
    return found;
}

static const RecordKind SUBJECT_KINDS[] = {KIND_BATTLE, KIND_WAR};

static void set_subject(Setup *setup, RecordKind kind, const void *subject) {
    setup->battle = kind == KIND_BATTLE ? subject : NULL;
    setup->war = kind == KIND_WAR ? subject : NULL;
}

static void take_first_subject(Setup *setup, int layer, const char *path,
                               Diagnostics *diagnostics) {
    const Entry *first = NULL;
    for (int i = 0; i < COUNT_OF(SUBJECT_KINDS); i++) {
        for (int id = 0; id < content_count(setup->content, SUBJECT_KINDS[i]); id++) {
            const Entry *entry = content_entry(setup->content, SUBJECT_KINDS[i], id);
            if (entry->layer == layer &&
                (first == NULL || source_comes_after(first->source, entry->source))) {
                first = entry;
                set_subject(setup, SUBJECT_KINDS[i], entry);
            }
        }
    }
    if (first == NULL) {
        diagnostics_error(diagnostics, (Source){.file = path},
                          "there is no Battle in it, and no War");
    }
}

/* Where a battle and a war have one name, the one from a mod wins. */
static void take_named_subject(Setup *setup, const char *name, Diagnostics *diagnostics) {
    const BattleDef *battle = content_find(setup->content, KIND_BATTLE, name);
    const WarDef *war = content_find(setup->content, KIND_WAR, name);
    if (war != NULL && (battle == NULL || war->entry.layer > battle->entry.layer)) {
        setup->war = war;
    } else if (battle != NULL) {
        setup->battle = battle;
    } else {
        const Guess as_battle = content_guess(setup->content, KIND_BATTLE, name);
        const Guess as_war = content_guess(setup->content, KIND_WAR, name);
        const bool is_war = as_war.distance < as_battle.distance;
        diagnostics_unknown(diagnostics, COMMAND_LINE, is_war ? "war" : "battle",
                            is_war ? &as_war : &as_battle);
    }
}

static bool refuse_war_bot(const Content *content, const char *name) {
    const Guess guess = content_guess(content, KIND_WAR_BOT, name);
    cli_misuse_unknown("war bot", &guess);
    fputs("A war's bots are idle, profiles", stderr);
    for (int id = 0; id < content_count(content, KIND_WAR_BOT); id++) {
        fprintf(stderr, ", %s", content_war_bot(content, id)->entry.name);
    }
    fputs(".\n", stderr);
    return false;
}

/* Reports a name that is no bot for the setup's kind of game. */
static bool check_bot(const Setup *setup, const Options *options, Side side) {
    const char *name = options->bot_names[side];
    if (name == NULL ||
        (setup->battle == NULL && content_find(setup->content, KIND_WAR_BOT, name) != NULL)) {
        return true;
    }
    if (setup->war == NULL) {
        Guess guess = guess_start(name);
        for (int kind = 0; BOT_NAMES[kind] != NULL; kind++) {
            guess_offer(&guess, BOT_NAMES[kind]);
        }
        return options->has_bot[side] || cli_misuse_unknown("bot", &guess);
    }
    const BotKind kind = options->bots[side].kind;
    const bool suits_wars = kind == BOT_PERSON || kind == BOT_IDLE || kind == BOT_PROFILES;
    return (options->has_bot[side] && suits_wars) || refuse_war_bot(setup->content, name);
}

static const DifficultyDef *default_difficulty(const Content *content) {
    const DifficultyDef *chosen = NULL;
    for (int id = 0; id < content_count(content, KIND_DIFFICULTY); id++) {
        const DifficultyDef *difficulty = content_difficulty(content, id);
        if (difficulty->is_default &&
            (chosen == NULL || difficulty->entry.layer > chosen->entry.layer)) {
            chosen = difficulty;
        }
    }
    return chosen;
}

static Setup load(const Options *options, Diagnostics *diagnostics) {
    if (options->subject != NULL && save_is_at(options->subject)) {
        diagnostics_error(diagnostics, (Source){.file = options->subject},
                          "it is a save, and this command takes a battle or a war");
        return (Setup){0};
    }
    Arena arena = {0};
    int count = 0;
    const Layer *layers = layers_to_load(options, &count, &arena, diagnostics);
    Setup setup = {.content = content_load(layers, count, profiles_vocabulary, diagnostics)};
    arena_free(&arena);
    if (setup.content == NULL) {
        return setup;
    }
    if (layers_end_in_subject(options)) {
        take_first_subject(&setup, count - 1, options->subject, diagnostics);
    } else if (options->subject != NULL) {
        take_named_subject(&setup, options->subject, diagnostics);
    }
    setup.difficulty = options->difficulty == NULL
                           ? default_difficulty(setup.content)
                           : find_named(setup.content, KIND_DIFFICULTY, "difficulty",
                                        options->difficulty, diagnostics);
    return setup;
}

Setup setup_load(const Options *options, Diagnostics *kept) {
    Diagnostics own = {0};
    Diagnostics *diagnostics = kept != NULL ? kept : &own;
    Setup setup = load(options, diagnostics);
    diagnostics_print(diagnostics, stderr);
    if (setup.content != NULL &&
        !(check_bot(&setup, options, SIDE_PLAYER) && check_bot(&setup, options, SIDE_ENEMY))) {
        setup.status = EXIT_BAD_USAGE;
    } else if (diagnostics->errors > 0) {
        setup.status = EXIT_BAD_DATA;
    }
    if (setup.status != EXIT_SUCCESS) {
        content_free(setup.content);
        setup = (Setup){.status = setup.status};
    }
    diagnostics_free(&own);
    return setup;
}

Setup setup_load_versus(const Options *options, const Setup *plain) {
    Options modded = *options;
    modded.subject = NULL;
    modded.mods = (Paths){0};
    modded.bot_names[SIDE_PLAYER] = modded.bot_names[SIDE_ENEMY] = NULL; /* checked already */
    for (int i = 0; i < options->mods.count; i++) {
        *ARRAY_APPEND(modded.mods) = options->mods.items[i];
    }
    if (layers_end_in_subject(options)) {
        *ARRAY_APPEND(modded.mods) = options->subject;
    }
    *ARRAY_APPEND(modded.mods) = options->versus;
    Setup setup = setup_load(&modded, NULL);
    free((void *)modded.mods.items);
    if (setup.content != NULL) {
        const RecordKind kind = plain->war != NULL ? KIND_WAR : KIND_BATTLE;
        const Entry *subject = plain->war != NULL ? &plain->war->entry : &plain->battle->entry;
        set_subject(&setup, kind, content_find(setup.content, kind, subject->name));
    }
    return setup;
}

Bot difficulty_bot(const DifficultyDef *difficulty) {
    if (difficulty != NULL && difficulty->search_steps > 0) {
        return (Bot){.kind = BOT_SEARCH, .steps = difficulty->search_steps};
    }
    return (Bot){.kind = BOT_PROFILES};
}

void setup_replace_bots(const Options *options, Bot bots[SIDE_COUNT]) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (options->has_bot[side]) {
            bots[side] = options->bots[side];
        }
    }
}

void setup_bots(const Setup *setup, const Options *options, Bot bots[SIDE_COUNT]) {
    bots[SIDE_PLAYER] = options->bots[SIDE_PLAYER];
    bots[SIDE_ENEMY] = difficulty_bot(setup->difficulty);
    setup_replace_bots(options, bots);
}

static Seats reseat(Seats seats, const Setup *setup, const Options *options) {
    if (options->bot_names[SIDE_PLAYER] != NULL) {
        seats.of[war_first_player(setup->war, &seats)].is_player = true;
    }
    for (FactionId id = 1; id <= setup->war->faction_count; id++) {
        Seat *seat = &seats.of[id];
        const Side side = seat->is_player ? SIDE_PLAYER : SIDE_ENEMY;
        const char *name = options->bot_names[side];
        if (name != NULL && !(options->has_bot[side] && options->bots[side].kind == BOT_PROFILES)) {
            seat->bot = content_find(setup->content, KIND_WAR_BOT, name);
            seat->is_player |= options->has_bot[side] && options->bots[side].kind == BOT_PERSON;
        }
    }
    return seats;
}

Seats setup_seats(const Setup *setup, const Options *options) {
    return reseat(war_seats(setup->war), setup, options);
}

static bool load_save(const char *path, Save *save) {
    Text reason = {0};
    const bool is_good = save_load(path, NULL, save, &reason);
    if (!is_good) {
        fprintf(stderr, "%s: error: %s\n", path, text_string(&reason));
        const char *previous = save_sound_previous(path, &reason);
        if (previous != NULL) {
            fprintf(stderr,
                    "%s: note: the save before it is sound, and can be opened by this name\n",
                    previous);
        }
    }
    text_free(&reason);
    return is_good;
}

int setup_open_save(const Options *options, Save *save) {
    if (!load_save(options->subject, save)) {
        return EXIT_BAD_DATA;
    }
    if (options->has_seed || options->difficulty != NULL || options->mods.count > 0) {
        fprintf(stderr, "%s: warning: a save keeps its own seed, difficulty and mods\n",
                options->subject);
    }
    save_mend_replay(save);
    const bool is_war = save_kind(save) == SAVE_WAR;
    const Setup setup = {.content = save->own_content, .war = is_war ? save->war->def : NULL};
    if (!check_bot(&setup, options, SIDE_PLAYER) || !check_bot(&setup, options, SIDE_ENEMY)) {
        return EXIT_BAD_USAGE;
    }
    if (is_war) {
        save->seats = reseat(save->seats, &setup, options);
    }
    setup_replace_bots(options, save->match.bots);
    return EXIT_SUCCESS;
}

bool setup_open_replay(const Options *options, Save *save) {
    if (load_save(options->subject, save) && save->battle == NULL) {
        fprintf(stderr, "%s: error: there is no battle in it to replay\n", options->subject);
    }
    return save->battle != NULL;
}
