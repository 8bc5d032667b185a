/* Battles made from a Style and a seed. */
#ifndef GRAVESIGHT_CONTENT_GENERATOR_H
#define GRAVESIGHT_CONTENT_GENERATOR_H

#include "gravesight/content/definitions.h"

/* A battle for battle_new, with a title, a turn limit and bonus goals. It owns no memory. Numbers
 * out of range are brought into it. At 16 by 9, a strength of 12 is easy and 15 is fair. */
BattleDef generator_skirmish(const StyleDef *style, int width, int height, int strength);

/* The drawn battle that the recipe of `def` gives for that seed. Its lists live in `arena`.
 *
 * The mages can walk to every unit and pickup without harm. No unit starts on a hazard or, where
 * the map has room, within a foe's first move and blow. */
BattleDef generator_draw(const BattleDef *def, uint64_t seed, Arena *arena);

/* Whether it came from generator_skirmish, which borrows the entry of its style. */
static inline bool generator_is_skirmish(const BattleDef *def) {
    return def->recipe.style != NULL && def->entry.name == def->recipe.style->entry.name;
}

#endif
