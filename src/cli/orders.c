#include "cli/order_file.h"
#include "cli/run.h"
#include "gravesight/battle/siege.h"
#include "gravesight/battle/targeting.h"

static bool read_unit(const Run *run, Scanner *scanner, UnitId *id) {
    if (!scanner_number(scanner, "the unit's id", 1, run->battle->unit_count, id)) {
        return false;
    }
    return battle_is_alive(run->battle, *id) ||
           scanner_fail(scanner, "illegal order: unit %d is not on the board", *id);
}

static bool read_cell(const Run *run, Scanner *scanner, Cell *cell) {
    const Grid grid = run->battle->grid;
    Point point = {0, 0};
    const bool good = scanner_number(scanner, "x", 0, grid.width - 1, &point.x) &&
                      scanner_number(scanner, "y", 0, grid.height - 1, &point.y);
    *cell = grid_cell(grid, point);
    return good;
}

static bool read_slot(const Run *run, Scanner *scanner, UnitId id, int *slot) {
    if (!scanner_word(scanner, "the ability")) {
        return false;
    }
    const UnitDef *def = battle_unit_def(run->battle, id);
    const char *name = text_string(&scanner->word);
    const AbilityDef *ability = content_find(run->battle->content, KIND_ABILITY, name);
    *slot = battle_slot_of(run->battle, id, ability);
    /* An ability that an upgrade has replaced answers to its old name too. */
    if (*slot == NO_SLOT && def->upgrade_bits != 0) {
        *slot = unit_slot_of(content_unit(run->battle->content, def->entry.id), ability);
    }
    if (*slot != NO_SLOT) {
        return true;
    }
    Guess guess = guess_start(name);
    for (int i = 0; i < battle_slot_count(run->battle, id); i++) {
        guess_offer(&guess, battle_ability(run->battle, id, i)->entry.name);
    }
    return guess.best != NULL
               ? scanner_fail_unknown(scanner, "ability", &guess)
               : scanner_fail(scanner, "%s has no ability '%s'", def->entry.name, name);
}

static bool read_sigil(const Run *run, Scanner *scanner, UnitId *sigil) {
    const Battle *battle = run->battle;
    if (!scanner_word(scanner, "the sigil")) {
        return false;
    }
    const SigilDef *named = content_find(battle->content, KIND_SIGIL, text_string(&scanner->word));
    Guess guess = guess_start(text_string(&scanner->word));
    FOR_EACH_SIGIL (id, battle, battle->side) {
        if (battle_sigil(battle, id) == named) {
            *sigil = id;
            return true;
        }
        guess_offer(&guess, battle_unit_def(battle, id)->entry.name);
    }
    return named != NULL
               ? scanner_fail(scanner, "illegal order: %s", refusal_text(REFUSED_NO_SUCH_SIGIL))
               : scanner_fail_unknown(scanner, "sigil", &guess);
}

/* Each order reads its values, and acts only once the whole line is known to be good. */

static bool give(Run *run, Scanner *scanner, Command order) {
    if (!scanner_finish_line(scanner)) {
        return false;
    }
    const Refusal refusal =
        history_order(&run->save->history, run->battle, run->mind->pathfinder, order, &run->log);
    return refusal == ACCEPTED || scanner_fail(scanner, "illegal order: %s", refusal_text(refusal));
}

static bool order_move(Run *run, Scanner *scanner) {
    UnitId id = NO_UNIT;
    Cell cell = NO_CELL;
    return read_unit(run, scanner, &id) && read_cell(run, scanner, &cell) &&
           give(run, scanner, command_move(id, cell));
}

static bool order_use(Run *run, Scanner *scanner) {
    UnitId id = NO_UNIT;
    int slot = NO_SLOT;
    Cell cell = NO_CELL;
    return read_unit(run, scanner, &id) && read_slot(run, scanner, id, &slot) &&
           read_cell(run, scanner, &cell) && give(run, scanner, command_use(id, slot, cell));
}

