#ifndef GRAVESIGHT_CONTENT_BODIES_H
#define GRAVESIGHT_CONTENT_BODIES_H

#include "gravesight/content/content.h"

/* Lists all that can stand on a tile, and makes the tables of what each can enter and see through.
 */
void bodies_make(Content *content, Diagnostics *diagnostics);

#endif
