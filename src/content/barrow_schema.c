#include "content/barrow_schema.h"

static bool has_room(Reader *reader, const Key *key, int count, int limit) {
    return count < limit ||
           scanner_fail(&reader->scanner, "more than the limit of %d %s lines", limit, key->name);
}

void read_passage(Reader *reader, const Key *key, void *field) {
    Passage *passage = field;
    if (has_room(reader, key, passage->count, MAX_PASSAGE_LINES)) {
        const char **line = &passage->lines[passage->count++];
        *line = "";
        read_text(reader, key, (void *)line);
    }
}

void barrow_read_tip(Reader *reader, const Key *key, void *field) {
    BarrowDef *barrow = field;
    Tip tip = {0, ""};
    if (has_room(reader, key, barrow->tip_count, MAX_PASSAGE_LINES) &&
        scanner_number(&reader->scanner, "the turn", 1, MAX_STAT, &tip.turn)) {
        read_text(reader, key, (void *)&tip.text);
        barrow->tips[barrow->tip_count++] = tip;
    }
}

void barrow_read_reward(Reader *reader, const Key *key, void *field) {
    BarrowDef *barrow = field;
    if (has_room(reader, key, barrow->reward_count, MAX_REWARDS)) {
        barrow->rewards[barrow->reward_count] = reader_definition(reader, KIND_UPGRADE);
        barrow->reward_count += barrow->rewards[barrow->reward_count] != NULL;
    }
}

void barrow_read_growth(Reader *reader, const Key *key, void *field) {
    BarrowDef *barrow = field;
    Placement growth = {.side = SIDE_ENEMY, .source = reader->key_at};
    if (has_room(reader, key, barrow->growth_count, MAX_EXTRAS)) {
        growth.unit = reader_definition(reader, KIND_UNIT);
        if (growth.unit != NULL && reader_point(reader, &growth.at)) {
            barrow->growths[barrow->growth_count++] = growth;
        }
    }
}

void barrow_read_muster(Reader *reader, const Key *key, void *field) {
    BarrowDef *barrow = field;
    Placement muster = {.side = SIDE_PLAYER, .source = reader->key_at};
    if (has_room(reader, key, barrow->muster_count, MAX_EXTRAS) &&
        reader_point(reader, &muster.at)) {
        barrow->musters[barrow->muster_count++] = muster;
    }
}
