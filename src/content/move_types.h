/* The names of move types. */
#ifndef GRAVESIGHT_CONTENT_MOVE_TYPES_H
#define GRAVESIGHT_CONTENT_MOVE_TYPES_H

#include "content/schema.h"

/* In place of a move type: every one that has no line of its own. */
#define EVERY_MOVE_TYPE "All"

void move_types_begin(Reader *reader);
/* Looks up the word just read. Only terrain may name a new type. */
bool move_types_find(Reader *reader, bool may_be_new, int *move_type);
/* A key whose value is a move type that exists. */
void move_types_read(Reader *reader, const Key *key, void *field);
/* Once every record is read. */
void move_types_check_used(const Reader *reader);

#endif
