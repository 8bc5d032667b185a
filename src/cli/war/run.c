#include "cli/war/run.h"

#include "cli/referee.h"

void war_run_end_turn(WarRun *run, const WarBotDef *bot) {
    war_play_turn(run->council, run->war, bot, &run->log);
    war_history_forget(&run->history);
}

static Standing standing(const void *game) {
    const WarRun *run = game;
    return (Standing){run->war->turn, run->war->is_over, run->seats.of[run->war->acting].is_player};
}

static void play_bot(void *game) {
    WarRun *run = game;
    war_run_end_turn(run, run->seats.of[run->war->acting].bot);
}

static void print_events(void *game, int turn) {
    WarRun *run = game;
    while (run->printed < run->log.events.count) {
        const WarEvent *event = &run->log.events.items[run->printed];
        if (event->kind == WAR_EVENT_TURN && event->amount > turn) {
            return;
        }
        run->printer.event(run->war, event, false);
        run->printed++;
    }
    war_log_clear(&run->log);
    run->printed = 0;
}

static void print_board(const void *game) {
    const WarRun *run = game;
    run->printer.board(run->war);
}

void war_run_play(const Setup *setup, const Options *options, OrderFile *orders) {
    static const Referee REFEREE = {standing, NULL,         war_run_order,
                                    play_bot, print_events, print_board};
    Arena arena = {0};
    War *war =
        war_new(setup->content, war_def_draw(setup->war, options->seed, &arena), options->seed);
    WarRun run = {.war = war,
                  .council = council_new(war),
                  .seats = setup_seats(setup, options),
                  .log.explains = options->why,
                  .printer = options->json ? war_json_printer() : war_text_printer()};

    run.printer.start(war);
    war_log_add(&run.log, war, (WarEvent){WAR_EVENT_TURN, .amount = war->turn});
    run.printer.end(war, referee_play(&REFEREE, &run, options, orders));

    war_log_free(&run.log);
    war_history_forget(&run.history);
    council_free(run.council);
    free(war);
    arena_free(&arena);
}
