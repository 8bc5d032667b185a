/* A war in a save: its map, who leads each faction, the present, and the turn's undo. */
#include "save/parts.h"

static const char *const KINDS[] = {[WAR_END_TURN] = "EndTurn", [WAR_MARCH] = "March",
                                    [WAR_UPGRADE] = "Upgrade",  [WAR_CAST] = "Cast",
                                    [WAR_RALLY] = "Rally",      [WAR_SUPPLY] = "Supply",
                                    [WAR_TRAVEL] = "Travel",    [WAR_LEVY] = "Levy",
                                    [WAR_CLAIM] = "Claim",      NULL};

typedef struct {
    FactionId id;
    Seat seat;
} SeatLine;

static const Field SEAT_FIELDS[] = {
    {"Of", MEMBER(SeatLine, id), AS(FACTION), REQUIRED},
    {"Player", MEMBER(SeatLine, seat.is_player), AS_FLAG},
    {"Bot", MEMBER(SeatLine, seat.bot), AS_DEFINITION(KIND_WAR_BOT)},
};

typedef struct {
    WarCommand command;
    const WarSpellDef *spell;
} OrderLine;

static const Field ORDER_FIELDS[] = {
    {"To", MEMBER(OrderLine, command.kind), AS_CHOICE(KINDS), REQUIRED},
    {"From", MEMBER(OrderLine, command.from), AS(SITE), .is_minus = true},
    {"Site", MEMBER(OrderLine, command.site), AS(SITE), .is_minus = true},
    {"Amount", MEMBER(OrderLine, command.amount), AS_NUMBER(0, MAX_HOARD)},
    {"Spell", MEMBER(OrderLine, spell), AS_DEFINITION(KIND_WAR_SPELL)},
};

static const Field UNDO_FIELDS[] = {
    {"Done", MEMBER(WarHistory, done), AS_NUMBER(0, INT32_MAX), REQUIRED},
};

static void put_order(Sheet *sheet, WarCommand command) {
    OrderLine line = {command, NULL};
    if (command.kind != WAR_MARCH && command.kind != WAR_RALLY) {
        line.command.from = NO_SITE;
    }
    if (command.kind == WAR_SUPPLY) {
        line.command.site = NO_SITE;
    } else if (command.kind == WAR_CAST) {
        line.spell = content_war_spell(sheet->content, command.amount);
        line.command.amount = 0;
    }
    sheet_put_line(sheet, "Order", SHAPE(ORDER_FIELDS), &line);
}

/* Whether all the orders can be given again, and pass the present. */
static bool retraces(const WarHistory *history, const War *present) {
    War *war = war_clone(history->start);
    bool passes = history->done == 0 && war_hash(war) == war_hash(present);
    bool are_legal = true;
    for (int i = 0; i < history->orders.count && are_legal; i++) {
        const WarCommand order = history->orders.items[i];
        are_legal = order.kind != WAR_END_TURN && war_apply(war, order, NULL) == WAR_ACCEPTED;
        passes = passes || (history->done == i + 1 && war_hash(war) == war_hash(present));
    }
    free(war);
    return are_legal && passes;
}

static void take_undo(Sheet *sheet, WarHistory *history, const War *present) {
    if (!sheet_take_record(sheet, "WarUndo", SHAPE(UNDO_FIELDS), history)) {
        return;
    }
    for (OrderLine line; sheet_take_line(sheet, "Order", SHAPE(ORDER_FIELDS), &line);) {
        line.command.amount = line.spell != NULL ? line.spell->entry.id : line.command.amount;
        *ARRAY_APPEND(history->orders) = line.command;
    }
    history->start = front_take(sheet, "WarTurnStart");
    if (sheet_is_good(sheet) && !retraces(history, present)) {
        war_history_forget(history);
    }
}

static void put_chronicle(Sheet *sheet, const Chronicle *chronicle) {
    const int owners = sheet->war->faction_count + 1;
    for (int i = 0; i < chronicle->count; i++) {
        text_append(sheet->text, "%s %d%s", i % owners == 0 ? "  Held" : "", chronicle->items[i],
                    i % owners == owners - 1 ? "\n" : "");
    }
}

static void take_chronicle(Sheet *sheet, Chronicle *chronicle) {
    while (sheet_is_at(sheet, "Held")) {
        for (FactionId id = WILD; id <= sheet->war->faction_count; id++) {
            int sites = 0;
            scanner_number(&sheet->scanner, "the sites held", 0, sheet->war->site_count, &sites);
            *ARRAY_APPEND(*chronicle) = sites;
        }
        sheet_next_line(sheet);
    }
}

void conquest_put(Sheet *sheet, const Save *save) {
    const WarHistory *history = &save->war_history;
    atlas_put(sheet, save->war->def);
    for (FactionId id = 1; id <= save->war->def->faction_count; id++) {
        sheet_put_line(sheet, "Seat", SHAPE(SEAT_FIELDS), &(SeatLine){id, save->seats.of[id]});
    }
    put_chronicle(sheet, &save->chronicle);
    front_put(sheet, "WarPresent", save->war);
    if (history->orders.count > 0) {
        sheet_put_record(sheet, "WarUndo", SHAPE(UNDO_FIELDS), history);
        for (int i = 0; i < history->orders.count; i++) {
            put_order(sheet, history->orders.items[i]);
        }
        front_put(sheet, "WarTurnStart", history->start);
    }
}

void conquest_take(Sheet *sheet, Save *save) {
    if (!atlas_take(sheet)) {
        return;
    }
    for (SeatLine line; sheet_take_line(sheet, "Seat", SHAPE(SEAT_FIELDS), &line);) {
        save->seats.of[line.id] = line.seat;
    }
    take_chronicle(sheet, &save->chronicle);
    save->war = front_take(sheet, "WarPresent");
    take_undo(sheet, &save->war_history, save->war);
}
