#include "gravesight/cli/setup.h"

#include <string.h>

#include "gravesight/ai/profiles.h"
#include "gravesight/content/load.h"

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

static const BattleDef *first_battle_of(const Content *content, int layer, const char *path,
                                        Diagnostics *diagnostics) {
    const BattleDef *first = NULL;
    for (int id = 0; id < content_count(content, KIND_BATTLE); id++) {
        const BattleDef *battle = content_battle(content, id);
        if (battle->entry.layer == layer &&
            (first == NULL || source_comes_after(first->entry.source, battle->entry.source))) {
            first = battle;
        }
    }
    if (first == NULL) {
        diagnostics_error(diagnostics, (Source){.file = path}, "there is no Battle in it");
    }
    return first;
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

static bool names_a_file(const char *subject) {
    return subject != NULL && (file_exists(subject) || strchr(subject, '/') != NULL ||
                               strstr(subject, ".txt") != NULL);
}

static Setup load(const Options *options, Diagnostics *diagnostics) {
    const bool from_file = names_a_file(options->subject);
    ARRAY(Layer) layers = {0};
    *ARRAY_APPEND(layers) = (Layer){.path = options->data};
    for (int i = 0; i < options->mods.count; i++) {
        *ARRAY_APPEND(layers) = (Layer){.path = options->mods.items[i]};
    }
    if (from_file) {
        *ARRAY_APPEND(layers) = (Layer){.path = options->subject};
    }
    Setup setup = {.content =
                       content_load(layers.items, layers.count, profiles_vocabulary, diagnostics)};
    free(layers.items);
    if (setup.content == NULL) {
        return setup;
    }
    if (from_file) {
        setup.battle =
            first_battle_of(setup.content, layers.count - 1, options->subject, diagnostics);
    } else if (options->subject != NULL) {
        setup.battle =
            find_named(setup.content, KIND_BATTLE, "battle", options->subject, diagnostics);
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
    if (diagnostics->errors > 0) {
        content_free(setup.content);
        setup = (Setup){NULL, NULL, NULL};
    }
    diagnostics_free(&own);
    return setup;
}

Setup setup_load_versus(const Options *options, const Setup *plain) {
    Options modded = *options;
    modded.subject = NULL;
    modded.mods = (Paths){0};
    for (int i = 0; i < options->mods.count; i++) {
        *ARRAY_APPEND(modded.mods) = options->mods.items[i];
    }
    if (names_a_file(options->subject)) {
        *ARRAY_APPEND(modded.mods) = options->subject;
    }
    *ARRAY_APPEND(modded.mods) = options->versus;
    Setup setup = setup_load(&modded, NULL);
    free((void *)modded.mods.items);
    if (setup.content != NULL) {
        setup.battle = content_find(setup.content, KIND_BATTLE, plain->battle->entry.name);
    }
    return setup;
}

Bot difficulty_bot(const DifficultyDef *difficulty) {
    if (difficulty != NULL && difficulty->search_steps > 0) {
        return (Bot){.kind = BOT_SEARCH, .steps = difficulty->search_steps};
    }
    return (Bot){.kind = BOT_PROFILES};
}

void setup_bots(const Setup *setup, const Options *options, Bot bots[SIDE_COUNT]) {
    bots[SIDE_PLAYER] = options->bots[SIDE_PLAYER];
    bots[SIDE_ENEMY] = options->has_bot[SIDE_ENEMY] ? options->bots[SIDE_ENEMY]
                                                    : difficulty_bot(setup->difficulty);
}
