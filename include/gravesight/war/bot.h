/* Playing a faction's turn: by a WarBot record, or by a person's standing orders. */
#ifndef GRAVESIGHT_WAR_BOT_H
#define GRAVESIGHT_WAR_BOT_H

#include "gravesight/war/command.h"

/* Who leads a faction. */
typedef struct {
    const WarBotDef *bot; /* NULL to do nothing */
    bool is_player;       /* it takes orders from outside, and Foresight stops at its turn */
} Seat;

typedef struct {
    Seat of[MAX_FACTIONS + 1];
} Seats;

/* As the war's record has them. */
Seats war_seats(const WarDef *def);
/* The first faction that takes orders, or else the first of all. */
FactionId war_first_player(const WarDef *def, const Seats *seats);

static inline bool seat_is_person(Seat seat) {
    return seat.is_player && seat.bot == NULL;
}

/* Whether the war is over, or every person is out of it. */
bool war_is_decided(const War *war, const Seats *seats);

/* Room to think in, for wars on one map. It keeps nothing from turn to turn. */
typedef struct Council Council;

Council *council_new(const War *war);
void council_free(Council *council);

/* Plays the rest of the acting faction's turn and ends it. With no bot, only its standing orders
 * are carried out. The result follows from the war and the bot alone. `log` may be NULL. */
void war_play_turn(Council *council, War *war, const WarBotDef *bot, WarLog *log);

/* Foresight: ends the acting faction's turn and plays the others' real bots, so `war` is to be a
 * copy. The log gets all up to a player's next turn, or for one round, and nothing of that turn. */
void war_foresee(Council *council, War *war, const Seats *seats, WarLog *log);

#endif
