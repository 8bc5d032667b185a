#include "cli/referee.h"

static bool all_is_legal(const OrderFile *orders) {
    return orders->scanner.diagnostics->errors == 0;
}

/* Plays until all sides have had their turn, the game is over, or an order is illegal. */
static void play_turn(const Referee *referee, void *game, OrderFile *orders) {
    const int turn = referee->standing(game).turn;
    for (;;) {
        referee->print_events(game, turn);
        fflush(stdout);
        const Standing now = referee->standing(game);
        if (now.is_over || now.turn != turn || !all_is_legal(orders)) {
            return;
        }
        if (now.takes_orders && order_file_next(orders)) {
            referee->obey(game, &orders->scanner);
        } else if (all_is_legal(orders)) {
            referee->play_bot(game);
        }
        referee->keep(game);
    }
}

int referee_play(const Referee *referee, void *game, const Options *options, OrderFile *orders) {
    Standing now = referee->standing(game);
    const int first_turn = now.turn;
    referee->keep(game);
    while (all_is_legal(orders)) {
        if (options->board) {
            referee->print_board(game);
        }
        if (now.is_over || now.turn - first_turn == options->turns) {
            break;
        }
        play_turn(referee, game, orders);
        now = referee->standing(game);
    }
    return now.is_over ? now.turn : now.turn - 1;
}
