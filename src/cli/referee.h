/* The turn loop of `run`, for battles and wars alike. */
#ifndef GRAVESIGHT_CLI_REFEREE_H
#define GRAVESIGHT_CLI_REFEREE_H

#include "cli/order_file.h"
#include "gravesight/cli/options.h"

typedef struct {
    int turn;
    bool is_over;
    bool takes_orders;
} Standing;

typedef struct {
    Standing (*standing)(const void *game);
    /* Saves the game: at the start, and after each order or bot's turn. */
    void (*keep)(void *game);
    /* Carries out the order whose keyword the scanner has just read, or reports why not. */
    void (*obey)(void *game, Scanner *scanner);
    void (*play_bot)(void *game);
    /* Prints the log as far as the start of a later turn than `turn`, and keeps the rest. */
    void (*print_events)(void *game, int turn);
    void (*print_board)(const void *game);
} Referee;

/* Plays until the game is over, the options' turns are up, or an order is illegal. Returns the
 * number of turns that the game has had. */
int referee_play(const Referee *referee, void *game, const Options *options, OrderFile *orders);

#endif