static bool order_at_sigil(Run *run, Scanner *scanner, Command (*make)(UnitId unit, UnitId sigil)) {
    UnitId id = NO_UNIT;
    UnitId sigil = NO_UNIT;
    return read_unit(run, scanner, &id) && read_sigil(run, scanner, &sigil) &&
           give(run, scanner, make(id, sigil));
}

static bool order_man(Run *run, Scanner *scanner) {
    return order_at_sigil(run, scanner, command_man);
}

static bool order_repair(Run *run, Scanner *scanner) {
    return order_at_sigil(run, scanner, command_repair);
}

static bool order_mana(Run *run, Scanner *scanner) {
    UnitId sigil = NO_UNIT;
    int mana = 0;
    return read_sigil(run, scanner, &sigil) &&
           scanner_number(scanner, "its mana", 0, battle_sigil(run->battle, sigil)->most_mana,
                          &mana) &&
           give(run, scanner, command_mana(sigil, mana));
}

static bool order_end_turn(Run *run, Scanner *scanner) {
    const Command end = command_end_turn();
    if (!scanner_finish_line(scanner)) {
        return false;
    }
    battle_apply(run->battle, &end, &run->log);
    history_restart(&run->save->history, run->battle);
    return true;
}

static bool order_undo(Run *run, Scanner *scanner) {
    if (!scanner_finish_line(scanner) ||
        !history_undo(&run->save->history, run->battle, run->mind->pathfinder)) {
        return scanner_fail(scanner, "illegal order: there is nothing to undo in this turn");
    }
    replay_undo(&run->save->replay);
    run->printer->notice("undo");
    return true;
}

static bool order_redo(Run *run, Scanner *scanner) {
    return (scanner_finish_line(scanner) &&
            history_redo(&run->save->history, run->battle, run->mind->pathfinder, &run->log)) ||
           scanner_fail(scanner, "illegal order: there is nothing to redo");
}

static bool query_range(Run *run, Scanner *scanner) {
    const Battle *battle = run->battle;
    Mind *mind = run->mind;
    UnitId id = NO_UNIT;
    if (!read_unit(run, scanner, &id) || !scanner_finish_line(scanner)) {
        return false;
    }
    battle_move_range(battle, id, mind->pathfinder, &mind->flood);
    int count = 0;
    for (int i = 0; i < mind->flood.count && battle_coming_ap(battle, id) > 0; i++) {
        if (battle_occupant(battle, mind->flood.cells[i]) == NO_UNIT) {
            mind->cells[count++] = mind->flood.cells[i];
        }
    }
    run->printer->range(battle, id, mind->cells, count);
    return true;
}

static bool query_foresee(Run *run, Scanner *scanner) {
    if (!scanner_finish_line(scanner)) {
        return false;
    }
    Battle *after = battle_clone(run->battle);
    foresight_run(run->mind, run->battle, run->save->match.bots, after, &run->log);
    for (int i = 0; i < run->log.events.count; i++) {
        run->printer->event(after, &run->log, &run->log.events.items[i], true);
    }
    event_log_clear(&run->log);
    journal_cut(&run->fresh, 0);
    free(after);
    return true;
}

typedef struct {
    const char *name;
    bool (*run)(Run *run, Scanner *scanner);
} Order;

static const Order ORDERS[] = {
    {"Move", order_move},       {"Use", order_use},   {"EndTurn", order_end_turn},
    {"Undo", order_undo},       {"Redo", order_redo}, {"Range", query_range},
    {"Foresee", query_foresee}, {"Man", order_man},   {"Repair", order_repair},
    {"Mana", order_mana},
};

bool run_order(Run *run, Scanner *scanner) {
    const Order *order = order_find(scanner, ORDERS, COUNT_OF(ORDERS), sizeof *order);
    return order != NULL && order->run(run, scanner);
}
