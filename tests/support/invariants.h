/* What must hold of every battle, and of every Foresight, whatever the data. */
#ifndef GRAVESIGHT_SUPPORT_INVARIANTS_H
#define GRAVESIGHT_SUPPORT_INVARIANTS_H

#include "support/scene.h"

/* The planes, the units and the tallies agree, and every number is in its range. */
void assert_sound(const Battle *battle);

/* Foresees with the scene's mind, and then really plays the other side's turn with a new one. */
void assert_foresight_comes_true(Scene *scene);

#endif
