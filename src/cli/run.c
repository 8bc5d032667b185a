#include "cli/run.h"

#include "cli/order_file.h"
#include "gravesight/cli/setup.h"
#include "gravesight/cli/subcommands.h"

/* Prints the log as far as the start of a later turn than `turn`, and keeps the rest. */
static void print_events(Run *run, int turn) {
    EventLog *log = &run->log;
    for (; run->printed < log->events.count; run->printed++) {
        const Event *event = &log->events.items[run->printed];
        if (event->kind == EVENT_TURN && event->amount > turn) {
            return;
        }
        run->printer->event(run->battle, log, event, false);
    }
    event_log_clear(log);
    run->printed = 0;
    fflush(stdout);
}

/* Plays until both sides have had their turn, the battle is over, or an order is illegal. */
static void play_turn(Run *run, OrderFile *orders, const Diagnostics *diagnostics) {
    const Battle *battle = run->battle;
    const int turn = battle->turn;
    history_restart(&run->history, battle);
    print_events(run, turn);
    while (!battle_is_over(battle) && battle->turn == turn && diagnostics->errors == 0) {
        if (battle->side == SIDE_PLAYER && order_file_next(orders)) {
            run_order(run, &orders->scanner);
        } else if (diagnostics->errors == 0) {
            bot_play_turn(run->mind, run->battle, run->bots, &run->log);
        }
        print_events(run, turn);
    }
}

static void play(const Setup *setup, const Options *options, OrderFile *orders,
                 const Diagnostics *diagnostics) {
    Battle *battle = battle_new(setup->content, setup->battle, setup->difficulty, options->seed);
    Run run = {.battle = battle,
               .mind = mind_new(battle->grid),
               .history = history_new(battle),
               .log.explains = options->why,
               .printer = options->json ? &JSON_PRINTER : &TEXT_PRINTER};
    setup_bots(setup, options, run.bots);
    const int last_turn =
        options->turns == NO_TURN_LIMIT ? battle->turn_limit : battle->turn + options->turns - 1;

    run.printer->start(battle, setup->battle);
    event_log_add(&run.log, &(Event){EVENT_TURN, .amount = battle->turn, .side = battle->side});
    event_log_add_omens(&run.log, battle);
    while (diagnostics->errors == 0) {
        if (options->board) {
            run.printer->board(battle, setup->battle);
        }
        if (battle_is_over(battle) || battle->turn > last_turn) {
            break;
        }
        play_turn(&run, orders, diagnostics);
    }
    run.printer->end(battle, battle_is_over(battle) ? battle->turn : battle->turn - 1);

    event_log_free(&run.log);
    history_free(&run.history);
    mind_free(run.mind);
    free(battle);
}

int cli_run(const Options *options) {
    const Setup setup = setup_load(options, NULL);
    if (setup.content == NULL) {
        return EXIT_BAD_DATA;
    }
    Diagnostics diagnostics = {0};
    OrderFile orders;
    order_file_open(&orders, options->orders, &diagnostics);
    if (diagnostics.errors == 0) {
        play(&setup, options, &orders, &diagnostics);
    }
    order_file_close(&orders);
    fflush(stdout);
    diagnostics_print(&diagnostics, stderr);
    const int status = diagnostics.errors == 0 ? EXIT_SUCCESS : EXIT_BAD_DATA;
    diagnostics_free(&diagnostics);
    content_free(setup.content);
    return status;
}
