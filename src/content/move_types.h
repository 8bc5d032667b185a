/* The names of move types, and the tables that tell each unit what each tile costs. */
#ifndef GRAVESIGHT_CONTENT_MOVE_TYPES_H
#define GRAVESIGHT_CONTENT_MOVE_TYPES_H

#include "content/schema.h"

/* In place of a move type: every one that has no line of its own. */
#define EVERY_MOVE_TYPE "All"

void move_types_begin(Reader *reader);
/* Looks up the word just read. Only terrain may name a new type. */
bool move_types_find(Reader *reader, bool may_be_new, int *move_type);
/* Once every record is read. */
void move_types_finish(Reader *reader);

#endif
