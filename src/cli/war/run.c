#include "cli/war/run.h"

#include "cli/referee.h"

void war_run_end_turn(WarRun *run, const WarBotDef *bot) {
    war_play_turn(run->council, run->war, bot, &run->log);
    war_history_forget(&run->save->war_history);
}

static Standing standing(const void *game) {
    const WarRun *run = game;
    return (Standing){run->war->turn, run->war->is_over,
                      run->save->seats.of[run->war->acting].is_player};
}

static void play_bot(void *game) {
    WarRun *run = game;
    war_run_end_turn(run, run->save->seats.of[run->war->acting].bot);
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

static void keep(void *game) {
    const WarRun *run = game;
    scribe_post(run->scribe, run->save);
}

void war_run_play(Save *save, Scribe *scribe, const Options *options, OrderFile *orders) {
    static const Referee REFEREE = {standing, keep,         war_run_order,
                                    play_bot, print_events, print_board};
    War *war = save->war;
    WarRun run = {.save = save,
                  .scribe = scribe,
                  .war = war,
                  .council = council_new(war),
                  .log.explains = options->why,
                  .printer = options->json ? war_json_printer() : war_text_printer()};

    run.printer.start(war);
    war_log_add(&run.log, war, (WarEvent){WAR_EVENT_TURN, .amount = war->turn});
    run.printer.end(war, referee_play(&REFEREE, &run, options, orders));

    war_log_free(&run.log);
    council_free(run.council);
}
