/* `replay`: plays a record again, printing its events, and verifies it. */
#include "cli/printer.h"
#include "gravesight/cli/setup.h"
#include "gravesight/cli/subcommands.h"

typedef struct {
    const Printer *printer;
    Battle *last;
} Audience;

static void print_log(const Printer *printer, const Battle *battle, const EventLog *log) {
    for (int i = 0; i < log->events.count; i++) {
        printer->event(battle, log, &log->events.items[i], false);
    }
}

static void print_deed(void *watcher, const Battle *battle, const EventLog *log) {
    const Audience *audience = watcher;
    print_log(audience->printer, battle, log);
    battle_copy(audience->last, battle);
}

static int verify(const Save *save, const Options *options) {
    Audience audience = {options->json ? &JSON_PRINTER : &TEXT_PRINTER,
                         battle_clone(save->replay.opening)};
    Battle *battle = audience.last;
    EventLog log = {0};
    audience.printer->start(battle, &save->match.def);
    event_log_add_opening(&log, battle);
    print_log(audience.printer, battle, &log);
    const int desync_turn = replay_desync_turn(&save->replay, save->battle, print_deed, &audience);
    audience.printer->end(battle, battle_is_over(battle) ? battle->turn : battle->turn - 1);
    if (desync_turn > 0) {
        fflush(stdout);
        fprintf(stderr, "%s: error: desync on turn %d: the battle goes otherwise than recorded\n",
                options->subject, desync_turn);
    }
    event_log_free(&log);
    free(battle);
    return desync_turn > 0 ? EXIT_BAD_DATA : EXIT_SUCCESS;
}

int cli_replay(const Options *options) {
    Save save;
    const int status = setup_open_replay(options, &save) ? verify(&save, options) : EXIT_BAD_DATA;
    save_free(&save);
    return status;
}
