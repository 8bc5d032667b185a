/* Lines of story, with the faces of those who speak them. */
#ifndef GRAVESIGHT_GAME_CAMPAIGN_TALE_H
#define GRAVESIGHT_GAME_CAMPAIGN_TALE_H

#include "game/kit/widgets.h"

void tale_draw(Column *column, const Content *content, const Passage *passage);
float tale_height(Canvas *canvas, const Content *content, const Passage *passage, float width);

/* A dialog that tells it, and closes on any answer. The strings must outlive it. */
void tale_open(App *app, const char *heading, Passage passage, const char *answer);

#endif
