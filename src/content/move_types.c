#include "content/move_types.h"

#include "content/names.h"
#include "gravesight/base/numbers.h"

static int add(Reader *reader, const char *name) {
    Content *content = reader->content;
    names_add(reader->move_types, &content->arena, name, content->move_type_count);
    content->move_types[content->move_type_count] = name;
    return content->move_type_count++;
}

void move_types_begin(Reader *reader) {
    static const char *const BUILT_IN[] = {
        [MOVE_WALK] = "Walk", [MOVE_FLOAT] = "Float", [MOVE_PHASE] = "Phase"};
    reader->move_types = names_new(&reader->content->arena, MAX_MOVE_TYPES);
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++) {
        add(reader, BUILT_IN[i]);
    }
}

static Guess guess_among(const Content *content, const char *wrong, int count) {
    Guess guess = guess_start(wrong);
    for (int i = 0; i < count; i++) {
        guess_offer(&guess, content->move_types[i]);
    }
    return guess;
}

bool move_types_find(Reader *reader, bool may_be_new, int *move_type) {
    const Content *content = reader->content;
    Scanner *scanner = &reader->scanner;
    const char *name = text_string(&scanner->word);
    const int known = names_find(reader->move_types, name);
    if (known != NO_NAME) {
        *move_type = known;
        return true;
    }
    if (!may_be_new) {
        const Guess guess = guess_among(content, name, content->move_type_count);
        return guess.best != NULL
                   ? scanner_fail_unknown(scanner, "move type", &guess)
                   : scanner_fail(scanner, "unknown move type '%s'; no terrain has a Cost for it",
                                  name);
    }
    if (content->move_type_count == MAX_MOVE_TYPES) {
        return scanner_fail(scanner, "more than the limit of %d move types", MAX_MOVE_TYPES);
    }
    reader->move_type_sources[content->move_type_count] = scanner->word_at;
    *move_type = add(reader, reader_keep_word(reader));
    return true;
}

/* A slip such as "Cost Wlak 2" would otherwise make a new type and quietly keep walkers out. */
void move_types_check_used(const Reader *reader) {
    const Content *content = reader->content;
    bool used[MAX_MOVE_TYPES] = {false};
    for (int id = 0; id < content_count(content, KIND_UNIT); id++) {
        used[content_unit(content, id)->move_type] = true;
    }
    for (int id = 0; id < content_count(content, KIND_UPGRADE); id++) {
        used[max_int(content_upgrade(content, id)->move_type, 0)] = true;
    }
    for (int type = MOVE_PHASE + 1; type < content->move_type_count; type++) {
        if (used[type]) {
            continue;
        }
        const Guess guess = guess_among(content, content->move_types[type], type);
        const Source at = reader->move_type_sources[type];
        if (guess.best != NULL) {
            diagnostics_unknown(reader->scanner.diagnostics, at, "move type", &guess);
        } else {
            diagnostics_warning(reader->scanner.diagnostics, at, "no unit has the move type '%s'",
                                guess.wrong);
        }
    }
}

void move_types_read(Reader *reader, const Key *key, void *field) {
    if (scanner_word(&reader->scanner, key->name)) {
        move_types_find(reader, false, field);
    }
}
