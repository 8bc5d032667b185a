#include "content/sanctum_schema.h"

#include "gravesight/base/numbers.h"

enum { UNSET = -1, DEFAULT_MANA = 6, DEFAULT_HEARTS = 4 };

void sanctum_begin(Reader *reader) {
    BattleDef *battle = reader->record;
    for (int side = 0; side < SIDE_COUNT; side++) {
        battle->sanctums[side] = (SanctumDef){.mana = UNSET, .hearts = UNSET};
    }
}

void sanctum_read_sigil(Reader *reader, const Key *key, void *field) {
    (void)key;
    BattleDef *battle = field;
    Scanner *scanner = &reader->scanner;
    Side side = SIDE_PLAYER;
    if (!reader_side(reader, &side)) {
        return;
    }
    SanctumDef *sanctum = &battle->sanctums[side];
    SigilPlacement placement = {
        reader_definition(reader, KIND_SIGIL), {0, 0}, MANA_DEALT, reader->key_at};
    for (int i = 0; i < sanctum->sigil_count; i++) {
        if (reader->sigils[side][i].sigil == placement.sigil) {
            scanner_fail(scanner, "the %s side has this sigil already, on line %d",
                         SIDE_NAMES[side], reader->sigils[side][i].source.line);
        }
    }
    if (sanctum->sigil_count == MAX_SIGILS) {
        scanner_fail(scanner, "more than the limit of %d sigils on a side", MAX_SIGILS);
    }
    if (placement.sigil == NULL || !reader_point(reader, &placement.at)) {
        return;
    }
    if (scanner_has_value(scanner)) {
        const Entry *sigil = &placement.sigil->body.entry;
        scanner_number(scanner, "its mana", 0,
                       entry_is_older(&battle->entry, sigil, sigil) ? MAX_SIGIL_MANA
                                                                    : placement.sigil->most_mana,
                       &placement.mana);
    }
    reader->sigils[side][sanctum->sigil_count++] = placement;
}

static void read_once(Reader *reader, const Key *key, Side side, int *value) {
    if (*value != UNSET) {
        scanner_fail(&reader->scanner, "repeated key '%s %s'", key->name, SIDE_NAMES[side]);
    }
    read_number(reader, key, value);
}

void sanctum_read_mana(Reader *reader, const Key *key, void *field) {
    Side side = SIDE_PLAYER;
    if (reader_side(reader, &side)) {
        read_once(reader, key, side, &((BattleDef *)field)->sanctums[side].mana);
    }
}

void sanctum_read_hearts(Reader *reader, const Key *key, void *field) {
    Side side = SIDE_PLAYER;
    if (reader_side(reader, &side)) {
        read_once(reader, key, side, &((BattleDef *)field)->sanctums[side].hearts);
    }
}

void sanctum_finish(Reader *reader) {
    BattleDef *battle = reader->record;
    Diagnostics *diagnostics = reader->scanner.diagnostics;
    int bodies =
        battle->placement_count + battle->barrow.growth_count + battle->barrow.muster_count;
    if (battle->placement_count <= MAX_UNITS && bodies > MAX_UNITS) {
        diagnostics_error(diagnostics, battle->entry.source,
                          "more than the limit of %d units, counting Growth and Muster", MAX_UNITS);
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        SanctumDef *sanctum = &battle->sanctums[side];
        sanctum->mana = sanctum->mana == UNSET ? DEFAULT_MANA : sanctum->mana;
        sanctum->hearts = sanctum->hearts == UNSET ? DEFAULT_HEARTS : sanctum->hearts;
        sanctum->sigils = arena_copy(&reader->content->arena, reader->sigils[side],
                                     (size_t)sanctum->sigil_count, sizeof(SigilPlacement));
        int named = 0;
        for (int i = 0; i < sanctum->sigil_count; i++) {
            const SigilPlacement *placement = &sanctum->sigils[i];
            const bool had_room = named <= sanctum->mana;
            named += max_int(placement->mana, 0);
            if (had_room && named > sanctum->mana) {
                diagnostics_error(diagnostics, placement->source,
                                  "this makes %d mana in the %s side's sigils, but its pool is %d",
                                  named, SIDE_NAMES[side], sanctum->mana);
            }
            if (++bodies == MAX_UNITS + 1) {
                diagnostics_error(diagnostics, placement->source,
                                  "more than the limit of %d units, counting sigils", MAX_UNITS);
            }
        }
    }
}
