/* For tests of saves. */
#ifndef GRAVESIGHT_SUPPORT_SAVED_H
#define GRAVESIGHT_SUPPORT_SAVED_H

#include "gravesight/save/shelf.h"
#include "support/scene.h"

/* Written and read again. `known` is as for save_read. */
Save saved_reopen(const Save *save, const Content *known);
/* The file must open. */
Save saved_load(const char *path);

/* Replaces the first `old`, which must be there, that follows `after`. */
void saved_edit(Text *text, const char *after, const char *old, const char *replacement);

/* A new battle of the scene's content, between a person and the profiles. */
Save saved_battle(const Scene *scene, const char *name);
/* As a screen does: they keep the history and the replay in step. */
Refusal saved_order(Save *save, Command order);
void saved_play_turn(Save *save);

#endif
