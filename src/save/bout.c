/* A battle in a save. The present is a snapshot of its own, so a change to the rules can cost a
 * save its undo or its replay, but never the game. */
#include "gravesight/content/generator.h"
#include "save/parts.h"

typedef struct {
    const BattleDef *designed;
    Recipe recipe; /* of a skirmish, which has no record */
    Point size;
    Match match;
} MatchRecord;

#define AS_SIDE_LENGTH AS_NUMBER(1, GRID_MAX_SIDE)

static const Field MATCH_FIELDS[] = {
    {"Battle", MEMBER(MatchRecord, designed), AS_DEFINITION(KIND_BATTLE)},
    {"Style", MEMBER(MatchRecord, recipe.style), AS_DEFINITION(KIND_STYLE)},
    {"Strength", MEMBER(MatchRecord, recipe.strength), AS_NUMBER(1, MAX_STAT)},
    {"Width", MEMBER(MatchRecord, size.x), AS_SIDE_LENGTH, REQUIRED},
    {"Height", MEMBER(MatchRecord, size.y), AS_SIDE_LENGTH, REQUIRED},
    {"Title", MEMBER(MatchRecord, match.def.entry.title), AS(TEXT), REQUIRED},
    {"Difficulty", MEMBER(MatchRecord, match.difficulty), AS_DEFINITION(KIND_DIFFICULTY)},
    {"Seed", MEMBER(MatchRecord, match.seed), AS(WIDE), REQUIRED},
    {"Upgrades", MEMBER(MatchRecord, match.def.odds.upgrades), AS(UPGRADES)},
    {"Militia", MEMBER(MatchRecord, match.def.odds.militia), AS_DEFINITION(KIND_UNIT)},
    {"Mustered", MEMBER(MatchRecord, match.def.odds.militia_count), AS_NUMBER(0, MAX_EXTRAS)},
    {"Growth", MEMBER(MatchRecord, match.def.odds.growth), AS_NUMBER(0, MAX_EXTRAS)},
};

static const Field BOT_FIELDS[] = {
    {"PlayedBy", MEMBER(Bot, kind), AS_CHOICE(BOT_NAMES), REQUIRED},
    {"Steps", MEMBER(Bot, steps), AS_NUMBER(0, MAX_SEARCH_STEPS)},
};

static const Field UNDO_FIELDS[] = {
    {"Done", MEMBER(History, done), AS_NUMBER(0, INT32_MAX), REQUIRED},
};

static const Shape NO_FIELDS = {UNDO_FIELDS, 0};

static void put_match(Sheet *sheet, const Match *match) {
    MatchRecord record = {.size = {sheet->grid.width, sheet->grid.height}, .match = *match};
    if (generator_is_skirmish(&match->def)) {
        record.recipe = match->def.recipe;
    } else {
        record.designed = &match->def;
    }
    sheet_put_record(sheet, "Match", SHAPE(MATCH_FIELDS), &record);
    for (int side = 0; side < SIDE_COUNT; side++) {
        sheet_put_line(sheet, SIDE_NAMES[side], SHAPE(BOT_FIELDS), &match->bots[side]);
    }
}

static bool take_match(Sheet *sheet, Match *match) {
    MatchRecord record = {0};
    if (!sheet_need_record(sheet, "Match", SHAPE(MATCH_FIELDS), &record) ||
        (record.designed == NULL && record.recipe.style == NULL)) {
        return sheet_check(sheet, false, "the match has a Battle or a Style");
    }
    *match = record.match;
    BattleDef *def = &match->def;
    *def = record.designed != NULL ? *record.designed
                                   : generator_skirmish(record.recipe.style, record.size.x,
                                                        record.size.y, record.recipe.strength);
    def->entry.title = record.match.def.entry.title;
    def->odds = record.match.def.odds;
    match->content = sheet->content;
    sheet->grid = grid_make(record.size.x, record.size.y);
    for (int side = 0; side < SIDE_COUNT; side++) {
        sheet_need_line(sheet, SIDE_NAMES[side], SHAPE(BOT_FIELDS), &match->bots[side]);
    }
    sheet_check(sheet,
                def->terrain == NULL ||
                    (def->width == record.size.x && def->height == record.size.y),
                "the map has the battle's size");
    return sheet_check(sheet,
                       def->odds.growth <= def->barrow.growth_count &&
                           def->odds.militia_count <=
                               (def->odds.militia != NULL ? def->barrow.muster_count : 0),
                       "the battle has room for its militia and its growth");
}

