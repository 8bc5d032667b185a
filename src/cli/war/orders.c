#include "cli/war/run.h"

static bool read_site(const WarRun *run, Scanner *scanner, SiteId *id) {
    if (!scanner_word(scanner, "the site")) {
        return false;
    }
    *id = war_def_find_site(run->war->def, text_string(&scanner->word));
    if (*id != NO_SITE) {
        return true;
    }
    const Guess guess = war_def_guess_site(run->war->def, text_string(&scanner->word));
    return scanner_fail_unknown(scanner, "site", &guess);
}

/* Each order reads its values, and acts only once the whole line is known to be good. */

static bool give(WarRun *run, Scanner *scanner, WarCommand order) {
    if (!scanner_finish_line(scanner)) {
        return false;
    }
    const WarRefusal refusal =
        war_history_order(&run->save->war_history, run->war, order, &run->log);
    return refusal == WAR_ACCEPTED ||
           scanner_fail(scanner, "illegal order: %s", war_refusal_text(refusal));
}

static bool order_march(WarRun *run, Scanner *scanner) {
    WarCommand order = {.kind = WAR_MARCH};
    return read_site(run, scanner, &order.from) && read_site(run, scanner, &order.site) &&
           scanner_number(scanner, "the number of troops", 1, MAX_HOARD, &order.amount) &&
           give(run, scanner, order);
}

static bool order_upgrade(WarRun *run, Scanner *scanner) {
    SiteId site = NO_SITE;
    return read_site(run, scanner, &site) && give(run, scanner, war_upgrade(site));
}

static bool order_cast(WarRun *run, Scanner *scanner) {
    if (!scanner_word(scanner, "the spell")) {
        return false;
    }
    const char *name = text_string(&scanner->word);
    const WarSpellDef *spell = content_find(run->war->content, KIND_WAR_SPELL, name);
    if (spell == NULL) {
        const Guess guess = content_guess(run->war->content, KIND_WAR_SPELL, name);
        return scanner_fail_unknown(scanner, "spell", &guess);
    }
    SiteId site = NO_SITE;
    return read_site(run, scanner, &site) && give(run, scanner, war_cast(spell, site));
}

static bool order_rally(WarRun *run, Scanner *scanner) {
    WarCommand order = war_rally(NO_SITE, NO_SITE);
    return read_site(run, scanner, &order.from) &&
           (!scanner_has_value(scanner) || read_site(run, scanner, &order.site)) &&
           give(run, scanner, order);
}

static bool order_supply(WarRun *run, Scanner *scanner) {
    static const char *const SETTINGS[] = {"Off", "On", NULL};
    int is_on = 0;
    return scanner_choice(scanner, "setting", SETTINGS, &is_on) &&
           give(run, scanner, war_supply(is_on));
}

static bool order_end_turn(WarRun *run, Scanner *scanner) {
    if (!scanner_finish_line(scanner)) {
        return false;
    }
    war_run_end_turn(run, NULL);
    return true;
}

static bool order_undo(WarRun *run, Scanner *scanner) {
    if (!scanner_finish_line(scanner) || !war_history_undo(&run->save->war_history, run->war)) {
        return scanner_fail(scanner, "illegal order: there is nothing to undo in this turn");
    }
    run->printer.notice("undo");
    return true;
}

static bool order_redo(WarRun *run, Scanner *scanner) {
    return (scanner_finish_line(scanner) &&
            war_history_redo(&run->save->war_history, run->war, &run->log)) ||
           scanner_fail(scanner, "illegal order: there is nothing to redo");
}

static bool query_foresee(WarRun *run, Scanner *scanner) {
    if (!scanner_finish_line(scanner)) {
        return false;
    }
    War *after = war_clone(run->war);
    war_foresee(run->council, after, &run->save->seats, &run->log);
    for (int i = 0; i < run->log.events.count; i++) {
        run->printer.event(after, &run->log.events.items[i], true);
    }
    war_log_clear(&run->log);
    free(after);
    return true;
}

typedef struct {
    const char *name;
    bool (*run)(WarRun *run, Scanner *scanner);
} WarOrder;

static const WarOrder ORDERS[] = {
    {"March", order_march}, {"Upgrade", order_upgrade}, {"Cast", order_cast},
    {"Rally", order_rally}, {"Supply", order_supply},   {"EndTurn", order_end_turn},
    {"Undo", order_undo},   {"Redo", order_redo},       {"Foresee", query_foresee},
};

void war_run_order(void *game, Scanner *scanner) {
    const WarOrder *order = order_find(scanner, ORDERS, COUNT_OF(ORDERS), sizeof *order);
    if (order != NULL) {
        order->run(game, scanner);
    }
}
