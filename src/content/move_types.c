#include "content/move_types.h"

#include "content/names.h"
#include "gravesight/base/numbers.h"
#include "gravesight/content/tile.h"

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
static void check_new_types_are_used(const Reader *reader) {
    const Content *content = reader->content;
    bool used[MAX_MOVE_TYPES] = {false};
    for (int id = 0; id < content_count(content, KIND_UNIT); id++) {
        used[content_unit(content, id)->move_type] = true;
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

static size_t tile_count(const Content *content) {
    return tile_of_terrain(content_count(content, KIND_TERRAIN));
}

static const uint8_t *make_costs(Content *content, int move_type, int dearest, Side side) {
    uint8_t *costs = arena_alloc(&content->arena, tile_count(content), sizeof *costs);
    for (int id = 0; id < content_count(content, KIND_TERRAIN); id++) {
        const int cost = content_terrain(content, id)->costs[move_type];
        if (cost <= dearest) {
            costs[tile_of_terrain(id)] = (uint8_t)cost;
            costs[tile_of_terrain(id) | tile_side_bit(side)] = (uint8_t)cost;
        }
    }
    return costs;
}

/* Those that move alike share a table, and so can share distance fields. */
static void list_bodies(Content *content) {
    const uint8_t *made[MAX_MOVE_TYPES][GRID_MAX_COST + 1][SIDE_COUNT] = {{{NULL}}};
    const int unit_count = content_count(content, KIND_UNIT);
    const int count = unit_count + content_count(content, KIND_SIGIL);
    UnitDef *units = content->tables[KIND_UNIT].items;
    SigilDef *sigils = content->tables[KIND_SIGIL].items;
    const UnitDef **bodies = arena_alloc(&content->arena, (size_t)count, sizeof(const UnitDef *));
    for (int kind = 0; kind < count; kind++) {
        UnitDef *body = kind < unit_count ? &units[kind] : &sigils[kind - unit_count].body;
        const int dearest = min_int(body->move, GRID_MAX_COST);
        for (int side = 0; side < SIDE_COUNT; side++) {
            const uint8_t **costs = &made[body->move_type][dearest][side];
            if (*costs == NULL) {
                *costs = make_costs(content, body->move_type, dearest, (Side)side);
            }
            body->costs[side] = *costs;
        }
        body->kind = kind;
        bodies[kind] = body;
    }
    content->bodies = bodies;
}

void move_types_finish(Reader *reader) {
    Content *content = reader->content;
    check_new_types_are_used(reader);
    list_bodies(content);
    bool *opaque = arena_alloc(&content->arena, tile_count(content), sizeof *opaque);
    for (size_t tile = tile_of_terrain(0); tile < tile_count(content); tile++) {
        opaque[tile] = content_terrain(content, tile_terrain((uint16_t)tile))->blocks_sight;
    }
    content->opaque = opaque;
}