/* The history's first orders, with the paths and the abilities that they come to. */
static void record_orders(const History *history, int count, Journal *journal) {
    Battle *battle = battle_clone(history->start);
    Pathfinder *pathfinder = pathfinder_new(battle->grid);
    EventLog log = {.journal = journal};
    for (int i = 0; i < count; i++) {
        battle_order(battle, pathfinder, history->orders.items[i], &log);
    }
    event_log_free(&log);
    pathfinder_free(pathfinder);
    free(battle);
}

static void put_undo(Sheet *sheet, const History *history) {
    Journal journal = {0};
    record_orders(history, history->orders.count, &journal);
    sheet_put_record(sheet, "Undo", SHAPE(UNDO_FIELDS), history);
    deeds_put(sheet, &journal);
    position_put(sheet, "TurnStart", history->start);
    journal_free(&journal);
}

/* Gives the orders again as undo will. Returns whether they all can be, and pass the present. */
static bool retrace(History *history, const Journal *journal, const Battle *present) {
    Battle *battle = battle_clone(history->start);
    Pathfinder *pathfinder = pathfinder_new(battle->grid);
    const uint32_t digest = battle_digest(present);
    bool is_sound = history->done == 0 && battle_digest(battle) == digest;
    for (int i = 0; i < journal->deeds.count; i++) {
        Command order = journal_command(journal, i, battle);
        order.path = NULL;
        order.path_length = 0;
        *ARRAY_APPEND(history->orders) = order;
        if (order.kind == COMMAND_END_TURN ||
            battle_order(battle, pathfinder, order, NULL) != ACCEPTED) {
            is_sound = false;
            break;
        }
        is_sound = is_sound || (history->done == i + 1 && battle_digest(battle) == digest);
    }
    pathfinder_free(pathfinder);
    free(battle);
    return is_sound;
}

static void take_undo(Sheet *sheet, History *history, const Battle *present) {
    if (!sheet_take_record(sheet, "Undo", SHAPE(UNDO_FIELDS), history)) {
        *history = history_new(present);
        return;
    }
    Journal journal = {0};
    deeds_take(sheet, &journal);
    history->start = position_take(sheet, "TurnStart");
    if (sheet_is_good(sheet) && !retrace(history, &journal, present)) {
        history_restart(history, present);
    }
    journal_free(&journal);
}

void bout_put(Sheet *sheet, const Save *save) {
    sheet->grid = save->battle->grid;
    put_match(sheet, &save->match);
    position_put(sheet, "Present", save->battle);
    if (save->history.orders.count > 0) {
        put_undo(sheet, &save->history);
    }
    position_put(sheet, "Opening", save->replay.opening);
    sheet_put_record(sheet, "Replay", NO_FIELDS, &save->replay);
    deeds_put(sheet, &save->replay.journal);
}

void bout_take(Sheet *sheet, Save *save) {
    if (!take_match(sheet, &save->match)) {
        return;
    }
    save->battle = position_take(sheet, "Present");
    take_undo(sheet, &save->history, save->battle);
    save->replay.opening = position_take(sheet, "Opening");
    sheet_need_record(sheet, "Replay", NO_FIELDS, &save->replay);
    deeds_take(sheet, &save->replay.journal);
}

void save_mend_replay(Save *save) {
    if (save->battle == NULL || replay_desync_turn(&save->replay, save->battle, NULL, NULL) == 0) {
        return;
    }
    replay_free(&save->replay);
    save->replay = replay_new(save->history.start);
    record_orders(&save->history, save->history.done, &save->replay.journal);
}
