#include "cli/run.h"

#include "cli/referee.h"
#include "cli/war/run.h"
#include "gravesight/cli/setup.h"
#include "gravesight/cli/subcommands.h"
#include "gravesight/save/shelf.h"

static const Source PROGRAM = {.file = "gravesight"};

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

static void keep(void *game) {
    Run *run = game;
    replay_follow(&run->save->replay, &run->fresh, run->battle);
    scribe_post(run->scribe, run->save);
}

static void obey(void *game, Scanner *scanner) {
    run_order(game, scanner);
}

static void play_bot(void *game) {
    Run *run = game;
    bot_play_turn(run->mind, run->battle, run->save->match.bots, &run->log);
    history_restart(&run->save->history, run->battle);
}

static void print_board(const void *game) {
    const Run *run = game;
    run->printer->board(run->battle, &run->save->match.def);
}

static const Referee REFEREE = {standing, keep, obey, play_bot, print_events, print_board};

static void play(Save *save, Scribe *scribe, const Options *options, OrderFile *orders) {
    Battle *battle = save->battle;
    Run run = {.save = save,
               .scribe = scribe,
               .battle = battle,
               .mind = mind_new(battle->grid),
               .log = {.explains = options->why, .journal = &run.fresh},
               .printer = options->json ? &JSON_PRINTER : &TEXT_PRINTER};

    run.printer->start(battle, &save->match.def);
    event_log_add_opening(&run.log, battle);
    run.printer->end(battle, referee_play(&REFEREE, &run, options, orders));

    event_log_free(&run.log);
    journal_free(&run.fresh);
    mind_free(run.mind);
}

static int begin_game(const Options *options, Save *save) {
    const Setup setup = setup_load(options, NULL);
    if (setup.war != NULL) {
        const WarDef *def = war_def_draw(setup.war, options->seed, &save->arena);
        save->war = war_new(setup.content, def, options->seed);
        save->seats = setup_seats(&setup, options);
    } else if (setup.battle != NULL) {
        Match match = {*setup.battle, setup.difficulty, options->seed, .content = setup.content};
        setup_bots(&setup, options, match.bots);
        /* A person idles here, and takes the side if the save is opened in a window. */
        if (!options->has_bot[SIDE_PLAYER]) {
            match.bots[SIDE_PLAYER].kind = BOT_PERSON;
        }
        *save = save_of_match(&match);
    }
    save->own_content = setup.content;
    return setup.status;
}

static int check_kind(const Save *save, const Options *options) {
    if (save_kind(save) == SAVE_CAMPAIGN) {
        fprintf(stderr, "%s: error: a campaign is played in a window; use 'gravesight play'\n",
                options->subject);
        return EXIT_BAD_DATA;
    }
    if (save->war != NULL && options->record != NULL) {
        fputs("gravesight: --record is for battles and sieges; a war has --save\n", stderr);
        return EXIT_BAD_USAGE;
    }
    return EXIT_SUCCESS;
}

static void play_and_keep(Save *save, const Options *options, OrderFile *orders) {

    Scribe *scribe = options->save != NULL ? scribe_new(save_store, options->save) : NULL;
    Text reason = {0};
    (save->battle != NULL ? play : war_run_play)(save, scribe, options, orders);
    if (!scribe_finish(scribe, &reason)) {
        diagnostics_error(orders->scanner.diagnostics, PROGRAM, "%s", text_string(&reason));
    }
    if (options->record != NULL && !save_store(options->record, save, &reason)) {
        diagnostics_error(orders->scanner.diagnostics, PROGRAM, "%s", text_string(&reason));
    }
    text_free(&reason);
}

static void check_target(const char *path, Diagnostics *diagnostics) {
    Text reason = {0};
    if (path != NULL && !save_may_replace(path, &reason)) {
        diagnostics_error(diagnostics, PROGRAM, "%s", text_string(&reason));
    }
    text_free(&reason);
}

static int run_game(Save *save, const Options *options) {
    Diagnostics diagnostics = {0};
    OrderFile orders;
    order_file_open(&orders, options->orders, &diagnostics);
    check_target(options->save, &diagnostics);
    check_target(options->record, &diagnostics);
    if (diagnostics.errors == 0) {
        play_and_keep(save, options, &orders);
    }
    order_file_close(&orders);
    fflush(stdout);
    diagnostics_print(&diagnostics, stderr);
    const int status = diagnostics.errors == 0 ? EXIT_SUCCESS : EXIT_BAD_DATA;
    diagnostics_free(&diagnostics);
    return status;
}

int cli_run(const Options *options) {
    Save save = {0};
    int status = (save_is_at(options->subject) ? setup_open_save : begin_game)(options, &save);
    status = status == EXIT_SUCCESS ? check_kind(&save, options) : status;
    status = status == EXIT_SUCCESS ? run_game(&save, options) : status;
    save_free(&save);
    return status;
}
