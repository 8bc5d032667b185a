/* Sieges for scenes. Both sanctums have all six sigils, mirrored:
 *
 *      0123456789012
 *    0 A.E.T#*#T.E.A      Abjuration, Evocation, Teleport
 *    1 .....#*#.....
 *    2 .....#*#.....
 *    3 .....#*#.....
 *    4 S.N.L#*#L.N.S      Scrying, aNchor, aLchemy
 */
#ifndef GRAVESIGHT_SUPPORT_SIEGE_SCENE_H
#define GRAVESIGHT_SUPPORT_SIEGE_SCENE_H

#include "gravesight/battle/siege.h"
#include "support/scene.h"

/* `more` has the Place lines, the rest of the Battle record, and any other records. Every sigil
 * starts with all the mana that it holds. */
Scene *siege_stage(void **state, const char *more);

UnitId siege_sigil(const Scene *scene, Side side, const char *name);

/* These are for the acting side. */
Refusal siege_man(Scene *scene, UnitId id, const char *sigil);
Refusal siege_repair(Scene *scene, UnitId id, const char *sigil);
Refusal siege_mana(Scene *scene, const char *sigil, int mana);

#endif
