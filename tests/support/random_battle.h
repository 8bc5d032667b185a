/* Battles for property tests. */
#ifndef GRAVESIGHT_SUPPORT_RANDOM_BATTLE_H
#define GRAVESIGHT_SUPPORT_RANDOM_BATTLE_H

#include "support/scene.h"

#define PICK(random, list) ((list)[random_below(random, COUNT_OF(list))])

/* Loads and starts a small battle that follows from the seed alone: a random map, goal, abilities
 * and units, with profiles that are shipped ones or random words. */
void random_battle_start(Scene *scene, uint64_t seed);

/* The same for a siege: a random map, sigils, pools and crews, out of the shipped units and cabals.
 */
void random_siege_start(Scene *scene, uint64_t seed);

/* A move or a use by the acting side that is legal more often than chance, for battle_order. */
Command random_order(const Battle *battle, Random *random);

#endif
