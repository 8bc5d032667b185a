#include "cli/run.h"

#include "cli/referee.h"
#include "cli/war/run.h"
#include "gravesight/cli/setup.h"
#include "gravesight/cli/subcommands.h"

static void print_events(void *game, int turn) {
    Run *run = game;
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
}

static Standing standing(const void *game) {
    const Battle *battle = ((const Run *)game)->battle;
    return (Standing){battle->turn, battle_is_over(battle), battle->side == SIDE_PLAYER};
}

static void begin_turn(void *game) {
    Run *run = game;
    history_restart(&run->history, run->battle);
}

static void obey(void *game, Scanner *scanner) {
    run_order(game, scanner);
}

static void play_bot(void *game) {
    Run *run = game;
    bot_play_turn(run->mind, run->battle, run->bots, &run->log);
}

static void print_board(const void *game) {
    const Run *run = game;
    run->printer->board(run->battle, run->def);
}

static const Referee REFEREE = {standing, begin_turn, obey, play_bot, print_events, print_board};

static void play(const Setup *setup, const Options *options, OrderFile *orders) {
    Battle *battle = battle_new(setup->content, setup->battle, setup->difficulty, options->seed);
    Run run = {.def = setup->battle,
               .battle = battle,
               .mind = mind_new(battle->grid),
               .history = history_new(battle),
               .log.explains = options->why,
               .printer = options->json ? &JSON_PRINTER : &TEXT_PRINTER};
    setup_bots(setup, options, run.bots);

    run.printer->start(battle, setup->battle);
    event_log_add(&run.log, &(Event){EVENT_TURN, .amount = battle->turn, .side = battle->side});
    event_log_add_omens(&run.log, battle);
    run.printer->end(battle, referee_play(&REFEREE, &run, options, orders));

    event_log_free(&run.log);
    history_free(&run.history);
    mind_free(run.mind);
    free(battle);
}

int cli_run(const Options *options) {
    const Setup setup = setup_load(options, NULL);
    if (setup.content == NULL) {
        return setup.status;
    }
    Diagnostics diagnostics = {0};
    OrderFile orders;
    order_file_open(&orders, options->orders, &diagnostics);
    if (diagnostics.errors == 0) {
        (setup.war != NULL ? war_run_play : play)(&setup, options, &orders);
    }
    order_file_close(&orders);
    fflush(stdout);
    diagnostics_print(&diagnostics, stderr);
    const int status = diagnostics.errors == 0 ? EXIT_SUCCESS : EXIT_BAD_DATA;
    diagnostics_free(&diagnostics);
    content_free(setup.content);
    return status;
}
