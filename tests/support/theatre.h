/* The fixture for tests of wars: loaded content, a war, and what last happened in it.
 *
 *     Theatre *theatre = theatre_stage(state, "Plain", "A Village Us 1 9, B Village Them 1 2", "A
 * B", ""); assert_string_equal(theatre_play_turn(theatre), "march A B 3"); */
#ifndef GRAVESIGHT_SUPPORT_THEATRE_H
#define GRAVESIGHT_SUPPORT_THEATRE_H

#include "gravesight/base/random.h"
#include "gravesight/war/bot.h"
#include "support/scene.h"

enum { US = 1, THEM, OTHERS };

typedef struct {
    Scene *scene; /* owns the content */
    War *war;
    Council *council;
    Seats seats;
    WarLog log; /* of the last turn */
    Arena arena;
} Theatre;

int theatre_setup(void **state);
int theatre_teardown(void **state);
#define THEATRE_TEST(test) cmocka_unit_test_setup_teardown(test, theatre_setup, theatre_teardown)

/* Starts a war of the scene's content. */
void theatre_start(Theatre *theatre, const WarDef *def, uint64_t seed);

/* Loads and starts a war between Us, led by `bot`, and Them and Others, who do nothing. `sites` and
 * `roads` are the values of their lines, between commas and without positions. `more` is the rest
 * of the War record, and any other records. */
Theatre *theatre_stage(void **state, const char *bot, const char *sites, const char *roads,
                       const char *more);

SiteId theatre_id(const Theatre *theatre, const char *site);
const Site *theatre_site(const Theatre *theatre, const char *site);

WarRefusal theatre_march(Theatre *theatre, const char *from, const char *to, int troops);
WarRefusal theatre_cast(Theatre *theatre, const char *spell, const char *site);

/* Plays the acting faction's turn, and returns its deeds: "Smite B; upgrade A 2; march A B 3". */
const char *theatre_play_turn(Theatre *theatre);
/* The same, and then the turns of the others. */
const char *theatre_play_round(Theatre *theatre);

/* Any order of a free war but the end of the turn, legal more often than chance. */
WarCommand random_war_order(const War *war, Random *random);

#endif
